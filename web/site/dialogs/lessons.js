/**
 * @typedef {object} Lesson
 * @property {Exclude<keyof typeof import('../text/lessons-en.js').default, 'keys'>} name
 * @property {string} variant
 * @property {string} moves They set up the position that its text speaks of.
 */

/** @type {Lesson} */
const line = { name: 'line', variant: 'five', moves: 'b4 a4 c4 c5 d4 d5 e4 e6' };
/** @type {Lesson} */
const threat = { name: 'threat', variant: 'five', moves: 'c4 c5 d4 d6 e4 g7' };

/** @type {Record<string, Lesson[]>} By the game that they teach. */
export const LESSONS = {
  othello: [
    { name: 'flip', variant: 'othello', moves: '' },
    { name: 'corner', variant: 'othello', moves: 'd3 c3 b3 b2 c4 a3' },
    { name: 'count', variant: 'othello', moves: 'e6 f4 e3 f6 g5 d6 e7 f5' },
  ],
  five: [line, threat],
  gomoku: [line, threat],
  'gomoku-standard': [
    line,
    { name: 'exact', variant: 'gomoku-standard', moves: 'e8 e9 f8 f10 g8 h10 i8 j9 j8 f6' },
    threat,
  ],
  renju: [
    line,
    { name: 'forbidden', variant: 'renju', moves: 'f8 e10 g8 k10 h9 k6 h10 e5' },
    threat,
  ],
};
