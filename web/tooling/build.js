// The builds: WebAssembly with what ships beside it, and native.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root, run } from './shell.js';
import { nativeTools, wasmTools } from './toolchain.js';

const generated = join(root, 'web/api/generated');

/**
 * @param {string} folder
 * @param {string[]} configure The command that configures it, less the folder.
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} [targets]
 */
function cmake(folder, [command, ...args], env, targets = ['all']) {
  const configured = ['build.ninja', 'Makefile'].some((file) =>
    existsSync(join(root, folder, file)),
  );
  if (!configured) run(command, [...args, '-B', folder], env);
  const jobs = String(availableParallelism());
  run('cmake', ['--build', folder, '--parallel', jobs, '--target', ...targets], env);
}

function compressWeights() {
  const folder = join(root, 'engine/weights');
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.weights'))) {
    // Not named .gz, which some hosts would have the browser unpack and others not.
    const target = join(generated, `${basename(file, '.weights')}.bin`);
    writeFileSync(target, gzipSync(readFileSync(join(folder, file)), { level: 9 }));
  }
}

/** Only a self-contained classic script starts as a worker under every host's policy. */
async function bundleWorker() {
  const { build } = await import('rolldown');
  await build({
    input: join(root, 'web/api/worker-browser.js'),
    transform: { define: { 'import.meta': '{}' } },
    output: { file: join(generated, 'worker.js'), format: 'iife', minify: true },
  });
}

/** Writes web/api/generated/. */
export async function buildWasm() {
  cmake('build/wasm', ['emcmake', 'cmake'], wasmTools());
  compressWeights();
  await bundleWorker();
}

/** Writes build/native/flipfive-engine. */
export function buildNative() {
  cmake('build/native', ['cmake', '-DFLIPFIVE_NATIVE_CPU=ON'], nativeTools(), ['flipfive-engine']);
}

/** Builds the native tests with sanitizers, and returns their folder. */
export function buildSanitized() {
  const folder = 'build/sanitize';
  cmake(folder, ['cmake', '-DCMAKE_BUILD_TYPE=Debug', '-DFLIPFIVE_SANITIZE=ON'], nativeTools());
  return folder;
}
