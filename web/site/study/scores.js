// How the engine's scores are written.
/** @import { Line, Score } from '../../api/types.js' */
/** @import { Text } from '../text/text.js' */

/** @param {Score} score */
export const isProved = ({ kind }) => kind !== 'estimate';

/** @param {Score} score A win or a loss, in plies. */
const inMoves = ({ value }) => Math.ceil(value / 2);

/**
 * @param {number} value
 * @param {number} decimals
 */
const signed = (value, decimals) => {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value > 0 ? '+' : '−'}${size}`;
};

/**
 * Short enough for a point of the board. An estimate has a decimal or a percent sign, and an exact
 * score has neither.
 *
 * @param {Text} t
 * @param {Line} line
 * @param {string} variant
 */
export function shortScore(t, { score, chance }, variant) {
  if (score.kind === 'win') return `${t.winMark}${inMoves(score)}`;
  if (score.kind === 'loss') return `${t.lossMark}${inMoves(score)}`;
  if (variant === 'othello') return signed(score.value, isProved(score) ? 0 : 1);
  return isProved(score) ? '=' : `${Math.min(Math.max(Math.round(chance * 100), 1), 99)}%`;
}

/**
 * @param {Text} t
 * @param {Line} line
 * @param {string} variant
 */
export function longScore(t, line, variant) {
  const { score } = line;
  if (score.kind === 'win') return t.winIn(inMoves(score));
  if (score.kind === 'loss') return t.lossIn(inMoves(score));
  return isProved(score) && score.value === 0 ? t.draw : shortScore(t, line, variant);
}

/**
 * Whether a newer value may take the place of an older: never a shallower one, unless it is proved.
 *
 * @param {Line} newer
 * @param {Line} older
 */
export function supersedes(newer, older) {
  const proved = isProved(newer.score);
  return proved === isProved(older.score) ? newer.depth >= older.depth : proved;
}
