// Whole runs of the native program, start-up included.
import { execFileSync } from 'node:child_process';

const runs = [
  ['start', ['--version']],
  ['Othello, load and one move', ['solve', '--depth', '1']],
  ['Gomoku, load and one move', ['solve', '--variant', 'gomoku', '--depth', '1']],
  ['26x26, depth 6', ['solve', '--variant', 'row:26x26:5', '--moves', 'm13n14', '--depth', '6']],
  ['3x3, solved', ['solve', '--variant', 'row:3x3:3']],
  ['perft to 11', ['perft', '11']],
  ['GTP, 10,000 moves and undos', ['gtp'], 'play b f5\nundo\n'.repeat(10_000)],
  [
    'Gomocup, 10,000 moves and undos',
    ['gomocup'],
    `START 26\n${'PLAY 1,1\nTAKEBACK 1,1\n'.repeat(10_000)}`,
  ],
  ['bench', ['bench']],
];

for (const [name, args, input = ''] of runs) {
  const started = performance.now();
  const output = execFileSync('build/native/flipfive-engine', args, { input, encoding: 'utf8' });
  console.log(`${name}: ${(performance.now() - started).toFixed(0)} ms`);
  if (name === 'bench') console.log(output.trim().split('\n').slice(-2).join('\n'));
}
