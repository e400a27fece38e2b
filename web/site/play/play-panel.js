/** @import { Play } from './play.js' */
import { html } from 'lit';
import { button, jobFailure, stone } from '../controls.js';
import { describeHint, describeOutcome } from '../text/text.js';
import { renderSetup } from './setup-panel.js';

/** @param {Play} play */
function renderTools(play) {
  const { page, canMove } = play;
  const { t, board } = page;
  const canResign = !board.result && board.ply > 0;
  return html`<div class="tools">
    ${button(t.undo, () => board.undo(), { icon: 'undo', enabled: board.canUndo })}
    ${button(t.redo, () => board.redo(), { icon: 'redo', enabled: board.canRedo })}
    ${button(t.hint, () => play.findHint(), { icon: 'showMove', enabled: canMove })}
    ${button(t.resign, () => board.resign(), { icon: 'resign', enabled: canResign })}
    ${button(t.newGame, () => page.newGame(), { icon: 'newGame' })}
  </div>`;
}

/** @param {Play} play */
function renderNews(play) {
  const { page, hint, hintSearch, openingSearch } = play;
  const { t, board, game } = page;
  if (board.result) {
    return html`<div class="card outcome">
      <p>${game.result !== 'draw' && game.result ? stone(game.result) : ''}${describeOutcome(t, game)}</p>
      <div class="row even">
        ${button(t.rematch, () => play.rematch(), { look: 'primary' })}
        ${button(t.reviewGame, () => page.show('review'))}
      </div>
    </div>`;
  }
  if (hint && board.game) {
    return html`<p class="card toned best" id="hint">${describeHint(t, hint, board.game.turn)}</p>`;
  }
  if (hintSearch.running || openingSearch.running) {
    return html`<p class="card muted">${hintSearch.running ? t.thinking : t.choosingOpening}</p>`;
  }
  return [jobFailure(t, hintSearch), jobFailure(t, openingSearch)];
}

/** @param {Play} play */
export const renderPlay = (play) =>
  html`${renderTools(play)}<div class="stack body">${renderNews(play)}${renderSetup(play)}</div>`;
