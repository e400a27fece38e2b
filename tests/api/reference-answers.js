// Checks the built package against answers from other programs, which the project does not contain:
//   node tests/api/reference-answers.js FOLDER
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createEngine, createGame } from 'flipfive';

const lines = (file) =>
  readFileSync(join(process.argv[2], file), 'utf8').split('\n').filter(Boolean);
const rows = (file) =>
  lines(file)
    .slice(1)
    .map((line) => line.split('\t'));
const points = (text) => text.match(/[a-z]\d+/g) ?? [];

test('whole Othello games', async () => {
  for (const [moves, black, white, passes] of rows('othello-games.tsv')) {
    const { result, sides } = await createGame('othello', { moves });
    assert.deepEqual(result.discs, { black: Number(black), white: Number(white) });
    assert.equal(sides.filter((side, ply) => side === sides[ply - 1]).length, Number(passes));
  }
});

test('forbidden points in Renju', async () => {
  const { points: names } = await createGame('renju');
  for (const [moves, forbidden] of rows('renju-forbidden.tsv')) {
    const stones = new Map(points(moves).map((name, ply) => [name, 'XO'[ply % 2]]));
    const position = `${names.map((name) => stones.get(name) ?? '-').join('')} X`;
    const game = await createGame('renju', { position });
    assert.deepEqual(game.forbiddenPoints().sort(), points(forbidden).sort(), moves);
  }
});

test('the value of every move in Othello endings', async () => {
  const engine = await createEngine();
  for (const line of lines('endgames.obf')) {
    const [position, ...answers] = line
      .split(';')
      .map((part) => part.trim())
      .filter(Boolean);
    const expected = answers
      .map((answer) => answer.toLowerCase().split(':'))
      .map(([move, value]) => `${move} exact ${Number(value)}`);
    const result = await engine.search(await createGame('othello', { position }), {
      exact: true,
      lines: 'all',
    });
    const found = result.lines.map(({ move, score }) => `${move} ${score.kind} ${score.value}`);
    assert.deepEqual(found.sort(), expected.sort(), position);
  }
  engine.close();
});
