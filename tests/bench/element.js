// Times <flip-five> in Chromium as on a slow phone: 390 px at twice the density, the CPU slowed four
// times, and no GPU. Needs dist/.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { cell, gameState } from '../browser/support.js';
import { launchOptions } from '../browser/support-chromium.js';
import { pageWith, startHost } from '../browser/support-host.js';

const SLOWDOWN = 4;
const TAPS = 15;
const RUNS = 5;
/** Event Timing reports nothing shorter. */
const SHORTEST_EVENT_MS = 16;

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

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page before its own scripts. */
function instrument(shortest) {
  window.nextPaint = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()))),
    );
  window.started = new Promise((resolve, reject) => {
    addEventListener('ready', () => resolve(window.nextPaint()), true);
    addEventListener('error', (event) => reject(event.detail ?? event.error), true);
  });
  window.slowestEvent = shortest;
  new PerformanceObserver((list) => {
    for (const { duration, interactionId } of list.getEntries()) {
      if (interactionId) window.slowestEvent = Math.max(window.slowestEvent, duration);
    }
  }).observe({ type: 'event', durationThreshold: shortest });
}

/** A change of size repaints everything. */
async function redraw(board, run) {
  const start = await window.nextPaint();
  board.style.width = `${370 - run}px`;
  return (await window.nextPaint()) - start;
}

async function framesPerSecond(board) {
  board.play(board.game.legalMoves()[0]);
  const start = await new Promise(requestAnimationFrame);
  let [now, frames] = [start, 0];
  for (; now - start < 350; frames++) now = await new Promise(requestAnimationFrame);
  board.undo();
  return (1000 * frames) / (now - start);
}

/** From the finger to the frame that shows the move, in the browser's own steps of 8 ms. */
async function tapToPaint(page, board) {
  if ((await gameState(board)).result) await board.evaluate((board) => board.newGame());
  const { legal } = await gameState(board);
  const box = await cell(board, legal[legal.length >> 1]).boundingBox();
  await page.evaluate(
    (ms) => Object.assign(window, { slowestEvent: ms }).nextPaint(),
    SHORTEST_EVENT_MS,
  );
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(400);
  return page.evaluate(() => window.slowestEvent);
}

async function repeat(times, measure) {
  const values = [];
  for (let run = 0; run < times; run++) values.push(await measure(run));
  return values;
}

const host = await startHost();
const browser = await chromium.launch(launchOptions());
const rows = {};
for (const [name, attributes] of Object.entries(BOARDS)) {
  const viewport = { width: 390, height: 800 };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(instrument, SHORTEST_EVENT_MS);
  host.page = pageWith(`<flip-five confirm="never" ${attributes}></flip-five>`);
  const board = page.locator('flip-five');

  const starts = await repeat(RUNS, async () => {
    await page.goto(host.origin);
    return page.evaluate(() => window.started);
  });
  const redraws = await repeat(RUNS, (run) => board.evaluate(redraw, run));
  const rates = await repeat(RUNS, () => board.evaluate(framesPerSecond));
  const taps = await repeat(TAPS, () => tapToPaint(page, board));
  rows[name] = {
    'start-up ms': Math.round(median(starts)),
    'full redraw ms': Math.round(median(redraws)),
    'tap to paint ms': median(taps),
    'slowest tap ms': Math.max(...taps),
    'frames/s': Math.round(median(rates)),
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
