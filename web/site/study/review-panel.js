/** @import { Review } from './review.js' */
import { html, nothing } from 'lit';
import { TONES } from '../../board/palette.js';
import { SIDES } from '../../board/sides.js';
import { button, jobFailure, stone } from '../controls.js';
import { playerName } from '../text/text.js';
import { renderGraph } from './graph.js';
import { renderComment, renderMoves, renderStepper } from './move-list.js';
import { FLAWS, isFlaw } from './verdicts.js';

/** @param {Review} review */
function renderSummary(review) {
  const { page, study, finished, reviewing } = review;
  const { t, game } = page;
  if (reviewing.running) {
    return html`<div class="summary row">
      <label class="field">
        ${t.reviewing}<progress max=${study.gameLine.length - 1} value=${review.done}></progress>
      </label>
      ${button(t.cancel, () => reviewing.stop())}
    </div>`;
  }
  if (!finished) {
    const again = button(t.reviewGame, () => review.start(), { look: 'primary' });
    return jobFailure(t, reviewing) ?? html`<div class="summary row even">${again}</div>`;
  }
  const headings = FLAWS.map(
    (flaw) => html`<th scope="col" class=${flaw} title=${t.flaws[flaw]}>
      <span aria-hidden="true">${TONES[flaw][1]}</span><span class="unseen">${t.flaws[flaw]}</span>
    </th>`,
  );
  const rows = SIDES.map((side) => {
    const accuracy = finished.accuracy[side];
    const own = finished.filter((entry) => entry.side === side);
    const counts = FLAWS.map((flaw) => own.filter(({ verdict }) => verdict === flaw).length);
    return html`<tr>
      <th scope="row">${stone(side)}${playerName(t, game, side)}</th>
      <td><b>${accuracy === null ? '–' : `${Math.round(accuracy)}%`}</b></td>
      ${counts.map((count) => html`<td>${count}</td>`)}
    </tr>`;
  });
  return html`<table class="summary">
    <thead><tr><td></td><th scope="col" class="accuracy">${t.accuracy}</th>${headings}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @param {Review} review */
function renderVerdict({ page, study, entry, isAsking, question, explanation, judging }) {
  const { t } = page;
  if (judging.failure) return jobFailure(t, judging);
  if (isAsking) return html`<p class="verdict card"><b>${t.tryAgain}</b> ${question}</p>`;
  if (!entry) {
    const text = judging.running ? t.thinking : t.pickMove;
    return html`<p class="verdict card muted">${text}</p>`;
  }
  return html`<p class="verdict card toned ${entry.verdict}">
    <b>${stone(entry.side)}${study.cursor.ply}. ${entry.move} · ${t.verdicts[entry.verdict]}</b>
    ${explanation}
  </p>`;
}

/** @param {Review} review */
function renderActions(review) {
  const { page, entry, isAsking, mistakes } = review;
  const { t } = page;
  const tryAgain = () => {
    review.tryAgain();
    // Whoever came by keyboard goes on at the board.
    if (document.activeElement?.matches(':focus-visible')) page.board.focus();
  };
  const retry = isAsking
    ? button(t.showMove, () => review.showAnswer())
    : button(t.tryAgain, tryAgain, { enabled: entry !== undefined && isFlaw(entry.verdict) });
  const next = { look: 'primary', enabled: mistakes.length > 0 };
  return html`<div class="row even">
    ${retry}${button(t.nextMistake, () => review.nextMistake(), next)}
  </div>`;
}

/** @param {Review} review */
export function renderReview(review) {
  const { page, study } = review;
  const { event, date } = page.game.info;
  if (study.gameLine.length === 1) return html`<p class="body empty">${page.t.noMoves}</p>`;
  const occasion = [event, date].filter(Boolean).join(' · ');
  return html`${renderStepper(study)}
    <div class="stack body">
      ${renderVerdict(review)}${renderActions(review)}${renderGraph(review)}${renderSummary(review)}
      ${occasion ? html`<p class="occasion muted">${occasion}</p>` : nothing}
      ${renderComment(study)}${renderMoves(study)}
    </div>`;
}
