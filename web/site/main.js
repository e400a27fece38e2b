// Starts the page, and connects it to what happens outside the board.
import '../element/flip-five.js';
import { createGame } from '../api/index.js';
import { readLink } from './link.js';
import { keepOfflineCopy } from './offline.js';
import { Page } from './page.js';
import { draw, part } from './shell.js';
import { gameWith, Unreadable } from './storage/format.js';
import { currentKey } from './storage/games.js';
import { DEFAULT_SETTINGS } from './storage/settings.js';

const board = /** @type {import('../element/flip-five.js').FlipFive} */ (
  document.querySelector('flip-five')
);
const page = new Page(board, draw);

/** @returns {Promise<boolean>} Whether the address held a game that could be opened. */
async function followLink() {
  const { hash, pathname, search } = location;
  try {
    const linked = readLink(hash);
    if (!linked) return false;
    const { position, ply } = linked;
    const { variant, moves } = await createGame(linked.variant, { position, moves: linked.moves });
    if (!position && moves.length === 0 && ply === undefined) {
      await page.newGame({ variant });
    } else {
      const game = gameWith({ variant, position, moves, ply: ply ?? moves.length });
      await page.open(game, { view: ply === undefined ? 'play' : 'analysis' });
    }
    page.closeDialog();
    page.notices.clear('link');
    // A reload should resume the game as it stands, but until it is saved the link is the only copy.
    const isSaved = await page.saved;
    if (isSaved && location.hash === hash) history.replaceState(null, '', pathname + search);
    return true;
  } catch (error) {
    const why = error instanceof Unreadable ? error.why : 'damaged';
    page.notices.show('link', (t) => t.badLink[why], { error });
    return false;
  }
}

async function startAfresh() {
  try {
    await page.newGame();
  } catch (error) {
    await page.newGame({ variant: DEFAULT_SETTINGS.variant });
    page.choose({ variant: DEFAULT_SETTINGS.variant });
    page.notices.show('settings', (t) => t.badSettings.damaged, { error });
  }
}

/** @param {Promise<string>} savedKey */
async function start(savedKey) {
  // Until the saved game is here, a move would be made in the wrong one.
  board.inert = true;
  if (!(await followLink())) {
    const key = await savedKey;
    if (!key || !(await page.reopen(key))) await startAfresh();
  }
  board.inert = false;
  keepOfflineCopy(page);
  addEventListener('hashchange', followLink);
}

/** @param {Event & { clipboardData?: DataTransfer | null, dataTransfer?: DataTransfer | null }} event */
function receive(event) {
  const data = event.clipboardData ?? event.dataTransfer;
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text/plain').trim();
  const isTyping = event.target instanceof Element && event.target.matches(':read-write');
  if (event.defaultPrevented || (files.length === 0 && (isTyping || !text))) return;
  event.preventDefault();
  // The installed page has no address bar to paste a link into.
  if (text && /^https?:\S*#v=\S*$/.test(text)) location.hash = text.slice(text.indexOf('#'));
  else page.openDialog('open', files.length > 0 ? files : text);
}

/** @param {import('./sounds.js').Sound} name */
async function sound(name) {
  if (page.settings.sounds) (await page.fetch(import('./sounds.js')))?.playSound(name);
}

const savedKey = currentKey().catch((error) => {
  page.reportCannotSave(error);
  return '';
});
board.addEventListener('ready', () => start(savedKey), { once: true });
board.addEventListener('move', ({ detail }) => sound(detail.side));
board.addEventListener('refusal', () => sound('refusal'));
board.addEventListener('gameover', () => sound('end'));

document.addEventListener('paste', receive);
document.addEventListener('drop', receive);
document.addEventListener('dragover', (event) => event.preventDefault());

const sheet = /** @type {HTMLDialogElement} */ (part('sheet'));
sheet.addEventListener('close', () => sheet.open || page.closeDialog());
// A selection that is dragged out of the dialog also ends in a click on its backdrop.
let pressedOutside = false;
sheet.addEventListener('pointerdown', ({ target }) => {
  pressedOutside = target === sheet;
});
sheet.addEventListener(
  'click',
  ({ target }) => target === sheet && pressedOutside && page.closeDialog(),
);
