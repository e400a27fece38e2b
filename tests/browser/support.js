import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';

export { expect };

/**
 * Every test fails on an uncaught error, a console error or a request that leaves this machine.
 * One that provokes console errors names them: `allowedErrors.push(/Failed to load/)`.
 */
export const test = base.extend({
  allowedErrors: [
    async ({ context }, use) => {
      const allowed = [];
      const faults = [];
      context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack}`));
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`console: ${message.text()}`);
      });
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== '127.0.0.1') {
          faults.push(`outside request: ${request.url()}`);
        }
      });
      await use(allowed);
      expect(faults.filter((fault) => !allowed.some((rule) => rule.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** A point's gridcell within a page, frame or locator. CSS, since role queries are slow on 676 cells. */
export const cell = (scope, point) => scope.locator(`[role=gridcell][aria-label^="${point},"]`);

/** What a `<flip-five>` holds, or null before it is ready. */
export const gameState = (element) =>
  element.evaluate(({ game, line, ply, result, thinking, status }) => {
    if (!game) return null;
    const { variant, moves, position, turn } = game;
    const legal = game.legalMoves();
    return { variant, moves, position, turn, legal, line, ply, result, thinking, status };
  });

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
