import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { root, run, testInstalledFrom } from './installed.js';

const app = testInstalledFrom(async (folder) => {
  // The site has just been built, so of the prepare script only the types are left to do.
  await run(root, 'npm', 'run', 'build:types');
  const packed = await run(root, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  // Without scripts, nothing can call a compiler.
  return ['--ignore-scripts', `./${packed.trim().split('\n').at(-1)}`];
});

test('publint finds nothing', async () => {
  const pkgDir = join(app, 'node_modules/flipfive');
  const { messages } = await publint({ pkgDir, pack: false, level: 'warning', strict: true });
  assert.deepEqual(messages, []);
});
