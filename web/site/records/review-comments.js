/** @import { Review } from '../../api/types.js' */
import { SIDES } from '../../board/sides.js';

/**
 * A review as comments for `writeGame`, as far as it is a review of these moves.
 *
 * @param {Review} review
 * @param {string[]} moves
 * @param {import('./panel.js').Panel} panel Supplies the words.
 */
export function reviewComments(review, moves, { words, messages }) {
  const comments = [''];
  for (const [ply, move] of moves.entries()) {
    const entry = review[ply];
    if (entry?.move !== move) break;
    const worthNoting = entry.verdict !== 'best' && entry.verdict !== 'good';
    comments.push(
      worthNoting ? words.reviewed(messages.verdicts[entry.verdict], entry.best.move) : '',
    );
  }
  const sides = SIDES.flatMap((side) => {
    const accuracy = review.accuracy?.[side];
    return typeof accuracy === 'number' ? `${messages.sides[side]} ${Math.round(accuracy)}%` : [];
  });
  if (comments.length > review.length && sides.length > 0) comments[0] = words.accuracy(sides);
  return comments;
}
