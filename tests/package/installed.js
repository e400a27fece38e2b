// What must hold of the package once it is installed in somebody's project, by whatever route.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build, createServer } from 'vite';
import { cell } from '../browser/support.js';
import { launchOptions } from '../browser/support-chromium.js';
import { expectComputerToReply } from '../browser/support-element.js';
import { pageWith, startHost } from '../browser/support-host.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 26 })).stdout;

/** @param source Given a scratch folder, gives the arguments for `npm install`. */
export function testInstalledFrom(source) {
  const app = mkdtempSync(join(tmpdir(), 'flipfive-app-'));
  let browser;

  before(async () => {
    cpSync(join(root, 'tests/package/app'), app, { recursive: true });
    const options = ['--prefer-offline', '--no-audit', '--no-fund'];
    await run(app, 'npm', 'install', ...options, ...(await source(app)));
    browser = await chromium.launch(launchOptions());
  });

  after(async () => {
    await browser?.close();
    rmSync(app, { recursive: true });
  });

  /** Opens `url`, plays the computer on its first board, and gives the page to `check`. */
  async function visit(url, check) {
    const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(url);
    await expectComputerToReply(page.locator('flip-five').first());
    await check?.(page);
    await page.close();
    assert.deepEqual(faults, []);
  }

  const showsRecord = (page) => cell(page.locator('#record'), 'o15').waitFor();

  test('it works in Node, and an idle engine lets the process end', {
    timeout: 60_000,
  }, async () => {
    assert.equal(await run(app, process.execPath, 'node.js'), 'f5 d6 legal\n');
  });

  test('its types pass a strict tsc, with the DOM and without', async () => {
    const tsc = join(root, 'node_modules/.bin/tsc');
    const options = ['--noEmit', '--strict', '--checkJs', '--target', 'es2022'];
    const node = [
      '--lib',
      'es2022',
      '--types',
      'node',
      '--typeRoots',
      join(root, 'node_modules/@types'),
    ];
    await run(app, tsc, ...options, '--module', 'nodenext', ...node, 'node.js');
    await run(app, tsc, ...options, '--module', 'preserve', 'main.js');
  });

  test('it works in a plain page', async (t) => {
    const host = await startHost({ folder: app });
    t.after(host.close);
    host.page = pageWith(
      '<flip-five level="1"></flip-five>',
      'node_modules/flipfive/dist/flipfive.js',
    );
    await visit(host.origin);
  });

  test("it works in Vite's development server", async (t) => {
    const host = await startHost();
    // Vite cannot choose a free port itself.
    const { port } = new URL(host.origin);
    host.close();
    const server = await createServer({
      root: app,
      logLevel: 'error',
      server: { host: '127.0.0.1', port },
    });
    t.after(() => server.close());
    await server.listen();
    await visit(server.resolvedUrls.local[0], showsRecord);
  });

  test("it works in Vite's production build", async (t) => {
    await build({ root: app, logLevel: 'error' });
    const host = await startHost({ folder: join(app, 'dist') });
    t.after(host.close);
    await visit(host.origin, showsRecord);
  });

  test('the flipfive command serves the game', async (t) => {
    assert.match(await run(app, 'npx', '--no', '--', 'flipfive', '--help'), /^Usage/);
    const command = join(app, 'node_modules/.bin/flipfive');
    await assert.rejects(run(app, command, '--port', 'many'), /--port must be a number/);

    const server = spawn(command, ['--port', '0']);
    t.after(() => server.kill());
    const [line] = await once(createInterface(server.stdout), 'line');
    const [url, port] = line.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
    await visit(url);
    await assert.rejects(run(app, command, '--port', port), /already in use.*another --port/);
  });

  return app;
}
