/** @import { Settings } from './format.js' */
import { asSettings, Unreadable, VERSION } from './format.js';

const KEY = 'flipfive.settings';

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  variant: 'othello',
  level: 2,
  color: 'black',
  opening: false,
  language: null,
  theme: 'system',
  sounds: false,
  numbers: false,
};

/** Settings that cannot be read are moved aside, and then reported by throwing `Unreadable`. */
export function readSettings() {
  const text = localStorage.getItem(KEY);
  if (text === null) return DEFAULT_SETTINGS;
  try {
    return asSettings(JSON.parse(text));
  } catch (error) {
    localStorage.setItem(`${KEY}.aside.${Date.now()}`, text);
    localStorage.removeItem(KEY);
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
}

/** @param {Partial<Settings>} changes Only these are written, so another tab's choices stay. */
export function writeSettings(changes) {
  localStorage.setItem(KEY, JSON.stringify({ ...readSettings(), ...changes, version: VERSION }));
}
