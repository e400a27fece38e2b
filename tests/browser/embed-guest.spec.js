import { cell, expect } from './support.js';
import {
  clickAll,
  eventsOf,
  expectComputerToReply,
  movesOf,
  shadeAt,
  test,
  untilVisitorsTurn,
} from './support-element.js';
import { pageWith } from './support-host.js';

test('it leaves the page alone', async ({ page, host }) => {
  host.page = pageWith(
    '<input autofocus><flip-five level="1" color="white"></flip-five><p style="height:200vh">',
    null,
  );
  await page.goto(host.origin);
  await expect(page.locator('input')).toBeFocused();
  const snapshot = () =>
    page.evaluate(async () => ({
      html: document.documentElement.outerHTML,
      address: [location.href, history.length],
      storage: [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await indexedDB.databases(),
        await caches.keys(),
      ],
      sheets: document.adoptedStyleSheets.length,
      focus: document.activeElement.localName,
    }));
  const before = await snapshot();
  await page.evaluate(() => import('/flipfive.js').then(() => null));
  await expect.poll(() => eventsOf(page, 'move')).toHaveLength(1);
  await page.keyboard.type('a b');
  await expect(page.locator('input')).toHaveValue('a b');
  expect(await snapshot()).toEqual(before);

  await cell(page, 'd4').hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test('it stays square and true under hostile CSS, shifts and transforms', async ({
  page,
  show,
}) => {
  const board = await show('<div id="box"><flip-five variant="five"></flip-five></div>');
  const hostile = [
    '* { box-sizing: content-box; font-size: 40px; line-height: 3; direction: rtl; letter-spacing: 9px } div, canvas { padding: 13px !important } h1 { display: none }',
    'flip-five { width: 700px !important; height: 330px !important }',
    'flip-five { display: flex; max-height: 300px }',
    '#box { display: flex; width: 200px; height: 600px }',
    '#box { float: left; writing-mode: vertical-rl }',
    '#box { transform: translate(130px, -40px) scale(0.6) rotate(5deg) }',
    '#box { zoom: 0.75; margin-top: 90px }',
  ];
  const points = ['a1', 'h8', 'a8', 'h1', 'c5', 'f2', 'e7'];
  for (const [i, content] of hostile.entries()) {
    const style = await page.addStyleTag({ content });
    const canvas = board.locator('canvas');
    const { width, height } = await canvas.boundingBox();
    expect(width, content).toBeGreaterThan(150);
    expect(height, content).toBeCloseTo(width, 0);
    expect(height, content).toBeLessThanOrEqual((await board.boundingBox()).height);
    await clickAll(board, points[i]);
    if (!content.includes('rotate')) {
      await expect
        .poll(() => shadeAt(board, points[i], 0.25), content)
        .toBe(i % 2 ? 'white' : 'black');
    }
    await style.evaluate((style) => style.remove());
  }
  expect(await movesOf(board)).toEqual(points);
});

test('it survives being moved, removed and re-added in mid-thought', async ({ show }) => {
  const board = await show('<flip-five level="1"></flip-five>');
  const movesWhileAway = await board.evaluate(async (board) => {
    board.play('d3');
    await board.updateComplete;
    document.body.prepend(board);
    board.remove();
    await new Promise((resolve) => setTimeout(resolve, 100));
    const { moves } = board.game;
    const { thinking } = board;
    document.body.append(board);
    return { moves, thinking };
  });
  expect(movesWhileAway).toEqual({ moves: ['d3'], thinking: false });
  await untilVisitorsTurn(board);
  const moves = await movesOf(board);
  expect(moves).toHaveLength(2);
  expect(await shadeAt(board, moves[1], 0.25)).toBe('white');
});

test('removed boards are collected', async ({ page, show }) => {
  await expectComputerToReply(await show('<flip-five level="1"></flip-five>'));
  await page.evaluate(async () => {
    window.boards = [];
    for (const mode of ['play', 'replay', 'puzzle', 'diagram', 'play', 'play']) {
      const board = Object.assign(document.createElement('flip-five'), {
        mode,
        level: 10,
        lang: 'ja',
      });
      document.body.append(board);
      await new Promise((resolve) => board.addEventListener('ready', resolve));
      board.play('d3');
      board.notify('Soon gone');
      await board.updateComplete;
      window.boards.push(
        new WeakRef(board),
        new WeakRef(board.shadowRoot.querySelector('flip-five-board')),
      );
      board.remove();
    }
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.boards.filter((board) => board.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test('two copies of the script get along', async ({ page, newHost, show }) => {
  const other = await newHost({ headers: { 'Access-Control-Allow-Origin': '*' } });
  const board = await show(
    `<script type="module" src="${other.origin}/flipfive.js"></script><flip-five level="1"></flip-five>`,
  );
  await expectComputerToReply(board);
  expect(other.requests).toContain('/flipfive.js');
  expect(page.workers()).toHaveLength(1);
});

test('ten boards share one rules module and one worker, and rest when idle', async ({
  page,
  host,
  show,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await show(`<flip-five mode="replay" moves="f5 d6"></flip-five><flip-five mode="diagram"></flip-five>
    ${'<flip-five level="1" style="width:200px"></flip-five>'.repeat(10)}`);
  const fetched = (pattern) => host.requests.filter((path) => pattern.test(path)).length;
  await expect.poll(() => eventsOf(page, 'ready')).toHaveLength(12);
  expect([fetched(/\.wasm|\.bin|worker/), page.workers().length]).toEqual([1, 0]);

  await page.evaluate(() => {
    for (const board of document.querySelectorAll('[level]')) board.play('d3');
  });
  await expect.poll(() => eventsOf(page, 'move')).toHaveLength(20);
  expect([fetched(/rules/), fetched(/search/), fetched(/\.bin/), page.workers().length]).toEqual([
    1, 1, 1, 1,
  ]);

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const work = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.filter(({ name }) =>
      /^(ScriptDuration|LayoutCount|RecalcStyleCount)$/.test(name),
    );
  };
  await expect(async () => {
    const before = await work();
    await new Promise((resolve) => setTimeout(resolve, 400));
    expect(await work()).toEqual(before);
  }).toPass({ intervals: [0], timeout: 10_000 });
});
