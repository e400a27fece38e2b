/** @import { FlipfiveError } from '../api/errors.js' */
/** @import { GameResult, MoveReview, Point, Refusal, Side } from '../api/types.js' */

/** @typedef {'play' | 'replay' | 'puzzle' | 'diagram'} ModeName */
/** @typedef {'full' | 'status' | 'none'} Controls */
/** @typedef {'visitor' | 'computer' | 'script'} Mover */
/** @typedef {GameResult & { resigned?: true }} Result */

/**
 * @typedef {object} SavedLine
 * @property {string} [variant]
 * @property {string} [position] Where the game starts.
 * @property {string | readonly Point[]} [moves]
 * @property {number} [ply] How many of the moves to show; all by default.
 * @property {Side | null} [resigned] Who resigned after the last move.
 */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {Side} side
 * @property {string[]} flips
 * @property {boolean} passed Whether the other side must now pass.
 * @property {Mover} by
 */

/**
 * The `detail` of each event. None bubbles.
 *
 * @typedef {object} EventDetails
 * @property {null} ready A game has been set up and is on screen.
 * @property {{ move: string }} beforemove The visitor chose a legal move. Cancelable.
 * @property {Move} move
 * @property {Result} gameover
 * @property {{ cause: 'load' | 'move' | 'navigate' | 'resign' }} change
 * @property {{ point: string, reason: Refusal | 'not-your-turn' }} refusal
 * @property {{ thinking: boolean }} thinking
 * @property {MoveReview & { correct: boolean }} judged A move tried in a puzzle.
 * @property {null} solved
 * @property {FlipfiveError} error
 */

/**
 * @typedef {{ [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]> }
 *   & Omit<HTMLElementEventMap, keyof EventDetails>} FlipFiveEventMap
 */

export {};
