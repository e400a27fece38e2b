import { drawDiagram } from '../../board/diagram.js';
import { SYMBOLS } from '../../board/sides.js';
import { viewOf } from '../../board/view.js';

const PIXELS = 1200;

/**
 * The whole game in one picture, as books print it: each move keeps the colour of its player, even
 * in Othello, where the disc may have been flipped since.
 *
 * @param {import('../../api/game.js').Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function drawGame(game, canvas) {
  const { points, moves, sides } = game;
  const cells = [...game.start.slice(0, points.length)];
  for (const [ply, move] of moves.entries()) {
    cells[points.indexOf(move)] = SYMBOLS[sides[ply]];
  }
  const view = { ...viewOf(game, { numbers: true }), cells: cells.join(''), forbidden: [] };
  const diagram = drawDiagram(view, PIXELS);
  Object.assign(canvas, { width: diagram.width, height: diagram.height });
  canvas.getContext('2d')?.drawImage(diagram, 0, 0);
}
