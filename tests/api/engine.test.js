import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { createEngine, createGame } from 'flipfive';

const engine = await createEngine();
after(() => engine.close());

async function playOut(variant, seed, plies = Number.POSITIVE_INFINITY) {
  const game = await createGame(variant);
  while (!game.result && game.moves.length < plies) {
    game.play(
      (await engine.search(game, { level: 1 + ((seed + game.moves.length) % 4), seed })).move,
    );
  }
  return game;
}

test('a search reports its move, score, line and progress', async () => {
  const game = await createGame('othello', { moves: 'f5d6' });
  const depths = [];
  const result = await engine.search(game, {
    depth: 5,
    onProgress: ({ depth }) => depths.push(depth),
  });
  assert.deepEqual([result.score.kind, result.depth, result.line[0]], ['estimate', 5, result.move]);
  assert.deepEqual(depths, [1, 2, 3, 4, 5]);
  for (const move of result.line) game.play(move);
});

test('the exact values of all moves agree with playing the best line out', async () => {
  const game = await playOut('othello', 1, 47);
  const { lines, score, line } = await engine.search(game, { exact: true, lines: 'all' });
  assert.deepEqual(lines.map(({ move }) => move).sort(), game.legalMoves().sort());
  assert.ok(lines.every((each) => each.score.kind === 'exact' && each.score.value <= score.value));
  const mover = game.turn;
  game.play(line[0]);
  while (!game.result) game.play((await engine.search(game, { exact: true })).move);
  const { black, white } = game.result.discs;
  const lead = black - white + Math.sign(black - white) * (64 - black - white);
  assert.equal(score.value, mover === 'black' ? lead : 0 - lead);
});

test('wins and draws are proved', async () => {
  const draw = await engine.search(await createGame('row:3x3:3'), { exact: true });
  assert.deepEqual([draw.score, draw.chance], [{ kind: 'exact', value: 0 }, 0.5]);
  const win = await engine.hint(await createGame('gomoku', { moves: 'f8a1g8a3h8a5' }));
  assert.deepEqual(
    [win.score, win.reasons[0]],
    [
      { kind: 'win', value: 3 },
      { code: 'wins-in', count: 2 },
    ],
  );
});

test('seeded games of every variant end legally and repeat', async () => {
  const variants = [
    'othello',
    'five',
    'gomoku',
    'gomoku-standard',
    'renju',
    'row:3x3:3',
    'row:7x4:4',
    'row:26x26:5',
  ];
  const games = Number(process.env.FLIPFIVE_SOAK_GAMES ?? variants.length);
  for (let seed = 0; seed < games; seed++) {
    const variant = variants[seed % variants.length];
    const game = await playOut(variant, seed);
    assert.deepEqual((await playOut(variant, seed, 10)).moves, game.moves.slice(0, 10));
  }
  assert.deepEqual(
    await engine.opening('othello', { seed: 1 }),
    await engine.opening('othello', { seed: 1 }),
  );
});

test('a review has an entry per move, and a move can be judged again', async () => {
  const game = await createGame('row:3x3:3', { moves: 'b2 b1 a1 c3 b3' });
  const done = [];
  const review = await engine.review(game, { onProgress: (progress) => done.push(progress.done) });
  assert.deepEqual([review.map(({ move }) => move), done], [game.moves, [1, 2, 3, 4, 5]]);
  assert.deepEqual([review[1].verdict, review[4].verdict], ['blunder', 'missed-win']);
  assert.ok(review.accuracy.white < 80);
  assert.equal((await engine.judge(game.clone(4), review[4].best.move)).verdict, 'best');
  assert.deepEqual((await engine.review(game.clone(0))).accuracy, { black: null, white: null });
});

test('an endless search is stopped, running or queued, and the next one answers', async () => {
  for (const variant of ['othello', 'gomoku']) {
    const game = await createGame(variant);
    const stop = new AbortController();
    const options = { exact: true, signal: stop.signal };
    const running = engine.search(game, { ...options, onProgress: () => stop.abort() });
    const queued = engine.search(game, options);
    const next = engine.search(game, { depth: 1 });
    await Promise.all(
      [running, queued].map((call) => assert.rejects(call, { name: 'AbortError' })),
    );
    assert.equal((await next).depth, 1);
    await assert.rejects(engine.search(game, options), { name: 'AbortError' });
  }
});

test('a search is of the game as it stood at the call', async () => {
  const game = await createGame('othello');
  const firstMoves = game.legalMoves();
  const search = engine.search(game, { depth: 2 });
  game.play('f5');
  assert.ok(firstMoves.includes((await search).move));
});

test('bad options name their cause, and the next call works', async () => {
  const game = await createGame('othello');
  for (const name of ['timeMs', 'depth', 'nodes', 'level', 'seed', 'lines']) {
    for (const value of [Number.NaN, -1, '5', Number.POSITIVE_INFINITY]) {
      await assert.rejects(engine.search(game, { [name]: value }), {
        code: 'input',
        message: RegExp(`^${name} must`),
      });
    }
  }
  const cases = [
    [{ depth: 2 ** 32 + 1 }, /depth must/],
    [{ level: 2.5 }, /level must/],
    [{ time: 5 }, /unknown option "time"/],
    [{ exact: 'yes' }, /exact must/],
    [{ moves: ['a1'] }, /flips no disc/],
    [{ moves: ['d3', 'D3'] }, /twice/],
    [{ signal: {} }, /AbortSignal/],
    [{ depth: 3, onProgress: () => assert.fail('mine') }, /mine/],
  ];
  for (const [options, message] of cases)
    await assert.rejects(engine.search(game, options), message);
  await assert.rejects(engine.search({ variant: 'othello' }), /one from createGame/);
  await assert.rejects(
    engine.search(await createGame('row:3x3:3', { moves: 'a1a2b1b2c1' })),
    /over/,
  );
  assert.equal((await engine.search(game, { nodes: 2 ** 32 + 1, depth: 4 })).depth, 4);
});

test('closing rejects what is unfinished and what comes later', async () => {
  const closing = await createEngine();
  const game = await createGame('othello');
  const search = closing.search(game, { exact: true, onProgress: () => closing.close() });
  await assert.rejects(search, { code: 'closed' });
  await assert.rejects(closing.hint(game), { code: 'closed' });
});

test('an engine left open does not keep Node alive', () => {
  const script = `import { createEngine, createGame } from 'flipfive';
    console.log((await (await createEngine()).search(await createGame('five'), { depth: 2 })).depth);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    timeout: 60_000,
  });
  assert.equal(output.toString(), '2\n');
});
