import { readFileSync } from 'node:fs';
import { expect } from './support.js';
import { eventsOf, test } from './support-element.js';
import { pageWith } from './support-host.js';

const manual = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');

test('every example in the manual shows its boards', async ({ page, host }) => {
  const examples = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html);
  expect(examples.length).toBeGreaterThan(0);
  for (const html of examples) {
    host.page = pageWith(html.replaceAll('https://example.org/flipfive', host.origin));
    await page.goto(host.origin);
    const frame = page.frames().at(-1);
    await expect(frame.locator('[role=grid]')).toHaveCount(
      html.match(/<(flip-five|iframe)/g).length,
    );
    expect(await eventsOf(frame, 'error')).toEqual([]);
  }
});

test('the manual lists every attribute', async ({ show }) => {
  const board = await show('<flip-five></flip-five>');
  const attributes = await board.evaluate((board) => board.constructor.observedAttributes);
  expect(attributes.filter((name) => !manual.includes(`| \`${name}\` |`))).toEqual([]);
});
