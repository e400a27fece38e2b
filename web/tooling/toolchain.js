// Finds the compilers, or installs pinned ones from conda-forge into the user's cache.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, findOnPath, output, run } from './shell.js';

const EMSCRIPTEN = '4.0.9';
// conda-forge's Emscripten brings a Binaryen that is too old for it, so a newer one sits beside it.
const BINARYEN = '121';
const COMPANIONS = ['clang-tools', 'compiler-rt', 'doctest', 'cli11', 'cmake', 'ninja'];

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'flipfive');
const installer = ['micromamba', 'mamba', 'conda'].find(findOnPath);
const pinnedPrefix = join(cache, `emscripten-${EMSCRIPTEN}`);

/**
 * @param {string} prefix
 * @param {string[]} packages
 */
function install(prefix, packages) {
  const receipt = join(prefix, 'flipfive-installed');
  if (existsSync(receipt)) return prefix;
  if (!installer) {
    fail('Install micromamba (or mamba or conda), or Emscripten 4.0.9 or later with CMake 3.25.');
  }
  console.error(`Installing ${packages[0]} into ${prefix}; this happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run(installer, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]);
  writeFileSync(receipt, packages.join('\n'));
  return prefix;
}

/** The environment in which the pinned compilers, linters, CMake and Ninja come first. */
export function pinnedTools() {
  const bin = join(install(pinnedPrefix, [`emscripten=${EMSCRIPTEN}`, ...COMPANIONS]), 'bin');
  return {
    ...process.env,
    PATH: bin + delimiter + process.env.PATH,
    CXX: join(bin, 'clang++'),
    CMAKE_GENERATOR: 'Ninja',
    EM_BINARYEN_ROOT: install(join(cache, `binaryen-${BINARYEN}`), [`binaryen=${BINARYEN}`]),
  };
}

function hasSuitableEmscripten() {
  const version = output('emcc', ['--version']).match(/\d+\.\d+\.\d+/)?.[0] ?? '0';
  return findOnPath('cmake') && version.localeCompare(EMSCRIPTEN, 'en', { numeric: true }) >= 0;
}

/** The environment for a WebAssembly build. */
export const wasmTools = () => (hasSuitableEmscripten() ? process.env : pinnedTools());

/** The environment for a native build: the system's own tools where nothing can be installed. */
export const nativeTools = () =>
  installer || existsSync(pinnedPrefix) ? pinnedTools() : process.env;
