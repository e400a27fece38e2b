/** @import { ModeName } from '../../element/types.js' */
/** @import { Dialog, Page } from '../page.js' */
import { html, nothing } from 'lit';
import { embedSnippets } from '../../element/snippet.js';
import { choice, select } from '../controls.js';
import { CopyField } from './copy-field.js';

const GOALS = [1, 2, 3, 4, 5, null];

/** @type {(page: Page) => Dialog} */
export default (page) => {
  const fields = { script: new CopyField(page), iframe: new CopyField(page) };
  const { variant, position, level, color } = page.game;
  const { moves, ply = moves.length } = page.view.line();
  const played = moves.slice(0, ply);
  /** @type {ModeName} */
  let mode = page.board.game?.result ? 'replay' : 'play';
  let goal = GOALS[0];

  const settings = () => {
    if (mode === 'replay') return { mode, moves, 'start-at': ply };
    if (mode === 'puzzle') return { mode, moves: played, goal };
    if (mode === 'diagram') return { mode, moves: played };
    return level === null ? { moves: played } : { moves: played, level, color };
  };
  /** @param {ModeName} chosen */
  const choose = (chosen) => {
    mode = chosen;
    page.redraw();
  };
  /** @param {number | null} chosen */
  const chooseGoal = (chosen) => {
    goal = chosen;
    page.redraw();
  };
  const render = () => {
    const { t } = page;
    const modes = /** @type {[ModeName, string][]} */ (Object.entries(t.embedModes));
    /** @type {[number | null, string][]} */
    const goals = GOALS.map((count) => [count, count ? t.moveCount(count) : t.wholeGame]);
    const snippets = embedSnippets(location.href, { variant, position, ...settings() });
    return html`${choice(t.embedAs, modes, mode, choose)}
      ${mode === 'puzzle' ? select(t.embedGoal, goals, goal, chooseGoal) : nothing}
      ${fields.script.render(t.embedScript, snippets.script)}
      ${fields.iframe.render(t.embedFrame, snippets.iframe)}
      <p><a href="examples/index.html">${t.examples}</a></p>`;
  };
  return { name: 'embed', render };
};
