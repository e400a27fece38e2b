import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, FlipfiveError, formatsFor, readGames, writeGame } from 'flipfive';
import { jou, randomGames, wtb } from './records-samples.js';

const PGN = `[Event "Cup"]\n[Date "2024.05.01"]\n[Black "Ann"]\n[White "小林"]\n[Result "0-1"]
{Start} 1. f5 f6 {Diagonal} (1... d6 {Upright}) 2. e6 0-1`;

const readOne = async (...args) => (await readGames(...args))[0];

test('a record is a game with its details, comments and variations', async () => {
  const game = await readOne(PGN);
  assert.deepEqual(
    { ...game },
    {
      format: 'pgn',
      file: 0,
      number: 1,
      black: 'Ann',
      white: '小林',
      event: 'Cup',
      date: '2024-05-01',
      recordedResult: { winner: 'white' },
      error: null,
    },
  );
  assert.equal(game.position, (await createGame('othello', { moves: 'f5f6e6' })).position);
  assert.equal(game.result, null);
  assert.deepEqual(game.comments, ['Start', '', 'Diagonal', '']);
  assert.deepEqual(game.tree.children[0].children[1], {
    move: 'd6',
    side: 'white',
    comment: 'Upright',
    labels: [],
    children: [],
  });
});

test('comments and labels reach their own nodes, whatever characters they hold', async () => {
  const [game] = await readGames('(;GM[4]C[a\x1eb];B[hh];W[ii]LB[aa:1\x1f2][bb:]C[c\nd](;B[jj]))');
  assert.deepEqual(game.comments, ['a b', '', 'c\nd', '']);
  assert.deepEqual(game.tree.children[0].children[0].labels, [
    { point: 'a15', text: '1 2' },
    { point: 'b14', text: '' },
  ]);
});

test('playing on leaves the record as it was read', async () => {
  const game = await readOne('f5d6c3d3c4');
  for (let undone = 0; undone < 4; undone++) game.undo();
  game.play('f6');
  assert.equal(game.tree.children[0].children[0].move, 'd6');
  assert.equal(game.comments.length, 6);
});

test('text, bytes, views and blobs read alike', async () => {
  const bytes = new TextEncoder().encode(`xx${PGN}`).subarray(2);
  const inputs = [
    bytes,
    bytes.slice().buffer,
    new DataView(bytes.buffer, 2),
    new Blob([PGN]),
    Buffer.from(`\uFEFF${PGN}`, 'utf16le'),
  ];
  const games = await readGames(inputs);
  assert.deepEqual(
    games.map(({ file, white, moves }) => [file, white, moves.join('')]),
    inputs.map((_, file) => [file, '小林', 'f5f6e6']),
  );
});

test('a declared encoding is used and a false one does no harm', async () => {
  const sgf = (charset) => Buffer.from(`(;CA[${charset}]PB[\x94\x5C];B[hh])`, 'latin1');
  assert.equal((await readOne(sgf('Shift_JIS'))).black, '能');
  assert.deepEqual((await readOne(sgf('UTF-8'))).moves, ['h8']);
});

test('an illegal move leaves the legal part and the other games', async () => {
  const [faulty, whole] = await readGames('f5d6a1c3\nf5f6', { variant: 'othello' });
  assert.deepEqual(faulty.moves, ['f5', 'd6']);
  assert.deepEqual(faulty.error, {
    reason: 'no-flips',
    message: 'game 1: move 3 (a1) flips no disc',
    file: 0,
    game: 1,
    move: 3,
    point: 'a1',
    variants: [],
  });
  assert.equal(whole.error, null);
});

test('a list that fits several variants asks', async () => {
  await assert.rejects(readGames('h8i9', { prefer: 'othello' }), {
    code: 'input',
    reason: 'ambiguous',
    variants: ['gomoku', 'gomoku-standard', 'renju'],
  });
  assert.equal((await readOne('h8i9', { prefer: 'renju' })).variant, 'renju');
});

test('a long read lets other work in, and can be aborted', async () => {
  const files = [wtb(await randomGames('othello', 20), 20_000, 2), jou(['Zoé', 'Bo'])];
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const games = await readGames(files).finally(() => clearInterval(timer));
  assert.equal(games.length, 20_000);
  assert.deepEqual([games.at(-1).black, games.at(-1).white], ['Bo', 'Zoé']);
  assert.ok(ticks > 1);

  const stop = new AbortController();
  const reading = readGames(files, { signal: stop.signal, onProgress: () => stop.abort() });
  await assert.rejects(reading, { name: 'AbortError' });
});

