/** @import { ModeName } from '../../element/types.js' */
/** @import { Dialog, Page } from '../page.js' */
import { html } from 'lit';
import { embedSnippets } from '../../element/snippet.js';
import { choice } from '../controls.js';
import { CopyField } from './copy-field.js';

/** @type {(page: Page) => Dialog} */
export default (page) => {
  const fields = { script: new CopyField(page), iframe: new CopyField(page) };
  const { variant, position, level, color } = page.game;
  const { moves, ply = moves.length } = page.view.line();
  const played = moves.slice(0, ply);
  /** @type {ModeName} */
  let mode = page.board.game?.result ? 'replay' : 'play';

  const settings = () => {
    if (mode === 'replay') return { mode, moves, 'start-at': ply };
    if (mode !== 'play') return { mode, moves: played };
    return level === null ? { moves: played } : { moves: played, level, color };
  };
  /** @param {ModeName} chosen */
  const choose = (chosen) => {
    mode = chosen;
    page.redraw();
  };
  const render = () => {
    const { t } = page;
    const modes = /** @type {[ModeName, string][]} */ (Object.entries(t.embedModes));
    const snippets = embedSnippets(location.href, { variant, position, ...settings() });
    return html`${choice(t.embedAs, modes, mode, choose)}
      ${fields.script.render(t.embedScript, snippets.script)}
      ${fields.iframe.render(t.embedFrame, snippets.iframe)}
      <p><a href="examples/index.html">${t.examples}</a></p>`;
  };
  return { name: 'embed', render };
};
