// The JavaScript interface, by the same code in Node and in Chromium.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../browser/support-chromium.js';

// Self-contained, because it is also sent to the browser as text.
async function measure(entry) {
  const rows = {};
  const time = async (work) => {
    const started = performance.now();
    await work();
    return performance.now() - started;
  };
  const record = (name, value, unit = 'ms') => {
    rows[name] = `${value.toFixed(unit === 'ms' ? 0 : 2)} ${unit}`;
  };
  const perCall = async (name, work, calls = 200_000) => {
    const loop = () => {
      for (let i = 0; i < calls; i++) work(i);
    };
    loop();
    record(name, (1000 * (await time(loop))) / calls, 'µs');
  };
  const { createEngine, createGame } = await import(entry);
  record('first game', await time(() => createGame('othello')));

  // Seeded random moves, none of which ends the game.
  async function randomGame(variant, plies) {
    const game = await createGame(variant);
    for (let state = 1, tries = 0; game.moves.length < plies && tries < 10 * plies; tries++) {
      const moves = game.legalMoves();
      state = (state * 48271) % 2147483647;
      game.play(moves[state % moves.length]);
      if (game.result) game.undo();
    }
    return game;
  }

  const stages = {
    othello: [0, 40],
    'row:3x3:3': [0],
    renju: [0, 100, 200],
    'row:26x26:6': [0, 200],
  };
  for (const [variant, plies] of Object.entries(stages)) {
    for (const ply of plies) {
      const game = await randomGame(variant, ply);
      const moves = game.legalMoves();
      const name = `${variant}, move ${game.moves.length + 1}`;
      await perCall(`${name}: check`, (i) => game.check(moves[i % moves.length]));
      await perCall(`${name}: play, win check, undo`, (i) => {
        game.play(moves[i % moves.length]);
        void game.result;
        game.undo();
      });
      await perCall(`${name}: legal moves`, () => game.legalMoves(), 5000);
    }
  }

  for (const variant of ['othello', 'gomoku', 'renju', 'row:3x3:3', 'row:26x26:6']) {
    const game = await createGame(variant);
    let engine;
    const start = async () => {
      engine = await createEngine();
      await engine.search(game, { depth: 1 });
    };
    record(`${variant}: engine start to first move`, await time(start));

    let overrun = 0;
    for (let seed = 0; game.moves.length < 60 && seed < 300; seed++) {
      let result;
      const took = await time(async () => {
        result = await engine.search(game, { timeMs: 20, seed });
      });
      overrun = Math.max(overrun, took - 20);
      game.play(result.move);
      // A game that is decided early is taken back a little, so that the review gets 60 moves.
      const decided = game.result && game.moves.length < 60 && game.points.length > 64;
      for (let i = 0; decided && i < 14; i++) game.undo();
      if (game.result) break;
    }
    record(`${variant}: worst overrun of a 20 ms move`, overrun);
    record(
      `${variant}: review of ${game.moves.length} moves`,
      await time(() => engine.review(game)),
    );
    record(`${variant}: hint`, await time(() => engine.hint(game.clone(4))));
    record(`${variant}: balanced opening`, await time(() => engine.opening(variant, { seed: 1 })));

    let slowestStop = 0;
    for (let i = 0; i < 10; i++) {
      const signal = AbortSignal.timeout(50 + 7 * i);
      await engine.search(game.clone(2), { exact: true, signal }).catch(() => {});
      slowestStop = Math.max(
        slowestStop,
        await time(() => engine.search(game.clone(2), { depth: 1 })),
      );
    }
    record(`${variant}: slowest stop, to the next answer`, slowestStop);
    engine.close();
  }
  return rows;
}

const inNode = await measure('flipfive');

const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
const script = `${server.resolvedUrls.local[0]}flipfive.js`;
await page.goto(script);
const inChromium = await page.evaluate(measure, script);
await browser.close();
await server.close();

const chromiumValues = Object.values(inChromium);
const table = Object.entries(inNode).map(([name, value], row) => [
  name,
  { Node: value, Chromium: chromiumValues[row] },
]);
console.table(Object.fromEntries(table));

for (const file of ['search.wasm', 'worker.js', 'othello.bin', 'row.bin']) {
  const bytes = gzipSync(readFileSync(`web/api/generated/${file}`)).length;
  console.log(`${file}: ${(bytes / 1000).toFixed(0)} KB gzipped`);
}
