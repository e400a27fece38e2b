import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { createEngine, createGame } from 'flipfive';

const program = process.env.FLIPFIVE_ENGINE ?? 'build/sanitize/flipfive-engine';

function run(args, input = '') {
  const { stdout, stderr, status, error } = spawnSync(program, args, { input, encoding: 'utf8' });
  assert.ifError(error);
  return { stdout, stderr, status };
}

test('the native and WebAssembly builds search the same nodes', async () => {
  const lines = run(['bench', '--rounds', '1']).stdout.trim().split('\n');
  const engine = await createEngine();
  let signature = 0;
  for (const [variant, moves, depth, nodes] of lines.slice(0, -2).map((line) => line.split('\t'))) {
    const game = await createGame(variant, { moves });
    const result = await engine.search(game, { depth: Number(depth), seed: 1 });
    assert.equal(result.nodes, Number(nodes), `${variant} after ${moves}`);
    signature += result.nodes;
  }
  engine.close();
  assert.equal(lines.at(-1), `signature ${signature}`);
  // Only a change to strength, which a match must support, may move this.
  assert.equal(signature, 214_914);
});

test('solve reads problems as people save them', () => {
  const { stdout } = run(
    ['solve', '--variant', 'row:3x3:3', '-'],
    '\uFEFFXX-OO---- X; note\r\n\r\nb2 a1\r\n',
  );
  assert.match(stdout, /^c3\twin in 1\tc3\n.*\n..\texact \+0\t/);
});

test('a match against an engine by each protocol', () => {
  const players = {
    othello: `--gtp '${program} gtp --depth 3'`,
    gomoku: `--gomocup '${program} gomocup --depth 3' --time 60000`,
  };
  for (const [variant, second] of Object.entries(players)) {
    const args = [
      '--variant',
      variant,
      '--first',
      '--level 1',
      '--second',
      second,
      '--openings',
      '-',
    ];
    const { stdout } = run(['match', ...args], 'f5f6\n');
    assert.match(stdout, /0 forfeits\n.*0 forfeits\n0\.0% \(\+0 =0 -2\)/);
  }
});

test('bad input is named, and fails', () => {
  const cases = [
    [['solve', '--variant', 'go'], /unknown variant "go"/],
    [['solve', '--moves', 'f5f5'], /move 2, "f5", is occupied/],
    [['solve', '--weights', 'LICENSE'], /not a Flipfive weights file/],
    [['solve', 'missing.obf'], /cannot read missing.obf/],
    [['solve', '--time', 'nan'], /--time/],
    [['perft', '0'], /depth/],
    [['match', '--first', '--levle 1', '--second', '--level 1'], /--levle/],
  ];
  for (const [args, message] of cases) {
    const { stderr, status } = run(args);
    assert.match(stderr, message);
    assert.notEqual(status, 0);
  }
});
