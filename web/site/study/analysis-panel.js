/** @import { Analysis } from './analysis.js' */
import { html } from 'lit';
import { button, jobFailure } from '../controls.js';
import { renderComment, renderMoves, renderStepper } from './move-list.js';
import { isProved, longScore } from './scores.js';

const LONGEST_LINE = 12;

/** @param {Analysis} analysis */
function renderSwitch(analysis) {
  const { page, search, paused, result } = analysis;
  const { t } = page;
  if (paused) return button(t.resume, () => analysis.setPaused(false));
  if (search.running) return button(t.pause, () => analysis.setPaused(true));
  const enabled = !result?.lines.every(({ score }) => isProved(score));
  return button(t.deeper, () => analysis.goDeeper(), { enabled });
}

/** @param {Analysis} analysis */
function renderValue(analysis) {
  const { page, result, search, paused } = analysis;
  const { t, board, game } = page;
  if (!board.game || board.game.result)
    return html`<p class="card value"><b>${board.status}</b></p>`;
  const facts = result && [
    t.valueFor(t.sides[board.game.turn]),
    ...(isProved(result.score) ? [t.exact] : [t.estimate, t.depth(result.depth)]),
  ];
  const line = result?.line.slice(0, LONGEST_LINE) ?? [];
  return html`<div class="card value ${search.running ? 'busy' : ''}">
    <div class="row">
      <p id="value">
        <b>${result ? longScore(t, result, game.variant) : '…'}</b>
        <small>${facts?.join(' · ') ?? (paused ? t.paused : t.thinking)}</small>
      </p>
      ${renderSwitch(analysis)}
    </div>
    <div class="best-line" role="group" aria-label=${t.bestLine}>
      ${line.map((move, index) => button(move, () => analysis.playLine(line, index + 1)))}
    </div>
  </div>`;
}

/** @param {Analysis} analysis */
export function renderAnalysis(analysis) {
  const { page, study, search } = analysis;
  const { t, board } = page;
  const enabled = !board.game?.result;
  const players = { level: page.settings.level, color: board.game?.turn ?? 'black' };
  return html`${renderStepper(study)}
    <div class="stack body">
      ${jobFailure(t, search) ?? renderValue(analysis)}${renderComment(study)}${renderMoves(study)}
      <div class="row even">
        ${button(t.editPosition, () => page.show('editor'))}
        ${button(t.playFromHere, () => page.playFromHere(players), { enabled })}
      </div>
    </div>`;
}
