import {
  boardOf,
  button,
  expectMoves,
  expectSaved,
  OTHELLO_GAME,
  OVERLOOKED_WIN,
  paste,
  play,
  reload,
  savedRecords,
  stateOf,
  visit,
  visitBlank,
  watchEngine,
} from './site-support.js';
import { cell, expect, expectAccessible, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

const othelloAt = (ply) => `#moves=${OTHELLO_GAME.join('')}&ply=${ply}`;
const lastSent = (page) => page.evaluate(() => window.sent.at(-1)?.kind);
const depthOf = async (page) =>
  Number((await page.locator('#value').textContent()).match(/depth (\d+)/)?.[1] ?? 0);

test('a review can be cancelled, fills in, and is stepped through by its graph', async ({
  page,
}) => {
  await visit(page, `#moves=${OTHELLO_GAME.join('')}`);
  await button(page, 'Review game').click();
  await button(page, 'Cancel').dispatchEvent('click');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await button(page, 'Review game').click();
  await expect(page.locator('table b')).toHaveText([/^\d+%$/, /^\d+%$/], { timeout: 60_000 });

  const graph = page.getByRole('slider');
  await graph.click();
  await expectMoves(page, OTHELLO_GAME.slice(0, 30));
  await graph.press('ArrowLeft');
  await expect(page.locator('.verdict')).toContainText(`29. ${OTHELLO_GAME[28]}`);
  await expectAccessible(page);
});

test('a mistake is found and tried again, and the game stays as it was', async ({ page }) => {
  await page.addInitScript(watchEngine);
  await visit(page, `#variant=five&moves=${OVERLOOKED_WIN.join('')}`);
  await button(page, 'Review').click();
  await expect(page.locator('table')).toBeVisible();
  const verdict = page.locator('.verdict');
  await page.getByRole('button', { name: /^8 h3/ }).click();
  await button(page, 'Next mistake').click();
  await expect(verdict).toContainText(/9\. g8 · Missed win.*Better: e1 makes 5 in a row/s);

  await button(page, 'Try again').click();
  await expect(verdict).toContainText('Find a better move than g8 for Black');
  await play(page, 'f5');
  await expect(verdict).toContainText('f5 · Missed win');
  await expect(verdict).not.toContainText('e1');
  await button(page, 'Try again').click();
  await play(page, 'e1');
  await expect(verdict).toContainText('e1 · Best move');
  const judged = await page.evaluate(() => window.sent.filter(({ kind }) => kind === 'judge'));
  expect(judged.map(({ game }) => game.moves.slice(-2))).toEqual(['f5']);

  await button(page, 'Play').click();
  await expectMoves(page, OVERLOOKED_WIN);
  await expectSaved(page, [OVERLOOKED_WIN.join(' ')]);
});

test('analysis tells exact from estimated, and steps into its best line', async ({ page }) => {
  await visit(page, othelloAt(48));
  await expect(page.locator('#value')).toContainText(/\+22\s+for Black · exact/);
  await expect(cell(boardOf(page), 'b2')).toHaveAccessibleName(/−10 exact/);
  const line = await page.locator('.best-line button').allTextContents();
  await page.locator('.best-line button').nth(1).click();
  await page.keyboard.press('ArrowRight');
  await expectMoves(page, [...OTHELLO_GAME.slice(0, 48), ...line.slice(0, 3)]);

  await page.keyboard.press('Home');
  await expect(page.locator('#value')).toContainText('estimate');
  await expect(cell(boardOf(page), 'd3')).toHaveAccessibleName(/\d\.\d estimate/);
  await expectAccessible(page);
});

test('analysis keeps its deepest value, pauses, and rests in a hidden tab', async ({ page }) => {
  await page.addInitScript(watchEngine);
  await visit(page, othelloAt(20));
  await expect.poll(() => depthOf(page)).toBeGreaterThan(9);
  await button(page, 'Pause').click();
  expect(await lastSent(page)).toBe('stop');
  const deepest = await depthOf(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#value')).toContainText('Paused');
  await page.keyboard.press('ArrowLeft');

  await page.locator('#value').evaluate((value) => {
    window.shown = [];
    const note = () => window.shown.push(Number(value.textContent.match(/depth (\d+)/)[1]));
    new MutationObserver(note).observe(value, { subtree: true, characterData: true });
  });
  await button(page, 'Resume').click();
  await expect.poll(() => depthOf(page)).toBeGreaterThan(deepest);
  expect(Math.min(...(await page.evaluate(() => window.shown)))).toBeGreaterThanOrEqual(deepest);

  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await page.evaluate(setHidden, true);
  expect(await lastSent(page)).toBe('stop');
  await page.evaluate(setHidden, false);
  await expect.poll(() => lastSent(page)).toBe('search');
});

test('a variation leaves the game intact, is saved, and is what a link holds', async ({ page }) => {
  await visit(page, '#moves=f5d6c3d3&ply=1');
  await play(page, 'f6', 'e6');
  await page.keyboard.press('ArrowLeft');
  await expectMoves(page, ['f5', 'f6']);
  await button(page, 'Link').click();
  await expect(page.getByRole('textbox')).toHaveValue(/#v=1&variant=othello&moves=f5f6e6&ply=2$/);
  await page.keyboard.press('Escape');
  await button(page, 'Back to the game').click();
  await page.keyboard.press('End');
  await expectMoves(page, ['f5', 'd6', 'c3', 'd3']);

  await reload(page);
  await button(page, 'Analysis').click();
  await button(page, '2 f6').click();
  await button(page, 'Last move').click();
  await button(page, 'Play from here').click();
  await expectSaved(page, ['f5 d6 c3 d3', 'f5 f6 e6']);
});

test('a variation is deleted back to where it branched, and stays deleted', async ({ page }) => {
  await visit(page, '#moves=f5d6c3d3&ply=1');
  await play(page, 'f6', 'e6');
  await page.keyboard.press('ArrowLeft');
  await play(page, 'f7');
  await button(page, 'Delete variation').click();
  await expect.poll(async () => (await stateOf(page)).line).toEqual(['f5', 'f6', 'e6']);
  await button(page, 'Delete variation').click();
  await expectMoves(page, ['f5']);
  await expect(button(page, 'Delete variation')).toBeHidden();

  await reload(page);
  await button(page, 'Analysis').click();
  await expect(page.locator('.moves button')).toHaveText(['1 f5', '2 d6', '3 c3', '4 d3']);
});

test('the editor makes a position with its side to move, or says what is wrong', async ({
  page,
}) => {
  await visit(page, '#variant=row:3x3:3&ply=0');
  await button(page, 'Edit position').click();
  const editor = page.locator('#stage > flip-five-board');
  const text = page.getByRole('textbox', { name: 'Position as text' });
  await text.fill('XX?');
  await text.press('Enter');
  await expect(page.getByRole('alert')).toContainText('only X, O and -');
  await expectAccessible(page);

  await cell(editor, 'c3').click();
  await page.getByRole('group', { name: 'Place' }).getByLabel('White').check();
  for (const point of ['a1', 'b1', 'b2', 'b2']) await cell(editor, point).click();
  await page.getByRole('group', { name: 'Side to move' }).getByLabel('White').check();
  await button(page, 'Analyse').click();
  await expect(page.locator('#value')).toContainText(/Wins in 1\s+for White/);
  expect((await stateOf(page)).position).toBe('--X---OO- O');
});

test('a pasted record opens in the review, and its markup stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await visit(page);
  await paste(page, `(;GM[4]SZ[15]PB[${markup}]EV[${markup}];B[hh](;W[ii]C[${markup}])(;W[gg]))`);
  for (const place of ['table', '.occasion', '.comment']) {
    await expect(page.locator(place)).toContainText(markup);
  }
  await expect(boardOf(page).locator('[part=player]')).toHaveText([markup, 'White']);
  await expect(button(page, '2 g9')).toBeVisible();
  await button(page, 'My games').click();
  await expect(page.getByRole('listitem')).toContainText(markup);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect((await savedRecords(page))[0].info.black).toBe(markup);
});

test('the Embed button gives snippets that show the position on screen', async ({ page }) => {
  await visit(page, '#variant=five&moves=d4e5c3&ply=2');
  await button(page, 'Embed').click();
  for (const mode of ['Replay', 'Look']) {
    await page.getByRole('radio', { name: mode }).check();
    const host = await page.context().newPage();
    await visitBlank(host);
    await host.setContent(await page.getByRole('textbox').first().inputValue());
    await expect(cell(host, 'e5')).toHaveAccessibleName(/white.*last move/);
    await host.close();
  }
  await page.getByRole('radio', { name: 'Solve' }).check();
  await page.getByRole('combobox', { name: 'Solved after' }).selectOption('3 moves');
  await expect(page.getByRole('textbox').first()).toHaveValue(/mode="puzzle" .*goal="3"/);
});
