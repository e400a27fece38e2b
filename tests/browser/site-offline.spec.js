import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import {
  button,
  field,
  notices,
  play,
  reload,
  started,
  stateOf,
  visitorsTurn,
} from './site-support.js';
import { expect, test } from './support.js';
import { startHost } from './support-host.js';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

/** Serves a copy of the site, which a test may change. */
async function serveCopy(folder) {
  cpSync('dist', `${folder}/games`, { recursive: true });
  const host = await startHost({ folder });
  return {
    url: `${host.origin}/games/`,
    edit(file, change) {
      const path = `${folder}/games/${file}`;
      writeFileSync(path, change(readFileSync(path, 'utf8')));
    },
    stop: host.close,
  };
}

test('after one visit it plays offline, and an update waits for the last tab', async ({
  page,
  context,
}, info) => {
  const site = await serveCopy(info.outputPath());
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });

  site.edit('index.html', (html) => html.replace('<title>Flipfive', '<title>Next'));
  site.edit('sw.js', (code) => code.replace(/(index\.html.,\s*.?revision.?:\s*.)\w+/, '$1next'));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(notices(page)).toContainText('A new version is ready');
  site.stop();

  await reload(page);
  await expect(page).toHaveTitle('Flipfive');
  await field(page, 'Game').selectOption('Five in a row');
  await play(page, 'd4');
  const { moves } = await visitorsTurn(page);
  await button(page, 'Review').click();
  await expect(page.locator('table')).toBeVisible();
  await button(page, 'Export').click();
  await expect(page.locator('dialog textarea')).toHaveValue(/;B\[de\]/);

  await expect(async () => {
    await page.goto('about:blank');
    await page.goto(`${site.url}?from=elsewhere`);
    expect(await page.title()).toBe('Next');
  }).toPass();
  await started(page);
  expect((await stateOf(page)).moves).toEqual(moves);
});
