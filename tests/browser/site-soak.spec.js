// Seeded random actions on the page. SOAK_ACTIONS=10000 runs the long form, and SOAK_SEED another.
import { OTHELLO_GAME, reload, savedRecords, stateOf, visit, watchEngine } from './site-support.js';
import { expect, test } from './support.js';

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 200);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const BATCH = 25;
const MOST_HEAP_GROWTH = 4e6;
const MOST_NODE_GROWTH = 2000;

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

/** Runs in the page. Returns what went wrong, and the games that were left and must stay saved. */
async function act({ seed, count, record }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const any = (list) => list[Math.floor(random() * list.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (name) => all('button').find((button) => button.textContent.trim() === name);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const board = document.querySelector('#stage > flip-five');
  const isPlaying = () => document.querySelector('#panel.play') !== null;
  const faults = [];
  const left = [];
  let touched = false;

  const listening = new AbortController();
  const checkMove = ({ detail }) => {
    touched ||= detail.by === 'visitor' && isPlaying();
    if (detail.by !== 'computer') return;
    const asked = window.sent.findLast(({ kind }) => kind === 'search').game;
    const { variant, moves } = board.game;
    const answers = asked.variant === variant && asked.moves === moves.slice(0, -1).join('');
    if (!answers || !isPlaying() || detail.side === board.color)
      faults.push(`stale ${detail.move}`);
  };
  board.addEventListener('move', checkMove, { signal: listening.signal });
  let line = board.line.join(' ');
  const noteLeaving = ({ detail }) => {
    if (!isPlaying()) return;
    const before = line;
    line = board.line.join(' ');
    if (detail.cause !== 'load' || line === before) return;
    if (touched) left.push(before);
    touched = false;
  };
  board.addEventListener('change', noteLeaving, { signal: listening.signal });

  const choose = (select, option = any([...(select?.options ?? [])])) => {
    if (!select) return;
    select.value = option.value;
    select.dispatchEvent(new Event('change'));
  };
  const move = () => {
    const point = any(random() < 0.9 ? board.game.legalMoves() : board.game.points);
    const shown =
      document.querySelector('#stage > flip-five-board') ??
      board.shadowRoot.querySelector('flip-five-board');
    shown.shadowRoot.querySelector(`[aria-label^="${point},"]`)?.click();
  };
  const pressAny = () => any(all('#panel :is(.tools, .body) button'))?.click();
  const importRecord = () => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', record.slice(0, 10 + 2 * Math.floor(random() * 50)));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  };
  const reopen = async () => {
    named('My games').click();
    await pause(80);
    any(all('button.about'))?.click();
  };
  const actions = [
    ...Array(10).fill(move),
    ...Array(5).fill(pressAny),
    () => named('Undo')?.click(),
    () => named('Play').click(),
    () => named('Play').click(),
    () => any(all('.tabs button')).click(),
    () => any(all('#panel input:not(.text)'))?.click(),
    () => choose(all('#panel select').at(-1)),
    () => choose(any(all('#panel select'))),
    () => any([importRecord, reopen, () => any(all('.quiet')).click()])(),
    () => pause(100),
  ];

  for (let done = 0; done < count; done++) {
    named('Close')?.click();
    await any(actions)();
    await pause(random() * 20);
    if (board.error) faults.push(board.error.message);
    if (board.game.clone().position !== board.game.position) faults.push('the moves do not replay');
    faults.push(...all('.notice, #panel .problem').map((problem) => problem.textContent.trim()));
  }
  listening.abort();
  return { faults, left };
}

async function memoryOf(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  return { heap: usedSize, nodes };
}

/** Brings the page to a two-player game that stands still. */
async function settle(page) {
  await page.waitForTimeout(100);
  await page.evaluate(() => location.assign('#moves=f5d6'));
  await expect.poll(async () => (await stateOf(page)).line).toEqual(['f5', 'd6']);
}

test(`${ACTIONS} random actions lose no game, land no stale move and leak nothing`, async ({
  page,
  context,
}) => {
  test.setTimeout(60_000 + ACTIONS * 500);
  await page.addInitScript(watchEngine);
  await visit(page);
  const session = await context.newCDPSession(page);
  const batches = Math.ceil(ACTIONS / BATCH);
  // A reload would hide a leak, so memory is watched over a second half that has none.
  const half = batches >> 1;
  const left = [];
  let before;

  for (let batch = 0; batch < batches; batch++) {
    if (batch === half) {
      await settle(page);
      before = await memoryOf(session);
    }
    const seed = Math.imul(SEED * 100_003 + batch, 2654435761);
    const outcome = await page.evaluate(act, { seed, count: BATCH, record: OTHELLO_GAME.join('') });
    expect(outcome.faults, `batch ${batch}`).toEqual([]);
    left.push(...outcome.left);
    if (await page.evaluate(() => navigator.serviceWorker.controller !== null)) {
      await context.setOffline(batch % 3 === 0);
    }
    if (batch < half && batch % 2 === 1) await reload(page);
  }

  await settle(page);
  const after = await memoryOf(session);
  const saved = (await savedRecords(page)).map(({ moves }) => `${moves.join(' ')} `);
  console.log(`${left.length} games left, ${saved.length} saved; memory`, before, after);
  expect(left.length).toBeGreaterThan(0);
  expect(left.filter((line) => !saved.some((moves) => moves.startsWith(`${line} `)))).toEqual([]);
  expect(after.heap - before.heap).toBeLessThan(MOST_HEAP_GROWTH);
  expect(after.nodes - before.nodes).toBeLessThan(MOST_NODE_GROWTH);
});
