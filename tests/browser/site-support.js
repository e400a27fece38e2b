// What the page's tests and its benchmark share.
import { cell, expect, gameState } from './support.js';

/** Played by the engine at level 4 against itself. Black wins 37 to 27. */
export const OTHELLO_GAME = (
  'c4c3d3e3d2c6f3c2b4c5f4f2b3a3d1c1b1a2a4a5f6e1f1g5e2d6g4e7h6h4' +
  'e6f5d7g3f8b5c7f7g6h5h3g7h8b6h7g8b7g2a6e8a1b2c8d8h2h1g1a8a7b8'
).match(/../g);

/** Black makes a four at move 7, White leaves it open, and Black overlooks e1. */
export const OVERLOOKED_WIN = 'a1 a8 b1 c8 c1 h6 d1 h3 g8 e1'.split(' ');

export const boardOf = (page) => page.locator('#stage > flip-five');
export const stateOf = (page) => gameState(boardOf(page));
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('combobox', { name, exact: true });
export const announcements = (page) => boardOf(page).locator('[role=log]');
export const notices = (page) => page.locator('#notices');

export const started = (page) =>
  page.waitForFunction(() => {
    const board = document.querySelector('#stage > flip-five');
    return board?.game && !board.inert && !document.querySelector('#panel').inert;
  });

export async function visit(page, link = '') {
  await page.goto(`./${link}`);
  await started(page);
}

/** An empty page of the site's origin. */
export async function visitBlank(page) {
  const body = '<!doctype html><link rel="icon" href="icon.svg">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./blank');
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function play(page, ...points) {
  for (const point of points) await cell(boardOf(page), point).click();
}

export const expectMoves = (page, moves) =>
  expect.poll(async () => (await stateOf(page)).moves).toEqual(moves);

/** Waits until the computer has nothing more to play. */
export async function visitorsTurn(page) {
  const isWaiting = (board) => board.result || board.game.turn === board.color;
  await page.waitForFunction(isWaiting, await boardOf(page).elementHandle());
  return stateOf(page);
}

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const options = { clipboardData, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new ClipboardEvent('paste', options));
  }, text);

/** Adds `[key, record]` pairs to the saved games, and returns every record, oldest first. */
export const savedRecords = (page, additions = []) =>
  page.evaluate(async (additions) => {
    const request = indexedDB.open('flipfive', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('games');
    await new Promise((done) => request.addEventListener('success', done));
    const store = request.result.transaction('games', 'readwrite').objectStore('games');
    for (const [key, record] of additions) store.put(record, key);
    const all = store.getAll();
    await new Promise((done) => store.transaction.addEventListener('complete', done));
    request.result.close();
    return all.result;
  }, additions);

export const expectSaved = (page, lines) =>
  expect
    .poll(async () => (await savedRecords(page)).map(({ moves }) => moves.join(' ')).sort())
    .toEqual(lines.toSorted());

/** Runs in the page before its own scripts, and keeps what is sent to the engine's worker. */
export function watchEngine() {
  const post = Worker.prototype.postMessage;
  window.sent = [];
  Worker.prototype.postMessage = function (message) {
    window.sent = [...window.sent.slice(-20), { kind: message.kind, game: message.game }];
    post.call(this, message);
  };
}
