/** @import { BoardView } from './types.js' */
import { looksOf } from './looks.js';
import { Painter } from './painter.js';
import { LIGHT } from './palette.js';
import { blankContext } from './surface.js';

/**
 * A still picture of a view, without the marks that invite a move.
 *
 * @param {BoardView} view
 * @param {number} pixels Its width.
 */
export function drawDiagram(view, pixels) {
  const context = blankContext(1, 1);
  const painter = new Painter(context, view, pixels, LIGHT);
  for (const [index, look] of looksOf({ ...view, legal: [] }).entries()) painter.paint(index, look);
  return context.canvas;
}
