// Languages, keyboards, screen readers and phones.
import {
  announcements,
  boardOf,
  button,
  expectMoves,
  field,
  play,
  reload,
  stateOf,
  visit,
} from './site-support.js';
import { cell, expect, expectAccessible, test } from './support.js';

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page follows the browser, and remembers a switch', async ({ page }) => {
    await visit(page);
    await expect(button(page, '复盘')).toBeVisible();
    await field(page, '语言').selectOption('日本語');
    await expect(boardOf(page)).toContainText('あなたの番');
    await reload(page);
    await expect(button(page, '検討')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  });
});

test('a whole game by keyboard, with every move and the result announced', async ({ page }) => {
  await visit(page, '#variant=row:3x3:3&moves=a1');
  await field(page, 'Language').focus();
  await page.keyboard.press('Tab');
  const steps = [
    [['Control+Home'], 'White a3'],
    [['ArrowDown', 'ArrowDown'], 'a1 is taken'],
    [['ArrowRight'], 'Black b1'],
    [['ArrowUp'], 'White b2'],
    [['ArrowDown', 'ArrowRight'], 'Black wins'],
  ];
  for (const [keys, heard] of steps) {
    for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
    await expect(announcements(page)).toContainText(heard);
  }
  await page.keyboard.press('Tab');
  await expect(button(page, 'Play')).toBeFocused();
  await button(page, 'Rematch').press('Enter');
  await expect(button(page, 'Play')).toBeFocused();
});

test('axe finds nothing in the page and its dialogs, light, dark or forced', async ({ page }) => {
  await visit(page);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  for (const name of ['How to play', 'Settings', 'Embed']) {
    await button(page, name).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
  await page.emulateMedia({ colorScheme: 'light', forcedColors: 'active' });
  await expectAccessible(page);
});

test('sounds are off until they are asked for', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await visit(page, '#moves=f5');
  await play(page, 'd6');
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Sounds' }).check();
  expect(await page.evaluate(() => window.notes)).toBe(1);
  await button(page, 'Close').click();
  await play(page, 'c3');
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a small point takes a second tap, and a swipe over the board scrolls', async ({
    page,
    context,
  }) => {
    await visit(page, '#variant=gomoku&moves=h8');
    await expect(button(page, 'New game')).toBeInViewport({ ratio: 1 });
    await cell(boardOf(page), 'h9').tap();
    await expectMoves(page, ['h8']);
    await cell(boardOf(page), 'h9').tap();
    await expectMoves(page, ['h8', 'h9']);

    const session = await context.newCDPSession(page);
    const touch = (type, y) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 180, y }] : [] });
    await touch('touchStart', 380);
    for (const y of [340, 300, 260]) await touch('touchMove', y);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await stateOf(page)).ply).toBe(2);
  });

  test('nothing overflows 320 pixels, in any view or language', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, '#variant=row:6x5:4&moves=c3d3');
    const overflowing = () =>
      [document.documentElement, ...document.querySelectorAll('header, .body, .tools, .share')]
        .filter((box) => box.scrollWidth > box.clientWidth || box.scrollWidth > 320)
        .map((box) => box.className || box.tagName);
    for (const language of ['ja', 'zh', 'en']) {
      await page.locator('#language select').selectOption(language);
      for (const tab of await page.locator('.tabs button').all()) {
        await tab.tap();
        await expect(tab).toHaveAttribute('aria-pressed', 'true');
        expect(await page.evaluate(overflowing)).toEqual([]);
      }
    }
  });
});
