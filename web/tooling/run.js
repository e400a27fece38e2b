// The npm scripts. Each sets up whatever it needs, so any of them can be the first on a fresh clone.
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { buildNative, buildSanitized, buildWasm } from './build.js';
import { lintCpp } from './lint-cpp.js';
import { root, run } from './shell.js';
import { nativeTools } from './toolchain.js';

const [task, ...args] = process.argv.slice(2);
const jobs = String(availableParallelism());

async function buildSite() {
  await buildWasm();
  run('vite', ['build']);
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, ['--test', ...files.map((name) => join(folder, name))]);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  wasm: buildWasm,
  native: buildNative,
  build: buildSite,

  async start() {
    await buildSite();
    run('vite', ['preview', ...args]);
  },

  async test() {
    const native = ['--test-dir', buildSanitized(), '--parallel', jobs, '--output-on-failure'];
    run('ctest', native, nativeTools());
    await buildSite();
    nodeTests('tests/api');
    nodeTests('tests/package');
    run('playwright', ['test']);
  },

  async lint() {
    await buildWasm();
    run('biome', ['ci', '--error-on-warnings']);
    run('tsc', []);
    lintCpp();
  },

  async bench() {
    await buildSite();
    buildNative();
    run(process.execPath, ['tests/bench/run.js', ...args]);
  },
};

const tools = join(root, 'node_modules/.bin');
if (!existsSync(join(tools, 'vite'))) run('npm', ['ci', '--include=dev', '--ignore-scripts']);
process.env.PATH = tools + delimiter + process.env.PATH;
await tasks[task]();
