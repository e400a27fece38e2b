// clang-format and clang-tidy over all C++, in the pinned version so that everyone sees the same.
import { availableParallelism } from 'node:os';
import { buildSanitized } from './build.js';
import { output, run } from './shell.js';
import { pinnedTools } from './toolchain.js';

/** @param {string[]} patterns */
const tracked = (...patterns) =>
  output('git', ['ls-files', ...patterns])
    .trim()
    .split('\n');

export function lintCpp() {
  const env = pinnedTools();
  run('clang-format', ['--dry-run', '--Werror', ...tracked('*.h', '*.cpp')], env);

  const jobs = String(availableParallelism());
  run('run-clang-tidy', ['-quiet', '-j', jobs, '-p', buildSanitized()], env);

  // The bindings and the fuzz target are not part of the native build.
  const flags = ['--', '-std=c++23', '-Iengine'];
  const wasm = output('em++', ['--cflags'], env).trim().split(/\s+/);
  run('clang-tidy', ['--quiet', ...tracked('engine/bindings/*.cpp'), ...flags, ...wasm], env);
  run(
    'clang-tidy',
    ['--quiet', ...tracked('tests/fuzz/*.cpp'), ...flags, '-DFLIPFIVE_FORMAT="sgf"'],
    env,
  );
}
