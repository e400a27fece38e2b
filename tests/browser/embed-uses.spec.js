import { embedSnippets } from '../../web/element/snippet.js';
import { cell, expect, expectAccessible, gameState } from './support.js';
import {
  button,
  eventsOf,
  expectComputerToReply,
  movesOf,
  set,
  test,
  untilVisitorsTurn,
} from './support-element.js';
import { pageWith } from './support-host.js';

test('the examples page: every example works', async ({ page }) => {
  await page.goto('examples/index.html');
  const example = (id) => page.locator(`#${id} flip-five`);
  await expect(page.getByRole('grid')).toHaveCount(5);
  await expectComputerToReply(example('play'));

  await cell(example('puzzle'), 'g6').click();
  await untilVisitorsTurn(example('puzzle'));
  expect((await gameState(example('puzzle'))).status).toContain('Keep going');

  await button(example('replay'), 'Next move').click();
  await expect(example('replay').locator('[part=comment]')).toHaveText(
    'Black starts in the centre.',
  );
  await expect(cell(example('diagram'), 'f6')).toHaveAccessibleName('f6, empty, B');
  await cell(example('script-and-style'), 'c3').click();
  await expect(page.locator('output')).toHaveText('c3');
  await expectComputerToReply(page.frameLocator('iframe').locator('flip-five'));
  await page.locator('iframe').evaluate((frame) => frame.remove());
  await expectAccessible(page);
});

test('a replay follows comments and variations, and markup stays text', async ({ page, show }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const board = await show(`<flip-five record="(;GM[4]SZ[15]PB[${markup}]EV[${markup}]
    ;B[hh]C[${markup}](;W[hg];B[ig])(;W[ii]C[Sideline]LB[aa:X];B[jj])(;W[ii];B[kk]))"></flip-five>`);
  const comment = board.locator('[part=comment]');
  await expect(board.locator('[part=player]').first()).toHaveText(markup);
  await button(board, 'Next move').click();
  await expect(comment).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);

  await button(board, 'B i7').click();
  await expect(comment).toContainText('Sideline');
  await expect(cell(board, 'a15')).toHaveAccessibleName('a15, empty, X');
  await expect(button(board, 'B k5')).toBeVisible();
  await page.keyboard.press('End');
  expect(await movesOf(board)).toEqual(['h8', 'i7', 'j6']);
  await cell(board, 'a1').click();
  await button(board, 'Main line').click();
  await button(board, 'Last move').click();
  expect(await movesOf(board)).toEqual(['h8', 'h9', 'i9']);
});

test('a record with an illegal move shows its legal part, marked as such', async ({
  page,
  show,
}) => {
  const board = await show(
    '<flip-five record="f5 d6 a1 c3" variant="othello" start-at="2"></flip-five>',
  );
  await expect(board.locator('[part=comment]')).toContainText(/Only the legal part.*a1/);
  expect((await gameState(board)).line).toEqual(['f5', 'd6']);
  expect(await eventsOf(page, 'error')).toHaveLength(1);
});

test('a puzzle refuses a wrong move, accepts either right one and defends', async ({
  page,
  show,
}) => {
  const board = await show(
    '<flip-five mode="puzzle" variant="five" moves="c4 c6 d4 d6 e4 e6"></flip-five>',
  );
  const attempt = async (move) => {
    await cell(board, move).click();
    await untilVisitorsTurn(board);
    return gameState(board);
  };
  expect((await gameState(board)).status).toBe('Find the best move for Black');
  expect(await attempt('h1')).toMatchObject({ ply: 6, status: 'h1 is not it. Try another move' });
  expect(await attempt('f4')).toMatchObject({
    ply: 8,
    status: expect.stringContaining('Keep going'),
  });
  await button(board, 'Show the move').click();
  await board.getByRole('gridcell', { name: /^[bg]4, empty, Best move/ }).click();
  await expect(board.locator('[part=status]')).toContainText('Solved');

  await button(board, 'Start again').click();
  await set(board, { goal: 1 });
  expect(await attempt('b4')).toMatchObject({ ply: 7, status: 'Solved' });
  const tries = (await eventsOf(page, 'judged')).map(({ correct }) => correct);
  expect(tries).toEqual([false, true, true, true]);
  expect(await eventsOf(page, 'solved')).toHaveLength(2);
});

test('a puzzle accepts the move that it showed, even if the judge would not', async ({
  page,
  show,
}) => {
  const board = await show('<flip-five mode="puzzle" goal="1" moves="f5 d6"></flip-five>');
  await page.evaluate(async () => {
    const engine = await (await import('/flipfive.js')).sharedEngine();
    const judge = engine.judge.bind(engine);
    engine.judge = async (...args) => ({ ...(await judge(...args)), verdict: 'mistake' });
  });
  await button(board, 'Show the move').click();
  await board.getByRole('gridcell', { name: /Best move/ }).click();
  await expect(board.locator('[part=status]')).toContainText('Solved');
});

