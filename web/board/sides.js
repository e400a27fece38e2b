/** @import { Side } from '../api/types.js' */

export const SIDES = /** @type {const} */ (['black', 'white']);

/** @type {Record<Side, Side>} */
export const OTHER = { black: 'white', white: 'black' };

/** How a view's cells show them. */
export const SYMBOLS = { black: 'X', white: 'O' };
export const EMPTY = '-';

/** @type {(cell: string) => Side | null} */
export const sideOf = (cell) =>
  cell === EMPTY ? null : cell === SYMBOLS.black ? 'black' : 'white';
