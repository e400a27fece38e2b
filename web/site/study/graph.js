// The advantage after each move, with Black's share rising from below. A transparent slider over
// the picture takes clicks, drags and keys, and is what a screen reader meets.
/** @import { Review } from './review.js' */
import { html, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { isFlaw } from './verdicts.js';

/** How much of the height a won game takes, which leaves room for a dot at the edge. */
const REACH = 44;

/** @param {import('../../api/types.js').MoveReview} entry */
const placeOf = ({ ply, advantage }) => `${ply + 1},${(50 - advantage * REACH).toFixed(1)}`;

/** @param {Review} review */
export function renderGraph({ study, page, entries }) {
  const { t } = page;
  const { gameLine, fork } = study;
  const total = gameLine.length - 1;
  const judged = gameLine.flatMap((node) => entries.get(node) ?? []);
  const from = judged[0]?.ply ?? total;
  const dots = judged
    .filter(({ verdict }) => isFlaw(verdict))
    .map((entry) => svg`<path class="dot ${entry.verdict}" d="M${placeOf(entry)}h0" />`);
  const verdict = entries.get(fork)?.verdict;
  const spoken = [t.moveNumber(fork.ply), fork.move, verdict ? t.verdicts[verdict] : []].flat();
  /** @param {{ target: HTMLInputElement }} event */
  const slide = ({ target }) => study.goInGame(target.valueAsNumber);
  return html`<div class="graph">
    <svg viewBox="0 0 ${total} 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="white" d="M${from},0H${total}V100H${from}z" />
      <path class="black" d="M${from},100 ${from},50 ${judged.map(placeOf).join(' ')}V100z" />
      <path class="level" d="M0,50H${total}" />
      <path class="here" d="M${fork.ply},0V100" />
      ${dots}
    </svg>
    <input
      type="range"
      aria-label=${t.graph}
      aria-valuetext=${fork.parent ? spoken.join(', ') : t.atStart}
      max=${total}
      .value=${live(`${fork.ply}`)}
      @input=${slide}
    />
  </div>`;
}
