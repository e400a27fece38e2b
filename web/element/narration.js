// What happened, in words.
/** @import { Messages } from '../i18n/messages.js' */
/** @import { Line } from './line.js' */
/** @import { Move, Result } from './types.js' */
import { OTHER } from '../board/sides.js';

/**
 * @param {Result} result
 * @param {Messages} text
 */
export function outcome({ winner, discs, resigned }, text) {
  if (winner && resigned) return text.sentences([text.resigned(OTHER[winner]), text.wins(winner)]);
  const verdict = winner ? text.wins(winner) : text.draw;
  if (!discs) return verdict;
  return `${verdict} ${Math.max(discs.black, discs.white)}–${Math.min(discs.black, discs.white)}`;
}

/**
 * The move that led to the position on screen, for those who cannot see it.
 *
 * @param {Line} line
 * @param {Move | undefined} played If it was played just now.
 * @param {Messages} text
 */
export function lastMove({ game, ply }, played, text) {
  if (!ply) return text.atStart;
  const move = text.played(game.sides[ply - 1], game.moves[ply - 1]);
  if (!played) return `${text.moveNumber(ply)}, ${move}`;
  return played.flips.length ? `${move}, ${text.flipped(played.flips)}` : move;
}

/**
 * What everyone should be told about the position on screen, if anything.
 *
 * @param {Line} line
 * @param {Messages} text
 */
export function news({ game, result, ply }, text) {
  if (result) return outcome(result, text);
  if (game.passed) return text.passes(OTHER[game.turn]);
  return game.dead && !(ply && game.clone(ply - 1).dead) ? text.dead : '';
}
