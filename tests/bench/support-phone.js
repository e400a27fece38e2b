// A slow phone in Chromium: 390 px at twice the density, the CPU slowed four times, and no GPU.
import { cell, gameState } from '../browser/support.js';
import { instrumentPaint, median } from './support.js';

export const SLOWDOWN = 4;
const TAPS = 15;
/** Event Timing reports nothing shorter. */
const SHORTEST_EVENT_MS = 16;

function watchEvents(durationThreshold) {
  new PerformanceObserver((list) => {
    for (const { duration, interactionId } of list.getEntries()) {
      if (interactionId) window.slowestEvent = Math.max(window.slowestEvent, duration);
    }
  }).observe({ type: 'event', durationThreshold });
}

export async function newPhonePage(browser) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 800 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(instrumentPaint);
  await page.addInitScript(watchEvents, SHORTEST_EVENT_MS);
  return page;
}

/** From the finger to the frame that shows the move, in the browser's own steps of 8 ms. */
async function tapToPaint(page, board) {
  await page.waitForFunction((board) => !board.thinking, await board.elementHandle());
  if ((await gameState(board)).result) await board.evaluate((board) => board.newGame());
  const { legal } = await gameState(board);
  const box = await cell(board, legal[legal.length >> 1]).boundingBox();
  await page.waitForTimeout(400);
  await page.evaluate(
    (ms) => Object.assign(window, { slowestEvent: ms }).painted(),
    SHORTEST_EVENT_MS,
  );
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(400);
  return page.evaluate(() => window.slowestEvent);
}

export async function timeTaps(page, board) {
  const taps = [];
  while (taps.length < TAPS) taps.push(await tapToPaint(page, board));
  return {
    'tap to paint ms': median(taps),
    'first tap ms': taps[0],
    'slowest later tap ms': Math.max(...taps.slice(1)),
  };
}
