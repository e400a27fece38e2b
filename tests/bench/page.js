// Times the page in Chromium, served from loopback, and checks its two budgets. Needs dist/.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { boardOf, field, OTHELLO_GAME, savedRecords, started } from '../browser/site-support.js';
import { launchOptions } from '../browser/support-chromium.js';
import { startHost } from '../browser/support-host.js';
import { instrumentPaint, medianOfRuns } from './support.js';
import { newPhonePage, SLOWDOWN, timeTaps } from './support-phone.js';

const MOST_KILOBYTES = 100;
const LONGEST_TASK_MS = 50;
const THINKING_MOVES = 3;

/** `count` different points, scattered over a square board. */
function scattered(side, count) {
  const name = (index) => String.fromCharCode(97 + (index % side)) + (Math.floor(index / side) + 1);
  return Array.from({ length: count }, (_, i) => name((i * 263) % side ** 2)).join('');
}

/** The first 60 moves of a game of the engine's level 4 against itself. */
const GOMOKU_GAME =
  'g10g11f9e8f10e10e11g9h10i10j11f8i12k10i8d8c8e7e6j7h8j13f6d6c5d7d9c7b7g7f7h6i5d5d4f4e5g5b2c3' +
  'e3b6e2e4f2g1e9k8c9b9d2c2g2h2i7i6h5k9k7l9';

const GAMES = {
  '3x3, 4 moves': 'variant=row:3x3:3&moves=b2a1a3c1',
  'othello, 60 moves': `moves=${OTHELLO_GAME.join('')}`,
  'gomoku, 60 moves': `variant=gomoku&moves=${GOMOKU_GAME}`,
  '26x26, 200 moves': `variant=row:26x26:20&moves=${scattered(26, 200)}`,
};

/** Runs in the page before its own scripts. */
function instrument() {
  window.appearance = async (selector) => {
    const deadline = performance.now() + 120_000;
    while (!document.querySelector(selector)) {
      if (performance.now() > deadline) throw new Error(`${selector} never appeared`);
      await new Promise(requestAnimationFrame);
    }
    return window.painted();
  };
  window.playable = window.appearance('main:has(flip-five:not([inert])) #panel:not([inert])');
  window.timeClick = async (name, selector) => {
    const buttons = [...document.querySelectorAll('button')];
    const start = await window.painted();
    buttons.find((button) => button.textContent.trim() === name).click();
    return (await window.appearance(selector)) - start;
  };
}

const host = await startHost();
const browser = await chromium.launch(launchOptions());

async function openPage(link = '', options = {}) {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    ...options,
  });
  await page.addInitScript(instrumentPaint);
  await page.addInitScript(instrument);
  await page.goto(`${host.origin}/#${link}`);
  await started(page);
  return page;
}

/** From a click on the button to the frame that shows `selector`. */
const timeClick = (page, name, selector) =>
  page
    .evaluate(([name, selector]) => window.timeClick(name, selector), [name, selector])
    .then(Math.round);

async function firstKilobytes(locale) {
  host.requests.length = 0;
  const page = await openPage('', { locale });
  await page.waitForLoadState('networkidle');
  await page.close();
  const files = [...new Set(host.requests)].map((path) => (path === '/' ? '/index.html' : path));
  const read = (path) => readFileSync(new URL(`../../dist${path}`, import.meta.url));
  return files.reduce((sum, path) => sum + gzipSync(read(path)).length, 0) / 1000;
}

/** Runs in the page: the visitor moves, and the computer answers. */
async function exchangeMoves(count) {
  const board = document.querySelector('flip-five');
  for (let move = 0; move < count; move++) {
    const legal = board.game.legalMoves();
    board.play(legal[legal.length >> 1]);
    await new Promise((done) => board.addEventListener('move', done, { once: true }));
  }
}

