// Runs the benchmarks in this folder one after another: all of them, or those named as arguments.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.js') && file !== 'run.js' && !file.startsWith('support'))
  .map((file) => file.slice(0, -'.js'.length));
const asked = process.argv.slice(2);

for (const name of asked.length ? asked : all) {
  if (!all.includes(name)) throw new Error(`no benchmark "${name}": use ${all.join(', ')}`);
  console.log(`\n## ${name}`);
  const script = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  if (spawnSync(process.execPath, [script], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
