import { cell, expect } from './support.js';
import { eventsOf, expectComputerToReply, test } from './support-element.js';
import { pageWith } from './support-host.js';

const OPEN = { 'Access-Control-Allow-Origin': '*' };
const BOARD = '<flip-five level="1"></flip-five>';

/** Opens a board under `policy`, in which CDN stands for the origin of the script. */
async function under(policy, { page, newHost }, body = BOARD) {
  const cdn = policy.includes('CDN') ? await newHost({ headers: OPEN }) : { origin: '' };
  const header = `default-src 'none'; img-src 'self'; ${policy.replaceAll('CDN', cdn.origin)}`;
  const site = await newHost({ headers: { 'Content-Security-Policy': header } });
  site.page = pageWith(body, `${cdn.origin}/flipfive.js`);
  await page.goto(site.origin);
  return { board: page.locator('flip-five').first(), cdn };
}

test('the script on another origin, under a strict policy', async ({ page, newHost }) => {
  const policy = "script-src CDN 'wasm-unsafe-eval'; connect-src CDN; worker-src blob:";
  const replay = '<flip-five lang="ja" record="(;GM[4]SZ[15]C[Hello];B[hh])"></flip-five>';
  const { board } = await under(policy, { page, newHost }, BOARD + replay);
  await expectComputerToReply(board);
  expect((await board.locator('canvas').boundingBox()).width).toBe(480);
  await expect(page.getByRole('group', { name: '解説' })).toHaveText('Hello');
});

test('the same origin, with blobs banned', async ({ page, newHost }) => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'";
  await expectComputerToReply((await under(policy, { page, newHost })).board);
});

test('a host that gives WebAssembly the wrong type', async ({ page, newHost }) => {
  const site = await newHost({
    headers: { 'X-Content-Type-Options': 'nosniff' },
    setHeaders: (response, path) =>
      /\.(wasm|bin)$/.test(path) && response.setHeader('Content-Type', 'text/plain'),
  });
  site.page = pageWith(BOARD);
  const wasm = page.waitForResponse(/\.wasm$/);
  await page.goto(site.origin);
  expect((await wasm).headers()['content-type']).toBe('text/plain');
  await expectComputerToReply(page.locator('flip-five'));
});

test('a sandboxed iframe without storage', async ({ page, host, newHost }) => {
  const cdn = await newHost({ headers: OPEN });
  host.page = pageWith(
    `<iframe sandbox="allow-scripts" src="${cdn.origin}/embed.html#level=1" width="400" height="500"></iframe>`,
    null,
  );
  await page.goto(host.origin);
  const board = page.frameLocator('iframe').locator('flip-five');
  await expect(board.evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
  await expectComputerToReply(board);
});

for (const [missing, policy] of [
  ["script-src 'wasm-unsafe-eval'", 'script-src CDN; connect-src CDN; worker-src blob:'],
  ['connect-src CDN', "script-src CDN 'wasm-unsafe-eval'; worker-src blob:"],
  ['worker-src blob:', "script-src CDN 'wasm-unsafe-eval'; connect-src CDN"],
  [
    "worker-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:",
  ],
]) {
  test(`it asks for ${missing}`, async ({ page, newHost, allowedErrors }) => {
    allowedErrors.push(/Content Security Policy/);
    const { board, cdn } = await under(policy, { page, newHost });
    if (missing.startsWith('worker')) await cell(board, 'd3').click();
    const advice = `add ${missing.replace('CDN', cdn.origin)}`;
    await expect(board.getByRole('alert')).toContainText(advice);
    expect(await eventsOf(page, 'error')).toMatchObject([
      { message: expect.stringContaining(advice) },
    ]);
  });
}
