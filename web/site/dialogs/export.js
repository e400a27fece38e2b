/** @import { Dialog, Page } from '../page.js' */
import '../records/export-panel.js';
import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { createGame } from '../../api/index.js';
import { SIDES } from '../controls.js';
import { playerName } from '../text/text.js';

/** @param {Page} page */
async function renderPanel({ t, game, view }) {
  const { variant, position, info, level, result } = game;
  const { moves, ply, comments, review } = view.line();
  const isWholeGame = `${moves}` === `${game.moves}`;
  const players = Object.fromEntries(SIDES.map((side) => [side, playerName(t, game, side)]));
  const details = {
    ...(level !== null && players),
    ...info,
    result: isWholeGame && result ? { winner: result === 'draw' ? null : result } : null,
  };
  return html`<ff-export
    .game=${await createGame(variant, { position, moves })}
    .ply=${ply}
    .info=${details}
    .comments=${comments}
    .review=${review}
  ></ff-export>`;
}

/** @type {(page: Page) => Dialog} */
export default (page) => {
  const panel = renderPanel(page);
  return { name: 'export', render: () => until(panel) };
};
