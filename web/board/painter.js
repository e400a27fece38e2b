/** @import { Look } from './looks.js' */
/** @import { Palette } from './palette.js' */
/** @import { Brush, Motion } from './point.js' */
/** @import { BoardView } from './types.js' */
import { Layout } from './layout.js';
import { drawPiece } from './pieces.js';
import { drawPoint, SIDE } from './point.js';
import { drawSurface } from './surface.js';

/** Paints one shape of board at one size, touching only the points that have changed. */
export class Painter {
  #brush;
  #layout;
  #surface;
  #columns;
  /** @type {string[]} What each point shows now. */
  #painted = [];

  /**
   * @param {Brush['context']} context Its canvas is resized.
   * @param {BoardView} view
   * @param {number} pixels The width to draw at.
   * @param {Palette} palette
   */
  constructor(context, view, pixels, palette) {
    const { style } = view;
    const layout = new Layout(view, pixels);
    const black = drawPiece(style, 'black', layout.cell, palette);
    const white = drawPiece(style, 'white', layout.cell, palette);
    this.#brush = { context, style, palette, pieces: { black, white } };
    this.#layout = layout;
    this.#columns = view.width;
    this.#surface = drawSurface(view, layout, palette);
    context.canvas.width = layout.width;
    context.canvas.height = layout.height;
    context.drawImage(this.#surface, 0, 0);
  }

  /**
   * @param {number} index
   * @param {Look} look
   * @param {Motion} [motion]
   */
  paint(index, look, motion) {
    const { context, style } = this.#brush;
    const { piece, preview, forbidden, marks, legal, last, line, number } = look;
    const plain = !(preview || forbidden || marks || last || line || number || motion);
    // Nearly every point is plain, and is told apart without the cost of writing it out.
    const key =
      plain && !(legal && style === 'discs') ? (piece ?? '') : JSON.stringify([look, motion]);
    const before = this.#painted[index] ?? '';
    if (key === before) return;
    this.#painted[index] = key;

    const { cell } = this.#layout;
    const x = this.#layout.edge(index % this.#columns);
    const y = this.#layout.edge(Math.floor(index / this.#columns));
    if (before) {
      context.clearRect(x, y, cell, cell);
      context.drawImage(this.#surface, x, y, cell, cell, x, y, cell, cell);
    }
    context.setTransform(cell / SIDE, 0, 0, cell / SIDE, x + cell / 2, y + cell / 2);
    drawPoint(this.#brush, look, motion);
    context.resetTransform();
  }
}
