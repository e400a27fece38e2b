import { cell, expect, gameState } from './support.js';
import {
  button,
  clickAll,
  colourAt,
  eventsOf,
  movesOf,
  set,
  shadeAt,
  test,
} from './support-element.js';

test('a move is previewed, played, drawn and counted', async ({ page, show }) => {
  const board = await show('<flip-five></flip-five>');
  await expect(cell(board, 'd3')).toHaveAccessibleName('d3, empty, legal move');
  await expect.poll(() => shadeAt(board, 'd4')).toBe('white');
  expect(await colourAt(board, 'd3')).not.toEqual(await colourAt(board, 'd3', 0.3));

  await cell(board, 'd3').hover();
  expect([await shadeAt(board, 'd4'), await shadeAt(board, 'd4', 0.25)]).toEqual([
    'black',
    'white',
  ]);
  await cell(board, 'd3').click();
  expect(await shadeAt(board, 'd4', 0.25)).toBe('black');
  expect([await shadeAt(board, 'd3'), await shadeAt(board, 'd3', 0.25)]).toEqual(['red', 'black']);
  await expect(board.locator('[part=score]')).toHaveText(['4', '1']);
  expect(await eventsOf(page, 'move')).toEqual([
    { type: 'move', move: 'd3', side: 'black', flips: ['d4'], passed: false, by: 'visitor' },
  ]);
});

test('discs turn over in motion, unless motion is unwanted', async ({ page, show }) => {
  const board = await show('<flip-five></flip-five>');
  const framesAfter = (move) =>
    board.evaluate(async (board, move) => {
      const canvas = board.shadowRoot
        .querySelector('flip-five-board')
        .shadowRoot.querySelector('canvas');
      const frames = new Set();
      board.play(move);
      for (let i = 0; i < 4; i++) {
        await new Promise(requestAnimationFrame);
        frames.add(canvas.toDataURL());
      }
      return frames.size;
    }, move);
  expect(await framesAfter('d3')).toBe(1);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await framesAfter('c3')).toBeGreaterThan(1);
  await expect.poll(() => shadeAt(board, 'd4', 0.3)).toBe('white');
});

test('a refused move says why and changes nothing', async ({ page, show }) => {
  const board = await show('<flip-five></flip-five>');
  const notice = board.locator('[part=notice]');
  await cell(board, 'a1').click();
  await expect(notice).toContainText('a1 flips nothing');
  await cell(board, 'd4').click();
  await expect(notice).toHaveText('d4 is taken');

  await set(board, { variant: 'renju', moves: 'h8 a1 i8 a2 g9 a3 g10 b5' });
  await expect(cell(board, 'g8')).toHaveAccessibleName('g8, empty, forbidden');
  await expect.poll(() => shadeAt(board, 'g8')).toBe('red');
  await cell(board, 'g8').click();
  await expect(notice).toContainText('g8 is forbidden to Black');
  const reasons = (await eventsOf(page, 'refusal')).map(({ reason }) => reason);
  expect(reasons).toEqual(['no-flips', 'occupied', 'forbidden']);
  expect(await eventsOf(page, 'move')).toEqual([]);
});

test('a pass, a dead board and a win are all told', async ({ page, show }) => {
  const board = await show('<flip-five moves="d3 c3 b3 b2 f5 a3 a1"></flip-five>');
  const notice = board.locator('[part=notice]');
  await cell(board, 'c1').click();
  await expect(notice).toHaveText('Black has no move and passes');

  await set(board, { variant: 'row:3x3:3', moves: 'b2 a3 c3 a1 a2 c2 b1' });
  await expect(board.getByRole('gridcell')).toHaveCount(9);
  await cell(board, 'b3').click();
  await expect(board.locator('[part=status]')).toContainText('Neither side can make a line');

  await set(board, { variant: 'five', moves: 'a1 a2 b1 b2 d1 d2 e1 e2' });
  await expect(board.getByRole('gridcell')).toHaveCount(64);
  await cell(board, 'c1').click();
  await expect(notice).toHaveText('Black wins');
  await expect(board.getByRole('gridcell', { name: 'winning line' })).toHaveCount(5);
  expect(await shadeAt(board, 'a1', 0.42)).toBe('red');
  expect(await eventsOf(page, 'gameover')).toMatchObject([{ winner: 'black' }]);
  await cell(board, 'c2').click();
  await expect(notice).toHaveText('The game is over');
});

