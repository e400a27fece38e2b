// The saved games. A record never changes: each save adds a new one and deletes the one it follows,
// in one transaction that reads nothing. So it commits even if the page is closing, two tabs that
// continue one game each keep their own, and a record that cannot be read is never written over.
/** @import { SavedGame } from './format.js' */
import { openDB } from 'idb';
import { VERSION } from './format.js';

const STORE = 'games';
const CURRENT = 'flipfive.current';

/** @type {Promise<import('idb').IDBPDatabase> | null} Null again once it fails or is closed. */
let connection = null;

function database() {
  const forget = () => {
    connection?.then((db) => db.close()).catch(() => {});
    connection = null;
  };
  if (!connection) {
    connection = openDB('flipfive', VERSION, {
      upgrade: (db) => db.createObjectStore(STORE),
      blocking: forget,
      terminated: forget,
    });
    connection.catch(forget);
  }
  return connection;
}

/** Keys sort by time, so the list needs no index. */
const newKey = () => `${new Date().toISOString()} ${Math.random().toString(36).slice(2)}`;

/** @param {string} key */
export const savedAt = (key) => new Date(String(key).split(' ')[0]);

/** Newest first. */
export async function gameKeys() {
  return /** @type {string[]} */ (await (await database()).getAllKeys(STORE)).reverse();
}

/** @type {(key: string) => Promise<unknown>} */
export const readRecord = async (key) => (await database()).get(STORE, key);

/** @type {(key: string, record: unknown) => Promise<unknown>} */
export const restoreRecord = async (key, record) => (await database()).put(STORE, record, key);

/** @type {(key: string) => Promise<void>} */
export const deleteRecord = async (key) => (await database()).delete(STORE, key);

/** The game that this tab last showed, or else that any tab did; empty if that was a new game. */
export async function currentKey() {
  // Opened even for a new game, so that its first save cannot be cut off while waiting for that.
  const { store } = (await database()).transaction(STORE);
  const key = sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT);
  if (key === '') return key;
  if (key && (await store.count(key))) return key;
  return /** @type {string} */ ((await store.openKeyCursor(null, 'prev'))?.key ?? '');
}

/** The place of one game among the saved ones. */
export class Slot {
  /** @type {Set<string>} Records to delete, kept until a save has succeeded. */
  #superseded = new Set();

  /** @param {string} key Empty while nothing is saved. */
  constructor(key = '') {
    this.key = key;
  }

  /** Makes this the game that a reload or a new tab resumes. */
  makeCurrent() {
    try {
      sessionStorage.setItem(CURRENT, this.key);
      localStorage.setItem(CURRENT, this.key);
    } catch {
      // Without a pointer the newest game is resumed. A save that fails is reported by itself.
    }
  }

  /** @param {SavedGame | null} game Null empties the slot. */
  async save(game) {
    if (this.key) this.#superseded.add(this.key);
    const key = game ? newKey() : '';
    const superseded = [...this.#superseded];
    this.key = key;
    this.makeCurrent();
    if (!game && superseded.length === 0) return;

    const transaction = (await database()).transaction(STORE, 'readwrite');
    const { store } = transaction;
    const writes = [
      game && store.put({ ...game, version: VERSION }, key),
      ...superseded.map((old) => store.delete(old)),
    ];
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    for (const old of superseded) this.#superseded.delete(old);
  }
}
