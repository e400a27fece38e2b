/** @import { Dialog, Page, ShownLine } from '../page.js' */
/** @import { SavedGame } from '../storage/format.js' */
import '../records/export-panel.js';
import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { createGame } from '../../api/index.js';
import { SIDES } from '../../board/sides.js';
import { explained } from '../controls.js';
import { restoredTree } from '../study/tree.js';
import { playerName } from '../text/text.js';

/**
 * @param {Page['t']} t
 * @param {SavedGame} game
 * @param {ShownLine} line
 */
async function renderPanel(t, game, { moves, ply, review }) {
  const { variant, position, info, level, result } = game;
  const { path } = restoredTree(game.tree).follow(moves);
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
    .comments=${path.map(({ comment }) => comment)}
    .review=${review}
  ></ff-export>`;
}

/** @type {(page: Page, saved?: SavedGame) => Dialog} A saved game, or else the line on screen. */
export default (page, saved) => {
  const panel = renderPanel(
    page.t,
    saved ?? page.game,
    saved ? { moves: saved.moves } : page.view.line(),
  );
  const shown = panel.catch((error) => explained(page.t.badGame.damaged, error));
  return { name: 'export', render: () => until(shown) };
};
