import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from 'flipfive';

test('an Othello move is checked, played and taken back', async () => {
  const game = await createGame('othello');
  const start = game.position;
  assert.equal(start, `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`);
  assert.deepEqual(game.check('D3'), { legal: true, flips: ['d4'] });
  assert.deepEqual(game.check({ row: 2, col: 3 }), { legal: true, flips: ['d4'] });
  game.play({ row: 2, col: 3 });
  assert.deepEqual([game.moves, game.turn, game.result], [['d3'], 'white', null]);
  assert.deepEqual(game.legalMoves(), ['c3', 'e3', 'c5']);
  assert.deepEqual([game.undo(), game.undo(), game.position], ['d3', null, start]);
});

test('each refusal has its reason, and changes nothing', async () => {
  const cases = [
    ['othello', '', 'i1', 'off-board'],
    ['othello', '', 'd4', 'occupied'],
    ['othello', '', 'a1', 'no-flips'],
    ['renju', 'f8a1g8a3h9a5h10a7', 'h8', 'forbidden'],
    ['row:3x3:3', 'a1a2b1b2c1', 'c2', 'game-over'],
  ];
  for (const [variant, moves, point, reason] of cases) {
    const game = await createGame(variant, { moves });
    const before = [game.position, game.moves];
    assert.deepEqual(game.check(point), { legal: false, reason });
    assert.throws(() => game.play(point), { code: 'illegal-move', reason });
    assert.deepEqual([game.position, game.moves], before);
  }
});

test('results, passes and forbidden points', async () => {
  const wipeOut = await createGame('othello', { moves: 'e6f4e3f6g5d6e7f5c5' });
  assert.deepEqual(wipeOut.result, { winner: 'black', discs: { black: 13, white: 0 } });
  const row = await createGame('row:4x3:3', { moves: ['a1', 'a2', 'c1', 'b2', 'b1'] });
  assert.deepEqual(row.result, { winner: 'black', line: ['a1', 'b1', 'c1'] });
  const pass = await createGame('othello', { moves: 'd3c3b3b2f5a3a1c1' });
  assert.deepEqual([pass.passed, pass.turn, pass.sides.at(-1)], [true, 'white', 'white']);
  const renju = await createGame('renju', { moves: 'f8a1g8a3h9a5h10a7' });
  assert.deepEqual(renju.forbiddenPoints(), ['h8']);
  assert.equal((await createGame('row:3x3:3', { position: 'XOXXO-OXO X' })).dead, true);
});

test('numbers that are no row or column are off the board', async () => {
  const game = await createGame('five');
  for (const row of [Number.NaN, 0.5, -1, 8, 2 ** 32, 2 ** 32 + 1, Number.POSITIVE_INFINITY]) {
    assert.equal(game.check({ row, col: 0 }).reason, 'off-board');
    assert.equal(game.check({ row: 0, col: row }).reason, 'off-board');
  }
});

test('bad arguments name their cause, and the next call works', async () => {
  const game = await createGame('five');
  for (const point of [null, undefined, 3, {}, { row: '1', col: 1 }, 'a'.repeat(1e6)]) {
    assert.throws(() => game.play(point), { code: 'input', message: /^a point/ });
  }
  assert.throws(() => game.clone(1), /ply must be/);
  const cases = [
    [['chess'], /unknown variant "chess"/],
    [[8], /variant must be a string/],
    [['five', null], /options must be/],
    [['five', { move: 'a1' }], /unknown option "move"/],
    [['five', { position: 'X O' }], /64 cells/],
    [['five', { position: '-'.repeat(1e7) }], /longer than/],
    [['five', { moves: 'a1 a1' }], /move 2, "a1", is occupied/],
    [['five', { moves: ['a1', 'a1'] }], /move 2: "a1" is occupied/],
    [['five', { moves: 7 }], /moves must be/],
  ];
  for (const [args, message] of cases) await assert.rejects(createGame(...args), message);
  assert.equal(game.check('a1').legal, true);
});

test('copies and move lists are independent of their game', async () => {
  const game = await createGame('gomoku', { moves: 'h8 h9' });
  game.moves.push('a1');
  const copy = game.clone(1);
  copy.play('a2');
  assert.deepEqual([game.moves, copy.moves].map(String), ['h8,h9', 'h8,a2']);
});

test('a game outlives a hundred thousand others, which need no freeing', async () => {
  const first = await createGame('othello', { moves: 'f5d6' });
  first.play('c3');
  const { position } = first;
  for (let i = 0; i < 100_000; i++) first.clone(1).check('a1');
  assert.equal(first.position, position);
  assert.equal(first.undo(), 'c3');
});
