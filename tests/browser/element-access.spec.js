import { cell, expect, expectAccessible } from './support.js';
import { button, colourAt, movesOf, set, shadeAt, test } from './support-element.js';

const said = (board) => board.getByRole('log').locator('p').allTextContents();

test('the grid is one tab stop, and a game is played and heard by keyboard', async ({
  page,
  show,
}) => {
  const board = await show('<flip-five></flip-five>');
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab');
  await expect(cell(board, 'd4')).toBeFocused();
  await press('Enter ArrowUp');
  expect(await shadeAt(board, 'd4')).toBe('black');
  await press('Space');
  expect(await said(board)).toEqual(['d4 is taken', 'Black d3, flips d4']);

  for (const [keys, point] of [
    ['Home ArrowLeft', 'a3'],
    ['End ArrowRight', 'h3'],
    ['PageUp ArrowUp', 'h1'],
    ['Control+Home PageDown ArrowDown', 'a8'],
  ]) {
    await press(keys);
    await expect(cell(board, point)).toBeFocused();
  }
  await press('Tab Enter');
  await expect(button(board, 'Undo')).toBeFocused();
  expect((await said(board)).at(-1)).toBe('Start of the game');
  await press('Shift+Tab');
  await expect(cell(board, 'a8')).toBeFocused();

  await set(board, { variant: 'row:3x3:3' });
  await expect(cell(board, 'b2')).toBeFocused();
  await press('Enter ArrowUp Enter Home Enter PageDown Enter End Enter');
  expect(await movesOf(board)).toEqual(['b2', 'b3', 'a3', 'a1', 'c1']);
  expect((await said(board)).slice(-2)).toEqual(['Black c1', 'Black wins']);
});

test('axe finds nothing in any use, light or dark', async ({ page, show }) => {
  await show(`<style>html { color-scheme: light dark; background: Canvas; color: CanvasText }</style>
    <flip-five level="1"></flip-five>
    <flip-five mode="puzzle" variant="row:3x3:3"></flip-five>
    <flip-five mode="diagram" variant="row:4x3:3" marks="a1 b2=A"></flip-five>
    <flip-five variant="row:5x5:5" record="(;GM[4]SZ[5]C[Choose](;B[aa])(;B[bb]))"></flip-five>
    <flip-five level="none"></flip-five>`);
  await expect(page.getByRole('grid')).toHaveCount(4);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});

test('forced colours replace the felt, and both sides stay visible', async ({ page, show }) => {
  const board = await show('<flip-five></flip-five>');
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect.poll(() => colourAt(board, 'a1')).toEqual([0, 0, 0]);
  expect(await shadeAt(board, 'd4')).toBe('white');
  expect([await shadeAt(board, 'e4'), await shadeAt(board, 'e4', 0.4)]).toEqual(['black', 'white']);
});

test('the language follows the page or the element, loaded on demand', async ({
  page,
  host,
  show,
}) => {
  const board = await show('<flip-five></flip-five>');
  expect(host.requests.filter((path) => /\/(zh|ja)-/.test(path))).toEqual([]);
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'zh-CN'));
  await expect(button(board, '悔棋')).toBeVisible();
  await expect(cell(board, 'd4')).toHaveAccessibleName('d4, 白子');
  await set(board, { lang: 'ja' });
  await expect(cell(board, 'd4')).toHaveAccessibleName('d4, 白石');
  await set(board, { lang: 'fi' });
  await expect(button(board, 'Undo')).toBeVisible();
});
