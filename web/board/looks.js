// A view, sorted by point: both the canvas and the screen reader's grid are made from this.
/** @import { Side } from '../api/types.js' */
/** @import { BoardView, Mark } from './types.js' */
import { sideOf } from './sides.js';

/**
 * @typedef {object} Look
 * @property {Side | null} piece
 * @property {Side} [legal] Who may move here.
 * @property {boolean} [forbidden]
 * @property {boolean} [last]
 * @property {boolean} [line]
 * @property {number} [number]
 * @property {Mark[]} [marks]
 * @property {Side} [preview] Who would hold this point after the move being considered.
 */

/**
 * @param {BoardView} view
 * @returns {Look[]}
 */
export function looksOf(view) {
  /** @type {Look[]} */
  const looks = view.points.map((_, index) => ({ piece: sideOf(view.cells[index]) }));
  const byName = new Map(view.points.map((point, index) => [point, looks[index]]));
  /** @type {(point: string | null) => Look} */
  const at = (point) => byName.get(point ?? '') ?? { piece: null };

  for (const point of view.legal) at(point).legal = view.turn;
  for (const point of view.forbidden) at(point).forbidden = true;
  for (const point of view.line) at(point).line = true;
  for (const [ply, point] of view.numbers.entries()) at(point).number = ply + 1;
  for (const mark of view.marks) at(mark.point).marks = [...(at(mark.point).marks ?? []), mark];
  at(view.last).last = true;
  return looks;
}
