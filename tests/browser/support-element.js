import { test as base, cell, expect, gameState } from './support.js';
import { pageWith, startHost } from './support-host.js';

const EVENTS = ['ready', 'move', 'gameover', 'error', 'refusal', 'judged', 'solved'];

export const test = base.extend({
  // The computer pauses for the animation; without one, games are quick.
  reducedMotion: 'reduce',

  /** `newHost(options)` starts a server that lasts as long as the test. */
  newHost: async ({ context }, use) => {
    // Events do not bubble, so they are caught on their way down.
    await context.addInitScript((names) => {
      window.events = [];
      const record = ({ type, detail, target }) => {
        if (target.localName !== 'flip-five') return;
        const plain =
          detail instanceof Error ? { code: detail.code, message: detail.message } : detail;
        window.events.push({ type, ...plain });
      };
      for (const name of names) window.addEventListener(name, record, true);
    }, EVENTS);
    const hosts = [];
    await use(async (options) => hosts[hosts.push(await startHost(options)) - 1]);
    for (const host of hosts) host.close();
  },

  host: async ({ newHost }, use) => use(await newHost()),

  /** `show(html)` opens a page and gives its first element, once that is ready or has failed. */
  show: ({ page, host }, use) =>
    use(async (body) => {
      host.page = pageWith(body);
      await page.goto(host.origin);
      await page.waitForFunction(() => window.events.length > 0);
      return page.locator('flip-five').first();
    }),
});

export const eventsOf = (page, type) =>
  page.evaluate((type) => window.events.filter((event) => event.type === type), type);

export const movesOf = async (element) => (await gameState(element)).moves;

export const set = (element, properties) =>
  element.evaluate(
    (element, properties) => Object.assign(element, properties).updateComplete,
    properties,
  );

export const button = (element, name) => element.getByRole('button', { name, exact: true });

export async function clickAll(element, points) {
  for (const point of points.split(' ')) await cell(element, point).click();
}

/** Resolves when the computer has answered, or the game is over. */
export const untilVisitorsTurn = (element) =>
  element.evaluate(async (element) => {
    await element.updateComplete;
    while (element.thinking) {
      await new Promise((resolve) => element.addEventListener('thinking', resolve, { once: true }));
    }
    if (element.error) throw new Error(element.error.message);
  });

/** Makes one move by clicking, and expects an answer. */
export async function expectComputerToReply(element, move = 'd3') {
  await cell(element, move).click();
  await untilVisitorsTurn(element);
  expect(await movesOf(element)).toEqual([move, expect.any(String)]);
}

/** Clicks legal points until the game ends. */
export async function playToTheEnd(element) {
  const { mouse } = element.page();
  for (;;) {
    await untilVisitorsTurn(element);
    const state = await gameState(element);
    if (state.result) return state;
    const box = await cell(element, state.legal[state.ply % state.legal.length]).boundingBox();
    await mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    expect((await gameState(element)).ply).toBeGreaterThan(state.ply);
  }
}

/** The canvas's [red, green, blue] at a point, `offset` of its width right of its centre. */
export const colourAt = (element, point, offset = 0) =>
  cell(element, point).evaluate((cell, offset) => {
    const canvas = cell.getRootNode().querySelector('canvas');
    const [box, frame] = [cell, canvas].map((node) => node.getBoundingClientRect());
    const scale = canvas.width / frame.width;
    const x = (box.x + box.width * (0.5 + offset) - frame.x) * scale;
    const y = (box.y + box.height / 2 - frame.y) * scale;
    return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3)];
  }, offset);

/** What a person would call the colour there. */
export async function shadeAt(element, point, offset) {
  const [red, green, blue] = await colourAt(element, point, offset);
  if (Math.max(red, green, blue) < 70 && green - red < 15) return 'black';
  if (Math.min(red, green, blue) > 200) return 'white';
  if (red > 2 * green) return 'red';
  return green > red ? 'felt' : 'wood';
}
