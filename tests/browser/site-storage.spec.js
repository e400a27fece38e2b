import {
  button,
  expectMoves,
  expectSaved,
  field,
  notices,
  OTHELLO_GAME,
  paste,
  play,
  reload,
  savedRecords,
  stateOf,
  visit,
  visitBlank,
  visitorsTurn,
} from './site-support.js';
import { expect, expectAccessible, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

// As version 1 wrote them. Every later release must pass this file with these samples unchanged.
const KEY = '2027-01-02T10:00:00.000Z k3j5h1';
const GAME = {
  version: 1,
  variant: 'row:6x5:4',
  position: 'X----------------------------- O',
  moves: ['c3', 'd3', 'c2'],
  ply: 3,
  level: 4,
  color: 'black',
  resigned: 'black',
  result: 'white',
  info: { black: 'Left', white: 'Right', event: 'Sample', date: '2027-01-02' },
  tree: [
    {},
    { parent: 0, move: 'c3' },
    { parent: 1, move: 'd3' },
    { parent: 1, move: 'b2', comment: 'Or here', labels: [{ point: 'e4', text: 'A' }] },
  ],
};
const SETTINGS =
  '{"variant":"renju","level":7,"color":"white","opening":false,"language":"ja","theme":"dark",' +
  '"sounds":true,"numbers":true,"version":1}';
const LINK = '#v=1&variant=row:3x3:3&position=X--------+O&moves=b2a1a2&ply=2';

/** Stores things before the page has ever run. */
async function store(page, { records = [], settings }) {
  await visitBlank(page);
  await savedRecords(page, records);
  if (settings)
    await page.evaluate((text) => localStorage.setItem('flipfive.settings', text), settings);
}

test('a game of version 1 opens whole', async ({ page }) => {
  await store(page, { records: [[KEY, GAME]] });
  await visit(page);
  const result = { winner: 'white', resigned: true };
  expect(await stateOf(page)).toMatchObject({ variant: GAME.variant, moves: GAME.moves, result });
  await expect(field(page, 'Opponent')).toHaveValue('4');
  await button(page, 'Analysis').click();
  await button(page, '2 b2').click();
  await expect(page.locator('.comment')).toHaveText('Or here');
});

test('settings and links of version 1 open whole', async ({ page }) => {
  await store(page, { settings: SETTINGS });
  await visit(page);
  await expect(field(page, '対戦相手')).toHaveValue('7');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await visitorsTurn(page)).toMatchObject({ variant: 'renju', ply: 1 });
  await paste(page, `https://example.org/flipfive/${LINK}`);
  await expect.poll(async () => (await stateOf(page)).position).toBe('X---O-X-- O');
  expect((await stateOf(page)).line).toEqual(['b2', 'a1', 'a2']);
});

test('a reload resumes; a new game or a link keeps the game before', async ({ page }) => {
  await visit(page, '#moves=f5');
  await play(page, 'd6', 'c3');
  await button(page, 'Undo').click();
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ line: ['f5', 'd6', 'c3'], ply: 2 });
  await visit(page, '#variant=gomoku&moves=h8');
  await expect(page).not.toHaveURL(/#/);
  await expectMoves(page, ['h8']);
  await button(page, 'New game').click();
  await reload(page);
  await expectMoves(page, []);
  await expectSaved(page, ['f5 d6 c3', 'h8']);
});

test('a link stays in the address until its game is saved', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other);
  // A transaction that keeps reading holds up every save.
  await other.evaluate(
    () =>
      new Promise((holding) => {
        indexedDB.open('flipfive').onsuccess = ({ target }) => {
          const store = target.result.transaction('games', 'readwrite').objectStore('games');
          const read = () => store.count().addEventListener('success', read);
          read();
          holding();
        };
      }),
  );
  await page.goto('./#moves=f5d6');
  await expectMoves(page, ['f5', 'd6']);
  await page.reload();
  await other.close();
  await expect(page).not.toHaveURL(/#/);
  await reload(page);
  await expectMoves(page, ['f5', 'd6']);
});

test('playing on from the middle of a finished game keeps that game', async ({ page }) => {
  await visit(page, '#variant=row:3x3:3&moves=a1b1a2b2');
  await play(page, 'a3');
  await button(page, 'Undo').click();
  await play(page, 'c3');
  await expectSaved(page, ['a1 b1 a2 b2 a3', 'a1 b1 a2 b2 c3']);
});

