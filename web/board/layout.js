/** @import { BoardView } from './types.js' */

/** @typedef {Pick<BoardView, 'style' | 'width' | 'height'>} Shape */

/**
 * A board's measures, in points. The margin holds the coordinates.
 *
 * @param {Shape} shape
 */
export function proportions({ style, width, height }) {
  const margin = Math.max(width, height) * (style === 'discs' ? 0.046 : 0.04);
  return { margin, across: width + 2 * margin, down: height + 2 * margin };
}

/** Where things lie on a canvas, in whole pixels so that lines stay sharp. */
export class Layout {
  #margin;

  /**
   * @param {Shape} shape
   * @param {number} pixels The canvas's width.
   */
  constructor(shape, pixels) {
    const { margin, across, down } = proportions(shape);
    this.#margin = margin;
    this.unit = pixels / across;
    this.width = pixels;
    this.height = Math.max(1, Math.round(down * this.unit));
    /** The side of the square that holds all that is drawn on one point. */
    this.cell = Math.max(1, Math.floor(this.unit));
  }

  /** @param {number} index Of a column or row; gives the pixel where it begins. */
  edge(index) {
    return Math.round((this.#margin + index) * this.unit);
  }

  /** @param {number} index */
  middle(index) {
    return this.edge(index) + this.cell / 2;
  }
}
