import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const pages = ['README.md', ...readdirSync('docs').map((file) => `docs/${file}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

test("the manual's examples of the JavaScript interface run", () => {
  const examples = pages
    .flatMap(({ text }) => [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code))
    .filter((code) => code.includes("from 'flipfive';"));
  assert.ok(examples.length >= 3);
  for (const code of examples) execFileSync(process.execPath, ['--input-type=module', '-e', code]);
});

test("the manual's links lead to files", () => {
  for (const { path, text } of pages) {
    for (const [, target] of text.matchAll(/\]\((?!https?:)([\w./-]+)[)#]/g)) {
      assert.ok(existsSync(join(dirname(path), target)), `${path} links to ${target}`);
    }
  }
});
