// Times <flip-five> as on a slow phone. Needs dist/.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support-chromium.js';
import { pageWith, startHost } from '../browser/support-host.js';
import { medianOfRuns } from './support.js';
import { newPhonePage, SLOWDOWN, timeTaps } from './support-phone.js';

/** 300 points for one side, in pairs that never line up. */
const scattered = (side) =>
  Array.from({ length: 26 * 26 }, (_, i) => [i % 26, Math.floor(i / 26)])
    .filter(([col, row]) => ((col >> 1) + row) % 2 === side)
    .map(([col, row]) => String.fromCharCode(97 + col) + (row + 1))
    .slice(0, 300);
const whites = scattered(1);
const crowd = scattered(0).flatMap((black, i) => [black, whites[i]]);
const BOARDS = {
  '3x3': 'variant="row:3x3:3"',
  othello: 'moves="f5 d6 c3 d3 c4 f4 f6 f3 e6 e7"',
  gomoku: 'variant="gomoku"',
  '26x26': 'variant="row:26x26:5"',
  '26x26, 600 stones': `variant="row:26x26:5" moves="${crowd.join(' ')}"`,
};

/** Runs in the page before its own scripts. */
function instrument() {
  window.started = new Promise((resolve, reject) => {
    addEventListener('ready', () => resolve(window.painted()), true);
    addEventListener('error', (event) => reject(event.detail ?? event.error), true);
  });
}

/** A change of size repaints everything. */
async function redraw(board, run) {
  const start = await window.painted();
  board.style.width = `${370 - run}px`;
  return (await window.painted()) - start;
}

async function framesPerSecond(board) {
  board.play(board.game.legalMoves()[0]);
  const start = await new Promise(requestAnimationFrame);
  let [now, frames] = [start, 0];
  for (; now - start < 350; frames++) now = await new Promise(requestAnimationFrame);
  board.undo();
  return (1000 * frames) / (now - start);
}

const host = await startHost();
const browser = await chromium.launch(launchOptions());
const rows = {};
for (const [name, attributes] of Object.entries(BOARDS)) {
  const page = await newPhonePage(browser);
  await page.addInitScript(instrument);
  host.page = pageWith(`<flip-five confirm="never" ${attributes}></flip-five>`);
  const board = page.locator('flip-five');

  const startUp = await medianOfRuns(async () => {
    await page.goto(host.origin);
    return page.evaluate(() => window.started);
  });
  const fullRedraw = await medianOfRuns((run) => board.evaluate(redraw, run));
  const rate = await medianOfRuns(() => board.evaluate(framesPerSecond));
  rows[name] = {
    'start-up ms': startUp,
    'full redraw ms': fullRedraw,
    ...(await timeTaps(page, board)),
    'frames/s': rate,
  };
  await page.close();
}
await browser.close();
host.close();

const files = [...new Set(host.requests)].filter((path) => /\.(js|wasm)$/.test(path));
const sizes = files.map(
  (path) => gzipSync(readFileSync(new URL(`../../dist${path}`, import.meta.url))).length,
);
console.log(`<flip-five>, CPU slowed ${SLOWDOWN} times; medians. A tap should paint within 50 ms.`);
console.table(rows);
console.log(
  `Before the first move: ${(sizes.reduce((a, b) => a + b) / 1000).toFixed(1)} KB gzipped`,
);
