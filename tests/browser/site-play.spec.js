import {
  announcements,
  boardOf,
  button,
  expectMoves,
  expectSaved,
  field,
  play,
  stateOf,
  visit,
  visitorsTurn,
} from './site-support.js';
import { cell, expect, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

async function playToTheEnd(page) {
  for (let state = await visitorsTurn(page); !state.result; state = await visitorsTurn(page)) {
    await play(page, state.legal[0]);
  }
  return stateOf(page);
}

test('opens on Othello against a gentle level; a whole game, then a rematch', async ({ page }) => {
  await visit(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(field(page, 'Opponent')).toHaveValue('2');
  expect(await stateOf(page)).toMatchObject({ variant: 'othello', status: 'Your move' });

  const { result, moves } = await playToTheEnd(page);
  const outcome = { black: 'You won', white: 'You lost' }[result.winner] ?? 'Draw';
  await expect(page.locator('.outcome')).toContainText(outcome);

  await button(page, 'Rematch').click();
  await expect(page.getByRole('radio', { name: 'White' })).toBeChecked();
  const rematch = await visitorsTurn(page);
  expect(rematch.moves).toHaveLength(1);
  await expectSaved(page, [moves.join(' '), rematch.moves[0]]);
});

test('a whole game of five in a row against the computer', async ({ page }) => {
  await visit(page);
  await field(page, 'Game').selectOption('Five in a row');
  await field(page, 'Opponent').selectOption('5');
  const { variant, result } = await playToTheEnd(page);
  expect(variant).toBe('five');
  await expect(cell(boardOf(page), result.line[0])).toHaveAccessibleName(/winning line/);
});

test('two players on a custom board, with undo, redo and resignation', async ({ page }) => {
  await visit(page);
  await field(page, 'Opponent').selectOption('Two players');
  await field(page, 'Game').selectOption('Custom size…');
  await field(page, 'Width').selectOption('4');
  await field(page, 'Height').selectOption('3');
  expect((await stateOf(page)).variant).toBe('row:4x3:4');

  await play(page, 'a1', 'b2', 'b1');
  await button(page, 'Undo').click();
  await expectMoves(page, ['a1', 'b2']);
  await button(page, 'Redo').click();
  await button(page, 'Resign').click();
  await expect(page.locator('.outcome')).toContainText('Black wins');
  await button(page, 'Undo').click();
  await play(page, 'c2');
  await expectSaved(page, ['a1 b2 b1 c2']);
});

test('the size fields stay while they spell a game that has a name', async ({ page }) => {
  await visit(page, '#variant=row:8x8:4');
  await field(page, 'In a row').selectOption('5');
  expect((await stateOf(page)).variant).toBe('five');
  await expect(field(page, 'Width')).toHaveValue('8');
});

test('a hint marks a move and says why', async ({ page }) => {
  await visit(page, '#variant=five&moves=a1h8b1h6c1h4d1');
  await button(page, 'Hint').click();
  await expect(page.locator('#hint')).toContainText('e1 blocks a four');
  await expect(announcements(page)).toContainText('e1 blocks a four');
  await expect(cell(boardOf(page), 'e1')).toHaveAccessibleName(/Hint/);
  await play(page, 'e1');
  await expect(page.locator('#hint')).toBeHidden();
});

test('a balanced opening starts the game some moves in', async ({ page }) => {
  await visit(page);
  await page.getByRole('switch', { name: 'Balanced random opening' }).check();
  await expect.poll(async () => (await stateOf(page)).ply).toBeGreaterThan(1);
  const { legal, ply } = await visitorsTurn(page);
  await play(page, legal[0]);
  expect((await stateOf(page)).moves[ply]).toBe(legal[0]);
});

test('no stale move lands after undo, a new game or another game', async ({ page }) => {
  await visit(page);
  await field(page, 'Opponent').selectOption('10');
  const interruptions = [
    () => button(page, 'Undo').click(),
    () => button(page, 'New game').click(),
    () => field(page, 'Game').selectOption('Five in a row'),
  ];
  for (const interrupt of interruptions) {
    await play(page, 'd3');
    await interrupt();
    // The hint queues behind the search that was stopped.
    await button(page, 'Hint').click();
    await expect(page.locator('#hint')).toBeVisible();
    await expectMoves(page, []);
  }
});

test('weights that fail to load are reported, and a retry goes on', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  await page.route('**/*.bin', (route) => route.abort());
  await visit(page);
  await button(page, 'Hint').click();
  await expect(page.locator('#panel .problem')).toContainText('The engine stopped');
  await page.unroute('**/*.bin');
  await button(page, 'Retry').click();
  await expect(page.locator('#hint')).toBeVisible();
});

test('each lesson is a live board on which its text comes true', async ({ page }) => {
  await visit(page);
  await button(page, 'How to play').click();
  const dialog = page.getByRole('dialog');
  const lessons = [
    ['Othello', 'Corners are safe', 'a1', /flips b2/],
    ['Othello', 'Most discs wins', 'c5', /Black wins 13/],
    ['Gomoku', 'Make a line', 'f4', /Black wins/],
    ['Standard Gomoku', 'Exactly five', 'h8', /Black h8$/],
    ['Renju', 'forbidden points', 'h8', /forbidden/],
  ];
  for (const [game, title, point, heard] of lessons) {
    await field(dialog, 'Game').selectOption(game);
    const lesson = dialog.locator('.lesson', { hasText: title });
    await expect(lesson.locator('.stack p')).toContainText(point);
    await cell(lesson, point).click();
    await expect(lesson.locator('[role=log]')).toContainText(heard);
  }
  await expectMoves(page, []);
});
