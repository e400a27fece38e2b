import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { readGames } from 'flipfive';

const program = process.env.FLIPFIVE_ENGINE ?? 'build/sanitize/flipfive-engine';
const PGN = 'tests/fuzz/seeds/pgn/othello.pgn';

function run(args, input = '') {
  const { stdout, stderr, status, error } = spawnSync(program, args, { input, encoding: 'utf8' });
  assert.ifError(error);
  return { stdout, stderr, status };
}

test('convert writes every game, or the one asked for', async () => {
  const games = await readGames(run(['convert', PGN, '--to', 'ggf']).stdout);
  assert.deepEqual(
    games.map(({ format, white }) => [format, white]),
    [
      ['ggf', '小林'],
      ['ggf', ''],
    ],
  );
  assert.deepEqual(run(['convert', PGN, '--to', 'moves', '--game', '2']), {
    stdout: 'f5f6d3g5h5h4f7h6e7\n',
    stderr: '',
    status: 0,
  });
});

test('convert keeps the legal moves, names the illegal one and fails', () => {
  const args = ['convert', '-', '--variant', 'othello', '--to', 'moves'];
  const { stdout, stderr, status } = run(args, 'f5d6a1\nf5f6\n');
  assert.deepEqual([stdout, status], ['f5d6\nf5f6\n', 1]);
  assert.match(stderr, /game 1: move 3 \(a1\) flips no disc/);
});

test('convert says what is wrong with its input', () => {
  for (const [args, input, message] of [
    [['-'], 'h8i9', /gomoku, gomoku-standard, renju \(use --variant\)/],
    [['-'], '', /nothing to read/],
    [['missing.pgn'], '', /cannot read missing.pgn/],
    [[PGN, '--to', 'psq'], '', /psq cannot hold a game of othello/],
    [[PGN, '--game', '3'], '', /there is no game 3/],
  ]) {
    const { stdout, stderr, status } = run(['convert', ...args], input);
    assert.deepEqual([stdout, status], ['', 1]);
    assert.match(stderr, message);
  }
});

test('review finds the losing move, in a table or as a comment', async () => {
  const review = (...flags) => run(['review', '-', '--variant', 'row:3x3:3', ...flags], 'b2 b1 a1');
  assert.match(review().stdout, /^2\twhite\tb1\tblunder\t.*\tloss in \d+\t[ac][13]$/m);
  const [game] = await readGames(review('--annotate').stdout);
  assert.match(game.comments[0], /^accuracy: black \d+%, white \d+%$/);
  assert.match(game.comments[2], /^blunder, loss in \d+; best was [ac][13]/);
});
