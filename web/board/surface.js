// The empty board: felt or wood, its lines and its coordinates.
/** @import { Layout } from './layout.js' */
/** @import { Palette } from './palette.js' */
/** @import { BoardView } from './types.js' */
import { font } from './palette.js';

/** @typedef {OffscreenCanvasRenderingContext2D} Context */

/**
 * @param {number} width
 * @param {number} height
 */
export const blankContext = (width, height) =>
  /** @type {Context} */ (new OffscreenCanvas(width, height).getContext('2d'));

/** @param {number} n Gives a number from 0 to 1 that looks random but is the same every time. */
const scatter = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

/**
 * @param {BoardView} view
 * @param {Layout} layout
 * @param {Palette} palette
 */
export function drawSurface(view, layout, palette) {
  const context = blankContext(layout.width, layout.height);
  (view.style === 'discs' ? drawFelt : drawWood)(context, view, layout, palette);
  return context.canvas;
}

/** @typedef {(context: Context, view: BoardView, layout: Layout, palette: Palette) => void} Part */

/** @type {Part} */
function drawFelt(context, view, layout, palette) {
  const start = layout.edge(0);
  const width = layout.edge(view.width) - start;
  const height = layout.edge(view.height) - start;
  context.fillStyle = palette.frame;
  context.fillRect(0, 0, layout.width, layout.height);
  context.fillStyle = palette.felt;
  context.fillRect(start, start, width, height);
  if (!palette.flat) {
    context.fillStyle = nap(context);
    context.fillRect(start, start, width, height);
  }
  context.fillStyle = palette.flat ? palette.grid : '#0a22168c';
  const stars = [2, view.width - 2].flatMap((col) => [2, view.height - 2].map((row) => [col, row]));
  drawGrid(context, layout, (i) => layout.edge(i), view.width, view.height, stars);
  context.fillStyle = palette.flat ? palette.grid : '#ffffffb0';
  drawCoordinates(context, view, layout, start / 2, start / 2);
}

/** @type {Part} */
function drawWood(context, view, layout, palette) {
  context.fillStyle = palette.wood;
  context.fillRect(0, 0, layout.width, layout.height);
  if (!palette.flat) drawGrain(context, layout);
  context.fillStyle = palette.grid;
  context.globalAlpha = palette.flat ? 1 : 0.8;
  drawGrid(context, layout, (i) => layout.middle(i), view.width - 1, view.height - 1, hoshi(view));
  const inset = layout.edge(0) * 0.6;
  drawCoordinates(context, view, layout, inset, layout.height - inset);
}

/** @param {Context} context */
function nap(context) {
  const side = 64;
  const tile = blankContext(side, side);
  const image = tile.createImageData(side, side);
  for (let i = 0; i < side * side; i++) {
    image.data.fill(i % 3 ? 0 : 255, i * 4, i * 4 + 3);
    image.data[i * 4 + 3] = scatter(i) ** 2 * 14;
  }
  tile.putImageData(image, 0, 0);
  return /** @type {CanvasPattern} */ (context.createPattern(tile.canvas, 'repeat'));
}

/**
 * Straight grain, as on a quarter-sawn board.
 *
 * @param {Context} context
 * @param {Layout} layout
 */
function drawGrain(context, { width, height }) {
  for (let i = 1; i <= 150; i++) {
    const broad = i % 8 === 0;
    const thickness = Math.ceil(width * scatter(i + 0.3) * (broad ? 0.06 : 0.004));
    context.fillStyle = i % 3 ? '#5c3810' : '#fff';
    context.globalAlpha = scatter(i + 0.6) * (broad ? 0.025 : 0.05);
    context.fillRect(Math.round(scatter(i) * width), 0, thickness, height);
  }
}

/** @param {BoardView} view Gives the star points, as columns and rows. */
function hoshi({ width, height }) {
  const shorter = Math.min(width, height);
  const inset = shorter >= 13 ? 3 : 2;
  const columns = shorter >= 8 ? [inset, width - 1 - inset] : [];
  const stars = columns.flatMap((col) => [inset, height - 1 - inset].map((row) => [col, row]));
  if (width % 2 && height % 2 && shorter >= 7) stars.push([(width - 1) / 2, (height - 1) / 2]);
  return stars;
}

/**
 * @param {Context} context
 * @param {Layout} layout
 * @param {(line: number) => number} place
 * @param {number} columns The gaps between the lines.
 * @param {number} rows
 * @param {number[][]} stars
 */
function drawGrid(context, layout, place, columns, rows, stars) {
  const weight = Math.max(1, Math.round(Math.min(layout.width / 440, layout.unit / 22)));
  const at = (/** @type {number} */ line) => Math.round(place(line) - weight / 2);
  const start = at(0);
  context.beginPath();
  for (let i = 0; i <= columns; i++) context.rect(at(i), start, weight, at(rows) - start + weight);
  for (let i = 0; i <= rows; i++) context.rect(start, at(i), at(columns) - start + weight, weight);
  for (const star of stars) {
    const [x, y] = star.map((line) => at(line) + weight / 2);
    context.moveTo(x, y);
    context.arc(x, y, Math.min(layout.unit * 0.12, layout.width * 0.0075), 0, 2 * Math.PI);
  }
  context.fill();
}

/**
 * @param {Context} context
 * @param {BoardView} view
 * @param {Layout} layout
 * @param {number} x Of the numbers.
 * @param {number} y Of the letters.
 */
function drawCoordinates(context, { width, height, points }, layout, x, y) {
  context.font = font(Math.min(x * 1.3, layout.unit * 0.62), 500);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let col = 0; col < width; col++) context.fillText(points[col][0], layout.middle(col), y);
  for (let row = 0; row < height; row++) {
    context.fillText(points[row * width].slice(1), x, layout.middle(row));
  }
}
