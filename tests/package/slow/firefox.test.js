// The installed Firefox, with the script on another origin under a strict policy. Puppeteer drives
// it because Playwright needs a Firefox of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { onPath } from '../../browser/support-chromium.js';
import { untilVisitorsTurn } from '../../browser/support-element.js';
import { pageWith, startHost } from '../../browser/support-host.js';

/** The red of the canvas just beside a cell's centre, where the last move's dot does not reach. */
function redBeside(cell) {
  const canvas = cell.getRootNode().querySelector('canvas');
  const [box, frame] = [cell, canvas].map((node) => node.getBoundingClientRect());
  const [x, y] = [box.x + box.width * 0.75 - frame.x, box.y + box.height / 2 - frame.y];
  return canvas.getContext('2d').getImageData(x, y, 1, 1).data[0];
}

test('whole games in Firefox', { timeout: 300_000 }, async (t) => {
  const executablePath = process.env.FLIPFIVE_FIREFOX ?? onPath('firefox-esr', 'firefox');
  assert.ok(executablePath, 'install firefox-esr, or set FLIPFIVE_FIREFOX to its path');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 800, height: 800, deviceScaleFactor: 1 },
    // Without name lookups it can reach only the addresses that the test gives it.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 1 },
  });
  t.after(() => browser.close());
  const cdn = await startHost({ headers: { 'Access-Control-Allow-Origin': '*' } });
  t.after(cdn.close);
  const policy = `default-src 'none'; script-src ${cdn.origin} 'wasm-unsafe-eval'; connect-src ${cdn.origin}; worker-src blob:`;
  const site = await startHost({ headers: { 'Content-Security-Policy': policy } });
  t.after(site.close);

  const page = await browser.newPage();
  for (const variant of ['othello', 'five']) {
    site.page = pageWith(
      `<flip-five variant="${variant}" level="2"></flip-five>`,
      `${cdn.origin}/flipfive.js`,
    );
    await page.goto(`${site.origin}/?${variant}`);
    const board = await page.$('flip-five');
    await board.evaluate(
      (board) => board.game || new Promise((ready) => board.addEventListener('ready', ready)),
    );
    const cell = (point) =>
      board.evaluateHandle(async (board, point) => {
        await board.updateComplete;
        const { shadowRoot } = board.shadowRoot.querySelector('flip-five-board');
        return shadowRoot.querySelector(`[aria-label^="${point},"]`);
      }, point);
    const read = () =>
      board.evaluate(({ game, ply }) => ({
        ply,
        next: game.legalMoves()[0],
        last: game.moves.at(-1),
        side: game.sides.at(-1),
      }));

    let state = await read();
    while (state.next) {
      await (await cell(state.next)).click();
      await untilVisitorsTurn(board);
      const { ply } = state;
      state = await read();
      assert.ok(state.ply > ply);
    }
    assert.match(await board.evaluate(({ status }) => status), /wins|Draw/);
    const red = await (await cell(state.last)).evaluate(redBeside);
    assert.ok(state.side === 'black' ? red < 70 : red > 200, `${state.side} is drawn with ${red}`);
  }
});
