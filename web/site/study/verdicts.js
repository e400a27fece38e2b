/** @import { MoveReview, Verdict } from '../../api/types.js' */
/** @import { Text } from '../text/text.js' */
import { describeHint } from '../text/text.js';

export const FLAWS = /** @type {const} */ (['inaccuracy', 'mistake', 'blunder', 'missed-win']);

/** @param {Verdict} verdict */
export const isFlaw = (verdict) => FLAWS.some((flaw) => flaw === verdict);

/**
 * @param {Text} t
 * @param {MoveReview} entry
 * @param {string} variant
 */
export function describeLoss(t, { loss }, variant) {
  const amount = `${Number(loss.toFixed(variant === 'othello' ? 1 : 0))}`;
  if (amount === '0') return '';
  return variant === 'othello' ? t.losesDiscs(amount) : t.losesChance(amount);
}

/**
 * Why the move was best, or what was better.
 *
 * @param {Text} t
 * @param {MoveReview} entry
 */
export function describeBest(t, { best, move, side, verdict }) {
  const why = describeHint(t, { ...best, reasons: best.reasons.slice(0, 1) }, side);
  if (best.move === move) return why;
  return verdict === 'best' ? '' : t.better + why;
}
