// Reading and writing one game and fifty thousand: in Node, in Chromium, on the page and on the
// command line. Files named as arguments are timed too. Needs dist/ and the native program.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { chromium } from '@playwright/test';
import { writeGame } from 'flipfive';
import { jou, randomGames, wtb } from '../api/records-samples.js';
import { launchOptions } from '../browser/support-chromium.js';
import { startHost } from '../browser/support-host.js';

const MANY = 50_000;
const PLAYERS = 4000;
const program = process.env.FLIPFIVE_ENGINE ?? 'build/native/flipfive-engine';

async function textFile(games, format, count) {
  const texts = await Promise.all(
    games.map((game, index) => writeGame(game, { format, black: `Player ${index}` })),
  );
  return Array.from({ length: count }, (_, index) => texts[index % texts.length]).join('');
}

async function writeSamples(folder) {
  const othello = await randomGames('othello', 500);
  const renju = await randomGames('renju', 500);
  const samples = {
    'one.pgn': await textFile(othello, 'pgn', 1),
    'one-26x26.sgf': await textFile(await randomGames('row:26x26:20', 1, 676), 'sgf', 1),
    '5000.wtb': wtb(othello, MANY / 10, PLAYERS),
    [`${MANY}.wtb`]: wtb(othello, MANY, PLAYERS),
    [`${MANY}.txt`]: await textFile(othello, 'moves', MANY),
    [`${MANY}.pgn`]: await textFile(othello, 'pgn', MANY),
    [`${MANY}.ggf`]: await textFile(othello, 'ggf', MANY),
    [`${MANY}-renju.sgf`]: await textFile(renju, 'sgf', MANY),
    [`${MANY}-renju.psq`]: await textFile(renju, 'psq', MANY),
  };
  for (const path of process.argv.slice(2)) samples[basename(path)] = readFileSync(path);
  for (const [name, contents] of Object.entries(samples))
    writeFileSync(join(folder, name), contents);
  return Object.keys(samples);
}

// Self-contained, because it is also sent to the browser as text.
async function measure({ entry, url }) {
  const { readGames, writeGame } = await import(entry);
  const bytes = await (await fetch(url)).arrayBuffer();
  await readGames('f5d6c3d3c4');
  const cpuBefore = globalThis.process?.cpuUsage();
  const started = performance.now();
  let resumed = started;
  let longest = 0;
  const onProgress = () => {
    longest = Math.max(longest, performance.now() - resumed);
    resumed = performance.now();
  };
  const games = await readGames(bytes, { onProgress });
  onProgress();
  const read = performance.now() - started;
  const { user, system } = globalThis.process?.cpuUsage(cpuBefore) ?? {};
  const some = games.slice(0, 1000);
  for (const game of some) await writeGame(game);
  const write = (performance.now() - resumed) / some.length;
  return { games: games.length, read, cpu: (user + system) / 1000, longest, write };
}

function timeConvert(path) {
  const started = performance.now();
  execFileSync(program, ['convert', path], { stdio: 'ignore' });
  return performance.now() - started;
}

// From the event to the frame after the list has changed.
async function timeList(page, files) {
  await page.getByRole('button', { name: 'Open', exact: true }).first().click();
  await page.locator('ff-open input[type=file]').waitFor({ state: 'attached' });
  const started = performance.now();
  await page.locator('ff-open input[type=file]').setInputFiles(files);
  await page.locator('button.record').first().waitFor();
  const open = performance.now() - started;
  const frames = await page.evaluate(async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const slowest = async (actions) => {
      let worst = 0;
      for (const act of actions) {
        const from = performance.now();
        act();
        await frame();
        worst = Math.max(worst, performance.now() - from);
      }
      return worst;
    };
    const list = document.querySelector('ff-record-list lit-virtualizer');
    const input = document.querySelector('ff-record-list input');
    const type = (value) => () => Object.assign(input, { value }).dispatchEvent(new Event('input'));
    return {
      'slowest scrolled frame': await slowest(Array(100).fill(() => list.scrollBy(0, 300))),
      'slowest key of a search': await slowest(['p', 'pl', 'pl 1', 'pl 12', 'f5d6', ''].map(type)),
    };
  });
  return { 'file to list': open, ...frames };
}

const folder = mkdtempSync(join(tmpdir(), 'flipfive-records-'));
const names = await writeSamples(folder);
const site = await startHost();
const files = await startHost({ folder, headers: { 'Access-Control-Allow-Origin': '*' } });
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block' });

const rows = {};
const ms = (value) => Number(value.toFixed(value < 10 ? 2 : 0));
for (const name of names) {
  const url = `${files.origin}/${name}`;
  const inNode = await measure({ entry: 'flipfive', url });
  await page.goto(`${site.origin}/flipfive.js`);
  const inChromium = await page.evaluate(measure, { entry: `${site.origin}/flipfive.js`, url });
  rows[name] = {
    games: inNode.games,
    'read, Node': ms(inNode.read),
    'its CPU time': ms(inNode.cpu),
    'read, Chromium': ms(inChromium.read),
    'longest task': ms(inChromium.longest),
    'write one': ms(inChromium.write),
    convert: ms(timeConvert(join(folder, name))),
  };
}
console.log('Milliseconds');
console.table(rows);

writeFileSync(
  join(folder, 'names.jou'),
  jou(Array.from({ length: PLAYERS }, (_, i) => `Player ${i}`)),
);
await page.goto(site.origin);
const onPage = await timeList(page, [join(folder, `${MANY}.wtb`), join(folder, 'names.jou')]);
for (const [name, value] of Object.entries(onPage)) {
  console.log(`The page with ${MANY} games, ${name}: ${ms(value)} ms`);
}

await browser.close();
site.close();
files.close();
rmSync(folder, { recursive: true });
