/** @import { Side, Verdict } from '../api/types.js' */

/**
 * Something drawn over a point.
 *
 * @typedef {object} Mark
 * @property {string} point
 * @property {string} [label] Short text, centred.
 * @property {string} [sublabel] Smaller text under the label.
 * @property {boolean} [ring]
 * @property {Side} [ghost] A see-through stone.
 * @property {boolean} [badge] The tone's symbol, on the corner of the stone.
 * @property {Verdict | 'neutral'} [tone] Colours the ring, the badge and a label on an empty point.
 * @property {string} [description] What a screen reader says for it; the label by default.
 */

/**
 * All that a board shows. It knows no rules.
 *
 * @typedef {object} BoardView
 * @property {'discs' | 'stones'} style Discs in the squares of a felt, or stones on a wooden grid.
 * @property {number} width
 * @property {number} height
 * @property {readonly string[]} points Every point's name, row by row from the top left.
 * @property {string} cells `X`, `O` or `-` for each point.
 * @property {Side} turn
 * @property {readonly string[]} legal The points that invite a move.
 * @property {readonly string[]} forbidden
 * @property {string | null} last
 * @property {readonly string[]} line The winning stones.
 * @property {readonly string[]} numbers The moves to number, from 1.
 * @property {readonly Mark[]} marks
 */

export {};
