import { readFileSync } from 'node:fs';
import { readGames } from 'flipfive';
import { jou, randomGames, wtb } from '../api/records-samples.js';
import { expect, expectAccessible, gameState, test } from './support.js';

const MARKUP = '<img src=x onerror=alert(1)> "A" ]';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const sheet = (page) => page.locator('dialog#sheet');
const state = (page) => gameState(page.locator('#stage > flip-five'));
const expectLine = (page, moves) =>
  expect.poll(async () => (await state(page))?.line.join(' ')).toBe(moves);
const file = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

async function openSheet(page, name) {
  await button(page, name).first().click();
  await expect(sheet(page)).toBeVisible();
}

async function type(page, text) {
  await sheet(page).getByRole('textbox').fill(text);
  await button(sheet(page), 'Open').click();
}

const choose = (page, ...files) => sheet(page).locator('input[type=file]').setInputFiles(files);

async function download(page) {
  const started = page.waitForEvent('download');
  await button(sheet(page), 'Download').click();
  const saved = await started;
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

test('a typed list opens, asking for the game when it has to', async ({ page }) => {
  await page.goto('./');
  await openSheet(page, 'Open');
  await type(page, 'Club night\n１．ｈ８ ｉ９\n2. j10');
  await expect(button(sheet(page), 'Gomoku')).toBeFocused();
  await expectAccessible(page);
  await button(sheet(page), 'Renju').click();
  await expectLine(page, 'h8 i9 j10');
  expect((await state(page)).variant).toBe('renju');

  await openSheet(page, 'Open');
  await type(page, 'g7h8');
  await expectLine(page, 'g7 h8');
  expect((await state(page)).variant).toBe('renju');
});

test('an error names the move and keeps the game on screen', async ({ page }) => {
  await page.goto('./#variant=othello&moves=d3c5');
  await expectLine(page, 'd3 c5');
  await openSheet(page, 'Open');
  await choose(page, file('notes.txt', 'Nothing here'));
  await expect(sheet(page).getByRole('alert')).toHaveText('notes.txt · No game was found in this.');
  await type(page, 'f5 d6 c3 a1 c4');
  await expect(sheet(page).getByRole('alert')).toHaveText(
    'Game 1, move 4 (a1): the move flips no disc.',
  );
  await expectLine(page, 'd3 c5');
  await button(sheet(page), 'Open the legal part (3 moves)').click();
  await expectLine(page, 'f5 d6 c3');
});

test('a database is a searchable list, and its names may come later', async ({ page }) => {
  const games = await randomGames('othello', 7, 8);
  const database = wtb(games, 10_000, 5000);
  database[16 + 68 * 4 + 8 + 2] = 11;
  const names = Array.from({ length: 5000 }, (_, index) => `Player ${index}`);
  names[4321] = 'Zoé <b>Lévy</b>';
  await page.goto('./');
  await openSheet(page, 'Open');
  await choose(page, file('games.wtb', database));
  await expect(sheet(page).getByRole('status')).toHaveText('10,000 games');
  await button(sheet(page), 'Open something else').click();
  await choose(page, file('WTHOR.JOU', jou(names)));

  const rows = sheet(page).getByRole('listitem');
  await expect(rows.first()).toContainText('Player 0');
  expect(await rows.count()).toBeLessThan(100);
  await expectAccessible(page);
  await rows.first().getByRole('button').focus();
  await page.keyboard.press('ArrowDown');
  await expect(rows.nth(1).getByRole('button')).toBeFocused();

  await sheet(page).getByLabel('Only the 1 game with errors').check();
  await expect(rows).toHaveText([/Legal part only · Game 5, move 3 \(a1\)/]);
  await sheet(page).getByLabel('Only the 1 game with errors').uncheck();
  await sheet(page).getByRole('searchbox').fill('LEVY zoe');
  await expect(sheet(page).getByRole('status')).toHaveText('4 of 10,000 games');
  await expect(rows.first()).toContainText('Zoé <b>Lévy</b>');
  await rows.first().getByRole('button').click();
  await expectLine(page, games[4320 % games.length].moves.join(' '));

  await openSheet(page, 'Open');
  await expect(rows).toHaveCount(4);
});

test('every export reads back as the line on screen', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./');
  await openSheet(page, 'Open');
  await type(page, '(;SZ[9]RU[row:9x9:4]PW[小林];B[ee]C[Centre];W[fe];B[dd])');
  await expectLine(page, 'e5 f5 d6');
  await openSheet(page, 'Export');
  await sheet(page).getByRole('textbox', { name: 'Black' }).fill(MARKUP);
  const record = sheet(page).getByRole('textbox', { name: 'Game record' });
  await expect(record).toHaveValue(/onerror.*C\[.*Centre/s);
  await expectAccessible(page);

  for (const [format, begins] of [
    ['SGF', /^\(;/],
    ['PSQ', /^Piskvorky/],
  ]) {
    await sheet(page).getByRole('radio', { name: format }).check();
    await expect(record).toHaveValue(begins);
    const { name, bytes } = await download(page);
    expect(name).toBe(`img-src-x-onerror-alert-1-A-小林.${format.toLowerCase()}`);
    const [{ variant, moves, black, white }] = await readGames(bytes);
    expect([variant, moves.join(' '), black, white]).toEqual([
      'row:9x9:4',
      'e5 f5 d6',
      MARKUP,
      '小林',
    ]);
  }

  await sheet(page).getByRole('radio', { name: 'Moves' }).check();
  await expect(record).toHaveValue('e5f5d6\n');
  await button(sheet(page), 'Copy').click();
  await expect(sheet(page).getByRole('status')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('e5f5d6\n');

  await sheet(page).getByRole('radio', { name: 'Picture' }).check();
  await expect(sheet(page).getByRole('img', { name: /Diagram/ })).toHaveAttribute('width', '1200');
  const { bytes } = await download(page);
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1200]);
});

test('a review is exported as comments', async ({ page }) => {
  await page.goto('./');
  await openSheet(page, 'Open');
  await type(page, '(;SZ[3]RU[row:3x3:3];B[bb];W[bc];B[ac])');
  await expect(page.getByText('Blunder').first()).toBeVisible();
  await openSheet(page, 'Export');
  const record = sheet(page).getByRole('textbox', { name: 'Game record' });
  await expect(record).toHaveValue(/W\[bc\]C\[Blunder\. [ac][13] was best\.\]/);
  await sheet(page).getByLabel('Include the review’s comments').uncheck();
  await expect(record).toHaveValue(/W\[bc\];/);
});

for (const [locale, expected] of [
  ['zh-CN', '第 1 局第 2 手（a1）：这一手不能翻转任何棋子。'],
  ['ja', '第1局 2手目（a1）：返せる石がありません。'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('a dropped file’s error is in the visitor’s language', async ({ page }) => {
      await page.goto('./');
      await expectLine(page, '');
      const dataTransfer = await page.evaluateHandle(() => {
        const data = new DataTransfer();
        data.items.add(new File(['f5a1'], 'a.txt'));
        return data;
      });
      await page.dispatchEvent('main', 'drop', { dataTransfer });
      await expect(sheet(page).getByRole('alert')).toHaveText(`a.txt · ${expected}`);
    });
  });
}