test('two tabs that continue one game each keep their own', async ({ page, context }) => {
  await visit(page, '#moves=f5');
  await expectSaved(page, ['f5']);
  const other = await context.newPage();
  await visit(other);
  await play(other, 'f6');
  await play(page, 'd6');
  await play(other, 'e6');
  await reload(page);
  await reload(other);
  await expectMoves(page, ['f5', 'd6']);
  await expectMoves(other, ['f5', 'f6', 'e6']);

  const third = await context.newPage();
  await visit(third);
  await button(third, 'Undo').click();
  await button(third, 'Undo').click();
  await play(third, 'f4');
  await expectSaved(page, ['f5 d6', 'f5 f6 e6', 'f5 f4']);
});

test('past games are listed, exported, deleted, restored and reopened', async ({ page }) => {
  const games = Array.from({ length: 500 }, (_, i) => [
    `${new Date(Date.UTC(2026, 0, 1, 0, i)).toISOString()} a`,
    { ...GAME, info: { black: `Game ${i}` } },
  ]);
  await store(page, { records: games });
  await visit(page, `#moves=${OTHELLO_GAME.join('')}`);
  await button(page, 'My games').click();
  const rows = page.getByRole('listitem');
  await expect(rows.first()).toContainText(/Othello\s+Black wins\s+Two players · 60 moves/);
  expect(await rows.count()).toBeLessThan(60);
  await expectAccessible(page);

  const row = rows.filter({ hasText: 'Game 499' });
  await button(row, 'Delete').click();
  await expect(row).toBeHidden();
  await button(page, 'Restore').click();
  await button(row, 'Export').click();
  await page.getByRole('radio', { name: /SGF/ }).check();
  await expect(page.locator('dialog textarea')).toHaveValue(/PB\[Game 499\]/);
  await page.keyboard.press('Escape');

  await button(page, 'My games').click();
  await rows.first().hover();
  await page.mouse.wheel(0, 100_000);
  await page.getByRole('button', { name: /^Game 0 / }).click();
  await expectMoves(page, GAME.moves);
});

test('damaged and newer data is reported and kept', async ({ page }) => {
  const unreadable = [
    [{ ...GAME, version: 2 }, 'newer Flipfive'],
    ['nonsense', 'damaged'],
    [{ ...GAME, level: Number.NaN }, '"level" is wrong'],
    [{ ...GAME, ply: 4 }, 'ply must be'],
    [{ ...GAME, tree: [{}, { parent: 1, move: 'a1' }] }, '"tree" is wrong'],
    [{ ...GAME, moves: ['c3', 'c3'] }, 'move 2'],
  ];
  await store(page, { settings: '{"version":1,' });
  await visit(page);
  await expect(notices(page)).toContainText('settings were damaged');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,');

  for (const [record, report] of unreadable) {
    await savedRecords(page, [[KEY, record]]);
    await page.evaluate((key) => sessionStorage.setItem('flipfive.current', key), KEY);
    await reload(page);
    await expect(notices(page)).toContainText(report);
    expect(await savedRecords(page)).toEqual([record]);
  }
  await play(page, 'd3');
  await expect.poll(async () => (await savedRecords(page)).length).toBe(2);
});

const FAULTS = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('The quota is used up', 'QuotaExceededError');
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name} the game plays, and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(fault);
    await visit(page);
    await play(page, 'd3');
    expect((await visitorsTurn(page)).ply).toBe(2);
    await expect(notices(page)).toContainText('cannot be saved');
  });
}

test('a database of a newer version is left alone', async ({ page }) => {
  await visitBlank(page);
  await page.evaluate(
    () =>
      new Promise((done) =>
        indexedDB.open('flipfive', 2).addEventListener('success', () => done()),
      ),
  );
  await visit(page);
  await expect(notices(page)).toContainText('saved by a newer Flipfive');
  await visit(page, '#moves=f5');
  await expectMoves(page, ['f5']);
  await reload(page);
  await expectMoves(page, ['f5']);
});

test('a bad link names its cause, and the game on screen stays', async ({ page }) => {
  await visit(page, '#moves=f5');
  const links = [
    ['moves=f5f5', 'move 2'],
    ['variant=chess', 'unknown variant'],
    ['variant=<b>bold</b>', '<b>bold</b>'],
    ['position=XO', 'a position in othello'],
    ['moves=f5&ply=2', 'ply must be'],
    ['moves=f5&ply=0.5', '0.5'],
    ['move=f5', 'unknown field "move"'],
    ['v=2&moves=f5', 'needs a newer Flipfive'],
    [`moves=${'f5'.repeat(100_000)}`, 'longer than'],
  ];
  for (const [link, cause] of links) {
    await page.evaluate((hash) => location.assign(`#${hash}`), link);
    await expect(notices(page)).toContainText(cause);
  }
  await reload(page);
  await expect(notices(page)).toContainText('cannot be opened');
  await expectMoves(page, ['f5']);
});