/** From a trace, which gives each task's processor time too: a busy machine stretches only the other. */
async function longestTaskWhileThinking(variant) {
  const page = await openPage(`variant=${variant}`, { reducedMotion: 'no-preference' });
  await field(page, 'Opponent').selectOption('10');
  await page.evaluate(() => window.painted());
  await browser.startTracing(page, { categories: ['toplevel'] });
  await page.evaluate(exchangeMoves, THINKING_MOVES);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ pid, tid, tdur }) => tdur && threads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('the trace holds no task of the main thread');
  const longest = (time) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[time]), 0) / 1000);
  return { 'processor ms': longest('tdur'), 'elapsed ms': longest('dur') };
}

async function timePhoneGame(variant) {
  const page = await newPhonePage(browser);
  await page.goto(`${host.origin}/#variant=${variant}`);
  await started(page);
  const row = await timeTaps(page, boardOf(page));
  await page.close();
  return row;
}

async function timeStudy(link) {
  const page = await openPage(link);
  const row = {
    'start-up ms': await medianOfRuns(async () => {
      await page.reload();
      return page.evaluate(() => window.playable);
    }),
    'review ms': await timeClick(page, 'Review', 'table'),
    'step ms': await medianOfRuns(() => timeClick(page, 'Previous move', 'table')),
    'first value ms': await timeClick(page, 'Analysis', '.best-line button'),
  };
  await timeClick(page, 'Play from here', '#panel.play');
  row['hint ms'] = await timeClick(page, 'Hint', '#hint');
  await page.close();
  return row;
}

async function timeList(count) {
  const page = await openPage(GAMES['othello, 60 moves']);
  const [game] = await savedRecords(page);
  const more = Array.from(
    { length: count - 1 },
    (_, i) => `${new Date(i * 60_000).toISOString()} a`,
  );
  await page.evaluate(
    ([keys, game]) =>
      new Promise((done) => {
        indexedDB.open('flipfive').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('games', 'readwrite');
          for (const key of keys) transaction.objectStore('games').put(game, key);
          transaction.oncomplete = () => done();
        };
      }),
    [more, game],
  );
  await page.reload();
  const row = {
    'start-up ms': Math.round(await page.evaluate(() => window.playable)),
    'open list ms': await timeClick(page, 'My games', 'button.about'),
    'scroll frame ms': await medianOfRuns(() =>
      page.evaluate(async () => {
        const start = await window.painted();
        for (let frame = 0; frame < 20; frame++) {
          document.querySelector('.sheet-body').scrollTop += 200;
          await window.painted();
        }
        return (performance.now() - start) / 20;
      }),
    ),
  };
  await page.close();
  return row;
}

async function table(title, cases, measure) {
  const rows = {};
  for (const [name, input] of cases) rows[name] = await measure(input);
  console.log(title);
  console.table(rows);
  return Object.values(rows);
}

const named = (list) => list.map((name) => [name, name]);
const sizes = await table(
  `Gzipped KB before the first move, of at most ${MOST_KILOBYTES}`,
  named(['en', 'zh', 'ja']),
  firstKilobytes,
);
const tasks = await table(
  `Longest main-thread task while level 10 thinks, of at most ${LONGEST_TASK_MS} ms`,
  named(['othello', 'gomoku', 'row:26x26:5']),
  longestTaskWhileThinking,
);
await table(
  `Against the computer on a phone, CPU slowed ${SLOWDOWN} times`,
  named(['othello', 'gomoku', 'row:26x26:5']),
  timePhoneGame,
);
await table('From a click to the frame that shows the answer', Object.entries(GAMES), timeStudy);
await table(
  'Saved games',
  [1, 5000, 50_000].map((count) => [`${count} saved`, count]),
  timeList,
);
await browser.close();
host.close();

if (
  Math.max(...sizes) > MOST_KILOBYTES ||
  tasks.some((task) => task['processor ms'] > LONGEST_TASK_MS)
) {
  console.error('The page is over its budget.');
  process.exitCode = 1;
}
