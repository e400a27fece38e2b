/** @import { GameRecord } from '../../api/records-game.js' */
/** @import { Dialog, Page } from '../page.js' */
import { createGame } from '../../api/index.js';
import { OpenPanel } from '../records/open-panel.js';
import { gameWith } from '../storage/format.js';
import { storedTree } from '../study/tree.js';

/** @type {OpenPanel | undefined} Kept when the dialog closes, with its list of games. */
let panel;

/**
 * @param {Page} page
 * @param {GameRecord} record
 */
async function show(page, record) {
  const { variant, start, moves, black, white, event, date, recordedResult, error } = record;
  // A forbidden or forfeiting move ends the game; after any other error the end is missing.
  const hasResult = !error || error.reason === 'forbidden' || record.format === 'psq';
  const game = gameWith({
    variant,
    position: start === (await createGame(variant)).start ? '' : start,
    moves,
    result: recordedResult && hasResult ? (recordedResult.winner ?? 'draw') : null,
    info: { black, white, event, date },
    tree: storedTree(record.tree),
  });
  await page.open(game, { view: moves.length > 0 ? 'review' : 'analysis' });
  page.closeDialog();
  if (error) page.notices.show('game', (t) => t.legalPartOnly, { error: error.message });
}

/**
 * @param {Page} page
 * @param {string | File[]} [received] What was pasted or dropped.
 * @returns {Dialog}
 */
export default function openGames(page, received) {
  if (!panel) {
    panel = new OpenPanel();
    panel.addEventListener('open-game', (event) => {
      show(page, /** @type {CustomEvent<GameRecord>} */ (event).detail);
    });
  }
  panel.variant = page.game.variant;
  if (received) panel.open(received);
  return { name: 'open', render: () => panel };
}
