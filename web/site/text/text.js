// The page's words, joined to the element's, and the phrases put together from them.
/** @import { Hint, Side } from '../../api/types.js' */
/** @import { SavedGame } from '../storage/format.js' */
import { OTHER } from '../../board/sides.js';
import { Catalogue } from '../../i18n/catalogue.js';
import { messages } from '../../i18n/messages.js';
import en from './en.js';

/** @typedef {typeof en} Words */
/** @typedef {import('../../i18n/messages.js').Messages & Words} Text */

const words = new Catalogue(en, { zh: () => import('./zh.js'), ja: () => import('./ja.js') });

/** @param {string} language */
export const loadText = (language) => Promise.all([messages.load(language), words.load(language)]);

/** @type {(language: string) => Text} */
export const textFor = (language) => ({ ...messages.get(language), ...words.get(language) });

/** @param {string} variant Null for one that has a name. */
export function sizeOf(variant) {
  const [width, height, length] = (variant.match(/\d+/g) ?? []).map(Number);
  return length ? { width, height, length } : null;
}

/**
 * @param {Text} t
 * @param {string} variant
 */
export function describeVariant(t, variant) {
  const size = sizeOf(variant);
  return size ? t.customName(size) : (new Map(Object.entries(t.variants)).get(variant) ?? variant);
}

/**
 * @param {Text} t
 * @param {Hint} hint
 * @param {Side} side Whose move it is.
 */
export function describeHint(t, { move, reasons }, side) {
  const other = t.sides[OTHER[side]];
  const phrases = reasons.slice(0, 2).map(({ code, count = 0 }) => t.reasons[code](count, other));
  return t.because(move, phrases);
}

/**
 * @param {Text} t
 * @param {SavedGame} game
 */
export function describeOutcome(t, { result, level, color, resigned }) {
  if (!result) return t.unfinished;
  if (result === 'draw') return t.draw;
  if (level === null) return t.wins(result);
  if (result === color) return t.youWon;
  return resigned ? t.youResigned : t.youLost;
}

/**
 * @param {Text} t
 * @param {SavedGame} game
 * @param {Side} side
 */
export function playerName(t, { info, level, color }, side) {
  if (info[side] || level === null) return info[side] || t.sides[side];
  return side === color ? t.you : t.level(level);
}
