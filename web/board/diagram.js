/** @import { BoardView } from './types.js' */
import { looksOf } from './looks.js';
import { Painter } from './painter.js';
import { COLOURS, makePalette } from './palette.js';
import { blankContext } from './surface.js';

/**
 * A still picture of a view, without the marks that invite a move.
 *
 * @param {BoardView} view
 * @param {number} pixels Its width.
 */
export function drawDiagram(view, pixels) {
  const context = blankContext(1, 1);
  const light = makePalette((name) => COLOURS[name][0], false);
  const painter = new Painter(context, view, pixels, light);
  for (const [index, look] of looksOf({ ...view, legal: [] }).entries()) painter.paint(index, look);
  return context.canvas;
}
