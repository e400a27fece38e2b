// What is stored, version 1. docs/playing.md describes it, and every later release must read it.
/** @import { Side } from '../../api/types.js' */

export const VERSION = 1;

/** @typedef {{ black?: string, white?: string, event?: string, date?: string }} GameInfo */

/** @typedef {{ point: string, text: string }} Label */

/**
 * A move of the variation tree. The first stands for the start, and has no parent or move.
 *
 * @typedef {{ parent?: number, move?: string, comment?: string, labels?: Label[] }} StoredNode
 */

/**
 * @typedef {object} SavedGame
 * @property {string} variant
 * @property {string} position Empty for the usual start.
 * @property {string[]} moves The whole line, with any moves that were taken back.
 * @property {number} ply How many of them are on the board.
 * @property {number | null} level Null for two players.
 * @property {Side} color The visitor's.
 * @property {Side | null} resigned
 * @property {Side | 'draw' | null} result
 * @property {GameInfo} info
 * @property {StoredNode[]} tree Empty if there are no variations or comments.
 */

/**
 * @typedef {object} Settings
 * @property {string} variant
 * @property {number | null} level
 * @property {Side} color
 * @property {boolean} opening Start from a balanced random opening.
 * @property {import('../../i18n/catalogue.js').Language | null} language Null follows the browser.
 * @property {'system' | 'light' | 'dark'} theme
 * @property {boolean} sounds
 * @property {boolean} numbers
 */

/** @typedef {(value: any) => boolean} Test */

/** Stored data or a link that this release cannot use. */
export class Unreadable extends Error {
  /** @param {'damaged' | 'newer'} why */
  constructor(why, detail = '') {
    super(detail);
    this.why = why;
  }
}

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @type {(...values: unknown[]) => Test} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {Test} */
const isText = (value) => typeof value === 'string';
/** @type {Test} */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {Test} */
const isObject = (value) => typeof value === 'object' && value !== null;
const isFlag = oneOf(true, false);

/** @type {(test: (item: any, index: number) => boolean) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && [...value].every(test);
const isLabels = listOf((label) => isText(label?.point) && isText(label.text));

/** @type {(node: any, index: number) => boolean} */
const isNode = (node, index) =>
  isObject(node) &&
  isText(node.comment ?? '') &&
  isLabels(node.labels ?? []) &&
  (index === 0 || (isCount(node.parent) && node.parent < index && isText(node.move)));

const SETUP = { variant: isText, level: oneOf(null, ...LEVELS), color: oneOf('black', 'white') };

/** @type {Record<keyof SavedGame, Test>} */
const GAME = {
  ...SETUP,
  position: isText,
  moves: listOf(isText),
  ply: isCount,
  resigned: oneOf(null, 'black', 'white'),
  result: oneOf(null, 'black', 'white', 'draw'),
  info: (info) => isObject(info) && Object.values(info).every(isText),
  tree: listOf(isNode),
};

/** @type {Record<keyof Settings, Test>} */
const SETTINGS = {
  ...SETUP,
  opening: isFlag,
  language: oneOf(null, 'en', 'zh', 'ja'),
  theme: oneOf('system', 'light', 'dark'),
  sounds: isFlag,
  numbers: isFlag,
};

/**
 * Checks the shape only: whether moves are legal is for the engine to say.
 *
 * @param {any} stored
 * @param {Record<string, Test>} fields
 */
function checked(stored, fields) {
  if (stored?.version > VERSION) throw new Unreadable('newer');
  if (stored?.version !== VERSION) throw new Unreadable('damaged');
  const wrong = Object.keys(fields).find((name) => !fields[name](stored[name]));
  if (wrong) throw new Unreadable('damaged', `the field "${wrong}" is wrong`);
  return stored;
}

/** @type {(stored: unknown) => SavedGame} */
export const asGame = (stored) => checked(stored, GAME);

/** @type {(stored: unknown) => Settings} */
export const asSettings = (stored) => checked(stored, SETTINGS);

/**
 * @param {Partial<SavedGame> & { variant: string }} fields
 * @returns {SavedGame}
 */
export const gameWith = (fields) => ({
  position: '',
  moves: [],
  ply: fields.moves?.length ?? 0,
  level: null,
  color: 'black',
  resigned: null,
  result: null,
  info: {},
  tree: [],
  ...fields,
});
