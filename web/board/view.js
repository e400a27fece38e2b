/** @import { Game } from '../api/game.js' */
/** @import { BoardView } from './types.js' */

/**
 * @param {Game} game
 * @param {{ numbers?: boolean }} [options]
 * @returns {BoardView}
 */
export function viewOf(game, { numbers = false } = {}) {
  const { width, height, points, moves } = game;
  return {
    style: game.winLength ? 'stones' : 'discs',
    width,
    height,
    points,
    cells: game.position.slice(0, points.length),
    turn: game.turn,
    legal: game.legalMoves(),
    forbidden: game.forbiddenPoints(),
    last: moves.at(-1) ?? null,
    line: game.result?.line ?? [],
    numbers: numbers ? moves : [],
    marks: [],
  };
}