test('a puzzle is solved even if the defence has the last move', async ({ page, show }) => {
  const board = await show(
    '<flip-five mode="puzzle" variant="row:3x3:3" moves="b2 a3 c3 a1 a2 c2 b3"></flip-five>',
  );
  await cell(board, 'b1').click();
  await untilVisitorsTurn(board);
  expect(await gameState(board)).toMatchObject({ result: { winner: null }, status: 'Solved' });
  expect(await eventsOf(page, 'solved')).toHaveLength(1);
});

test('a diagram stands still, and becomes a game when asked', async ({ show }) => {
  const board = await show('<flip-five mode="diagram" moves="f5" level="1" numbers></flip-five>');
  await expect(cell(board, 'f5')).toHaveAccessibleName('f5, black, move 1, last move');
  await cell(board, 'd6').click();
  expect(await gameState(board)).toMatchObject({ moves: ['f5'], thinking: false });
  await expect(board.getByRole('button')).toHaveCount(0);
  await set(board, { mode: 'play' });
  await untilVisitorsTurn(board);
  expect(await movesOf(board)).toEqual(['f5', expect.any(String)]);
});

test('a bad attribute is named and fires error; putting it right loses nothing', async ({
  page,
  show,
}) => {
  const board = await show('<flip-five></flip-five>');
  await cell(board, 'f5').click();
  const cases = [
    ['variant', '<b>chess</b>', 'unknown variant "<b>chess</b>"'],
    ['variant', 'row:27x3:3', 'from 3 to 26'],
    ['position', 'XO', 'only 2'],
    ['moves', 'f5 f5', 'move 2'],
    ['moves', 'f5'.repeat(500_000), 'moves is longer than'],
    ...['0', '11', '2.5', 'NaN', '4294967299', 'hard'].map((level) => [
      'level',
      level,
      `1 to 10, but it is "${level}"`,
    ]),
    ['color', 'red', 'color must be one of black, white'],
    ['mode', 'watch', 'mode must be one of'],
    ['controls', 'some', 'controls must be one of'],
    ['start-at', '3', 'start-at must be at most 0'],
    ['marks', 'z9', 'a point on the board, but it is "z9"'],
    ['record', '(;GM[4]SZ[99])', '99'],
    ['src', 'http://', 'src must be a URL'],
  ];
  for (const [name, value, message] of cases) {
    await board.evaluate((board, pair) => board.setAttribute(...pair), [name, value]);
    await expect(board.locator('[role=alert]')).toContainText(message);
    await board.evaluate((board, name) => board.removeAttribute(name), name);
    expect(await movesOf(board)).toEqual(['f5']);
  }
  expect((await eventsOf(page, 'error')).map(({ code }) => code)).toEqual(cases.map(() => 'input'));
  await cell(board, 'd6').click();
  expect(await movesOf(board)).toEqual(['f5', 'd6']);
});

test('ready waits until a bad attribute is put right', async ({ page, show }) => {
  const board = await show('<flip-five level="hard"></flip-five>');
  await expect.poll(() => gameState(board)).not.toBeNull();
  expect(await eventsOf(page, 'ready')).toEqual([]);
  await set(board, { level: 1 });
  await expect.poll(() => eventsOf(page, 'ready')).toHaveLength(1);
});

test('both snippets show the game, and the script form holds its space', async ({ page, host }) => {
  const settings = { variant: 'five', moves: ['d4', 'e5'], numbers: true, lang: 'en"><img src=x>' };
  const { script, iframe } = embedSnippets(`${host.origin}/`, settings);
  const late = [];
  host.intercept = (path, response) => path === '/flipfive.js' && late.push(response);
  host.page = pageWith(`${script}<p id="after">after</p>`, null);
  await page.goto(host.origin, { waitUntil: 'commit' });
  const before = await page.locator('#after').boundingBox();
  await expect.poll(() => late.length).toBe(1);
  host.intercept = undefined;
  late[0].writeHead(302, { Location: '/flipfive.js?now' }).end();
  await expect(cell(page, 'e5')).toHaveAccessibleName('e5, white, move 2, last move');
  expect(await page.locator('#after').boundingBox()).toEqual(before);
  await expect(page.locator('img')).toHaveCount(0);

  host.page = pageWith(iframe, null);
  await page.reload();
  const frame = page.frameLocator('iframe');
  await expect(cell(frame, 'e5')).toHaveAccessibleName('e5, white, move 2, last move');
  expect(await frame.locator('html').evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);
});

test('the iframe page reads records only from its own site', async ({ page, host, newHost }) => {
  const other = await newHost();
  await page.goto(`${host.origin}/embed.html#src=${other.origin}/examples/lesson.sgf`);
  await expect(page.locator('main')).toContainText('src must be a file on the same site');
  await page.goto(`${host.origin}/embed.html#src=examples/lesson.sgf`);
  await expect(page.locator('[part=comment]')).toContainText('Two open threes');
  expect(other.requests).toEqual([]);
});

test('a record that never ends is given up at the limit', async ({ page, host }) => {
  const mebibyte = Buffer.alloc(2 ** 20, ' ');
  host.intercept = (path, response) => {
    if (path !== '/endless.sgf') return false;
    response.on('drain', () => response.write(mebibyte)).write(mebibyte);
    return true;
  };
  await page.goto(`${host.origin}/embed.html#src=endless.sgf`);
  await expect(page.getByRole('alert')).toContainText('larger than 64 MiB');
});
