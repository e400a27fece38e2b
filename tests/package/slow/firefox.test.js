// The installed Firefox, driven over WebDriver BiDi, with the script on another origin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firefox } from '@playwright/test';
import { cell, expect } from '../../browser/support.js';
import { onPath } from '../../browser/support-chromium.js';
import { playToTheEnd, shadeAt } from '../../browser/support-element.js';
import { pageWith, startHost } from '../../browser/support-host.js';

test('whole games in Firefox', { timeout: 300_000 }, async (t) => {
  const executablePath = process.env.FLIPFIVE_FIREFOX ?? onPath('firefox-esr', 'firefox');
  assert.ok(executablePath, 'install firefox-esr, or set FLIPFIVE_FIREFOX to its path');
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    // Without name lookups it can reach only the addresses that the test gives it.
    firefoxUserPrefs: { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 1 },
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
    const board = page.locator('flip-five');
    await cell(board, 'a1').waitFor();
    const { moves } = await playToTheEnd(board);
    assert.ok(moves.length >= 9);
    const side = await board.evaluate(({ game }) => game.sides.at(-1));
    await expect.poll(() => shadeAt(board, moves.at(-1), 0.27)).toBe(side);
  }
});