test('every format reads back, whatever the names hold', async () => {
  const names = { black: '"Ann" \\ [1] {x} <b>', white: '1,2 (;B[hh]) 林😀' };
  for (const variant of ['othello', 'five', 'renju', 'row:26x3:4']) {
    const [game] = await randomGames(variant, 1);
    for (const format of await formatsFor(game)) {
      const copy = await readOne(await writeGame(game, { format, ...names }), { variant });
      assert.equal(copy.position, game.position);
      if (format === 'position') continue;
      assert.deepEqual(copy.moves, game.moves);
      if (format !== 'moves') assert.deepEqual({ black: copy.black, white: copy.white }, names);
    }
  }
});

test('writing follows the moves that the game has now', async () => {
  const game = await readOne(PGN);
  const moveText = async (options) => (await writeGame(game, options)).trim().split('\n').at(-1);
  assert.equal(await moveText(), '{Start} 1. f5 f6 {Diagonal} (1... d6 {Upright}) 2. e6 0-1');
  game.undo();
  game.play('c4');
  assert.equal(await moveText(), '{Start} 1. f5 f6 {Diagonal} 2. c4 *');
  const result = { winner: 'black', score: { black: 40, white: 24 } };
  assert.equal(
    await moveText({ comments: ['', 'a}b'], result }),
    '1. f5 {a｝b} 1... f6 {Diagonal} 2. c4 40-24',
  );
  assert.equal(game.comments[0], 'Start');
});

test('bad arguments are named, and the next call works', async () => {
  const game = await createGame('othello');
  const cases = [
    [() => readGames(42), /the input must be/],
    [() => readGames([null]), /the input must be/],
    [() => readGames([]), /nothing to read/],
    [() => readGames('hello'), /no game was found/],
    [() => readGames('f5', null), /the options must be/],
    [() => readGames('f5', { varient: 'five' }), /unknown option "varient"/],
    [() => readGames('f5', { variant: 'chess' }), /unknown variant "chess"/],
    [() => readGames('f5', { variant: '' }), /unknown variant/],
    [() => readGames('f5', { prefer: Number.NaN }), /prefer must be a string/],
    [() => readGames('f5', { signal: {} }), /signal must be/],
    [() => readGames(new Uint8Array(2 ** 26 + 1)), /larger than 64 MiB/],
    [() => readGames('林'.repeat(2 ** 25)), /larger than 64 MiB/],
    [() => readGames(`(;B[hh]${'('.repeat(1e6)}`), /nest more than 1000 deep/],
    [() => readGames('f5'.repeat(1e6)), /more than 250000 moves/],
    [() => writeGame({}), /the game must be/],
    [() => writeGame(game, { format: 'sgf' }), /sgf cannot hold a game of othello/],
    [() => writeGame(game, { format: 'png' }), /cannot write the format "png"/],
    [() => writeGame(game, { black: 1 }), /black must be a string/],
    [() => writeGame(game, { comments: 'x' }), /comments must be an array/],
    [() => writeGame(game, { result: 'won' }), /result.winner must be/],
    [() => writeGame(game, { result: { winner: null, score: { black: 2 ** 32 } } }), /0 to 64/],
  ];
  for (const [call, message] of cases) {
    await assert.rejects(call, (error) => {
      assert.ok(error instanceof FlipfiveError, error.stack);
      assert.match(error.message, message);
      return true;
    });
  }
  assert.equal((await readOne(PGN)).moves.length, 3);
});

test('the examples in docs/formats.md print what they say', async () => {
  const doc = readFileSync('docs/formats.md', 'utf8');
  const examples = [...doc.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length > 0);
  for (const code of examples) {
    const printed = [];
    const body = code.replace(/import (\{.*\}) from 'flipfive'/, 'const $1 = flipfive');
    const run = new (async () => {}).constructor('flipfive', 'console', body);
    await run(await import('flipfive'), {
      log: (...values) => printed.push(values.join(' ').trim()),
    });
    assert.deepEqual(
      printed,
      [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => said),
    );
  }
});

const collection = process.env.FLIPFIVE_RECORDS;

test('a folder of outside files opens, with results that agree with the board', {
  skip: !(collection && existsSync(collection)) && 'set FLIPFIVE_RECORDS to the folder',
}, async () => {
  const paths = readdirSync(collection, { recursive: true });
  for (const path of paths.filter((name) => /\.(ggf|obf|pgn|psq|sgf|txt|wtb)$/i.test(name))) {
    for (const game of await readGames(readFileSync(`${collection}/${path}`))) {
      const where = `${path}, game ${game.number}`;
      // A tournament game may end with the illegal move that lost it.
      if (game.error) assert.ok(game.format === 'psq' && game.recordedResult, where);
      if (game.result) assert.equal(game.recordedResult.winner, game.result.winner, where);
    }
  }
});
