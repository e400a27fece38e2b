import { cell, expect, gameState } from './support.js';
import {
  button,
  eventsOf,
  expectComputerToReply,
  movesOf,
  playToTheEnd,
  set,
  test,
  untilVisitorsTurn,
} from './support-element.js';

/** While `window.held` is a list, the computer's finished moves wait in it instead of arriving. */
function holdReplies() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
  Object.defineProperty(Worker.prototype, 'onmessage', {
    set(receive) {
      set.call(this, (event) => {
        if (window.held && event.data.value?.move) window.held.push(() => receive(event));
        else receive(event);
      });
    },
  });
}

for (const variant of ['othello', 'five']) {
  test(`a whole game of ${variant} against the computer`, async ({ page, show }) => {
    const board = await show(`<flip-five variant="${variant}" level="2"></flip-five>`);
    const { result, moves } = await playToTheEnd(board);
    const played = await eventsOf(page, 'move');
    expect(played.map(({ move }) => move)).toEqual(moves);
    for (const { side, by } of played) expect(by).toBe(side === 'black' ? 'visitor' : 'computer');
    expect(await eventsOf(page, 'gameover')).toEqual([{ type: 'gameover', ...result }]);
  });
}

test('the visitor may play White; undo and redo step by whole turns', async ({ show }) => {
  const board = await show('<flip-five variant="five" level="1" color="white"></flip-five>');
  await untilVisitorsTurn(board);
  await expect(button(board, 'Undo')).toBeDisabled();
  const [reply] = (await gameState(board)).legal;
  await cell(board, reply).click();
  await untilVisitorsTurn(board);
  const moves = await movesOf(board);
  expect(moves).toHaveLength(3);
  await button(board, 'Undo').click();
  expect(await gameState(board)).toMatchObject({ ply: 1, thinking: false, status: 'Your move' });
  await button(board, 'Redo').click();
  expect(await movesOf(board)).toEqual(moves);

  await button(board, 'Undo').click();
  await cell(board, reply).click();
  await untilVisitorsTurn(board);
  expect(await movesOf(board)).toHaveLength(3);
});

test('no stale move lands, however late the game changes', async ({ page, show }) => {
  await page.addInitScript(holdReplies);
  const board = await show('<flip-five level="1"></flip-five>');
  const changes = {
    undo: (board) => board.undo(),
    newGame: (board) => board.newGame(),
    resign: (board) => board.resign(),
    variant: (board) => board.setAttribute('variant', 'five'),
    load: (board) => void board.load({ moves: 'f5 d6' }),
    color: (board) => board.setAttribute('color', 'white'),
    level: (board) => Object.assign(board, { level: null }),
    diagram: (board) => Object.assign(board, { mode: 'diagram' }),
  };
  for (const [name, change] of Object.entries(changes)) {
    await board.evaluate(async (board) => {
      Object.assign(board, { level: 1, color: null, mode: null });
      await board.load({ variant: 'othello' });
      window.held = [];
      board.play('d3');
    });
    await page.waitForFunction(() => window.held.length > 0);
    // The answer arrives in the very task that changes the game, just before the change.
    await page.evaluate(`window.held.pop()(); window.held = null;
      void (${change})(document.querySelector('flip-five'))`);
    await page.waitForTimeout(50);
    const byComputer = (await eventsOf(page, 'move')).filter(({ by }) => by === 'computer');
    expect(byComputer, name).toEqual([]);
  }
  await set(board, { mode: null });
  await untilVisitorsTurn(board);
  expect(await movesOf(board)).toHaveLength(2);
});

test('if the worker dies the game is kept, and Retry goes on', async ({
  page,
  show,
  allowedErrors,
}) => {
  allowedErrors.push(/out of luck/);
  await page.addInitScript(holdReplies);
  const board = await show('<flip-five level="1"></flip-five>');
  await page.evaluate(() => Object.assign(window, { held: [] }) && null);
  await cell(board, 'd3').click();
  await page.waitForFunction(() => window.held.length > 0);
  await cell(board, 'c3').click();
  await expect(board.locator('[part=notice]')).toHaveText('It is the computer’s turn');
  await page.workers()[0].evaluate(() => reportError(new Error('out of luck')));
  await expect(board.getByRole('alert')).toContainText('Your game is kept');
  expect(await eventsOf(page, 'error')).toMatchObject([{ code: 'worker' }]);
  expect(await movesOf(board)).toEqual(['d3']);

  await page.evaluate(() => delete window.held);
  await button(board, 'Retry').click();
  await untilVisitorsTurn(board);
  expect(await movesOf(board)).toHaveLength(2);
});

test('any file that fails to load is reported, and Retry fetches it again', async ({
  page,
  host,
  show,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  const faults = [
    [/rules-.*wasm/, 'answered 503'],
    [/engine-.*js/, 'engine-'],
    [/search-.*wasm/, '.wasm: the server answered 503'],
    [/worker-.*js/, 'worker'],
    [/othello-.*bin/, '.bin: the server answered 503'],
  ];
  let broken = faults[0][0];
  host.intercept = (path, response) => broken?.test(path) && response.writeHead(503).end();
  const board = await show('<flip-five level="1" color="white"></flip-five>');
  for (const [i, [, message]] of faults.entries()) {
    await expect(board.getByRole('alert')).toContainText(message);
    broken = faults[i + 1]?.[0];
    await button(board, 'Retry').click();
  }
  await untilVisitorsTurn(board);
  expect(await movesOf(board)).toHaveLength(1);
  expect(await eventsOf(page, 'error')).toHaveLength(faults.length);
});

test('damaged weights are reported', async ({ host, show }) => {
  host.intercept = (path, response) => path.endsWith('.bin') && response.end('not weights');
  const board = await show('<flip-five level="1"></flip-five>');
  await expect(expectComputerToReply(board)).rejects.toThrow('the weights are damaged');
  expect(await movesOf(board)).toEqual(['d3']);
});