test('undo, redo, resign and a new game keep to the start', async ({ show }) => {
  const board = await show('<flip-five moves="f5"></flip-five>');
  await expect(button(board, 'Undo')).toBeDisabled();
  await clickAll(board, 'd6 c3');
  await button(board, 'Undo').click();
  expect(await gameState(board)).toMatchObject({ moves: ['f5', 'd6'], line: ['f5', 'd6', 'c3'] });
  expect(await shadeAt(board, 'c3', 0.25)).toBe('felt');
  await button(board, 'Redo').click();
  await button(board, 'Resign').click();
  expect(await gameState(board)).toMatchObject({
    result: { winner: 'black', resigned: true },
    status: 'White resigned. Black wins',
  });
  await cell(board, 'd3').click();
  await button(board, 'Undo').click();
  expect(await gameState(board)).toMatchObject({ moves: ['f5', 'd6', 'c3'], result: null });
  await button(board, 'New game').click();
  expect(await gameState(board)).toMatchObject({ moves: ['f5'], line: ['f5'] });
});

test('scripts drive the game, and can veto a move', async ({ show }) => {
  const board = await show('<flip-five></flip-five>');
  await board.evaluate((board) => board.game.play('f5'));
  await expect(cell(board, 'f5')).toHaveAccessibleName('f5, black, last move');
  await board.evaluate((board) =>
    board.addEventListener('beforemove', (event) => event.preventDefault(), { once: true }),
  );
  await clickAll(board, 'f6 d6');
  expect(await movesOf(board)).toEqual(['f5', 'd6']);

  const load = (saved) => board.evaluate((board, saved) => board.load(saved), saved);
  await expect(load({ variant: 'five', moves: 'a1 a1' })).rejects.toThrow(/a1.*occupied/);
  await cell(board, 'c3').click();
  expect(await movesOf(board)).toEqual(['f5', 'd6', 'c3']);
  await load({ variant: 'five', moves: ['a1', 'b2', 'c3'], ply: 1, resigned: 'white' });
  expect(await gameState(board)).toMatchObject({ variant: 'five', moves: ['a1'], result: null });
  await board.evaluate((board) => board.goTo(3));
  expect((await gameState(board)).result).toEqual({ winner: 'black', resigned: true });
});

test('the board follows the colour scheme and custom properties', async ({ page, show }) => {
  const board = await show('<flip-five></flip-five>');
  const green = async () => (await colourAt(board, 'a1'))[1];
  await expect.poll(green).toBeGreaterThan(120);
  await page.addStyleTag({ content: 'html { color-scheme: dark }' });
  await expect.poll(green).toBeLessThan(120);
  await page.addStyleTag({ content: 'html { --flipfive-felt: rgb(200 0 0) }' });
  await expect.poll(() => shadeAt(board, 'a1')).toBe('red');
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 320, height: 600 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });

  test('it fits and is sharp; small points take two taps, large ones one', async ({
    page,
    show,
  }) => {
    const board = await show('<flip-five variant="gomoku"></flip-five>');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const canvas = board.locator('canvas');
    await expect.poll(() => canvas.evaluate((c) => c.width / c.clientWidth)).toBe(3);

    await cell(board, 'h8').tap();
    await expect(board.locator('[part=notice]')).toHaveText('Tap h8 again to play');
    await cell(board, 'h14').tap();
    const [notice, point] = [board.locator('[part=notice]'), cell(board, 'h14')];
    expect((await notice.boundingBox()).y).toBeGreaterThan((await point.boundingBox()).y + 100);
    await cell(board, 'c3').tap();
    expect(await movesOf(board)).toEqual([]);
    await cell(board, 'c3').tap();
    expect(await movesOf(board)).toEqual(['c3']);
    await set(board, { confirm: 'never' });
    await cell(board, 'h8').tap();
    expect(await movesOf(board)).toEqual(['c3', 'h8']);

    await set(board, { variant: 'othello', confirm: null });
    await expect(board.getByRole('gridcell')).toHaveCount(64);
    await cell(board, 'd3').tap();
    expect(await movesOf(board)).toEqual(['d3']);
  });

  test('a swipe over the board scrolls the page and plays nothing', async ({ page, show }) => {
    const board = await show('<flip-five variant="five"></flip-five><p style="height:200vh"></p>');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...ys) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: ys.map((y) => ({ x: 160, y })),
      });
    await touch('touchStart', 380);
    for (const y of [340, 280, 200]) await touch('touchMove', y);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await movesOf(board)).toEqual([]);
  });
});
