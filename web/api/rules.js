// The rules module, and the games that live in its memory.
import { FlipfiveError } from './errors.js';
import glue from './generated/rules.js';
import { instantiate } from './instantiate.js';
import { loadWasm, shared } from './loader.js';

/** @typedef {import('./generated/rules.js').NativeGame} NativeGame */
/** @typedef {{ variant: string, start: string, moves: string }} GameText */
/** @typedef {{ native: NativeGame | null }} Slot */

/**
 * @typedef {object} Board
 * @property {string} variant
 * @property {number} width
 * @property {number} height
 * @property {number} length
 * @property {readonly string[]} names
 */

// Callers never free a game, and finalisers do not run during a long synchronous loop. So only the
// newest games stay in WebAssembly memory; an older one is replayed if it is used again.
const LIVE_GAMES = 1024;

export class Rules {
  #module;
  /** @type {Slot[]} */
  #slots = [];
  #opened = 0;
  /** @type {Map<string, Board>} */
  #boards = new Map();

  /** @param {import('./generated/rules.js').MainModule} module */
  constructor(module) {
    this.#module = module;
    /** @type {import('./types.js').Refusal[]} Indexed by the code that a check returns. */
    this.refusals = module.refusalNames();
  }

  /**
   * @param {GameText} text
   * @returns {Slot & { native: NativeGame }} `native` turns null when its room is needed.
   */
  open({ variant, start, moves }) {
    const native = new this.#module.NativeGame();
    const problem = native.load(variant, start, moves);
    if (problem) {
      native.delete();
      throw new FlipfiveError('input', problem);
    }
    const index = this.#opened++ % LIVE_GAMES;
    const oldest = this.#slots[index];
    if (oldest) {
      oldest.native?.delete();
      oldest.native = null;
    }
    const slot = { native };
    this.#slots[index] = slot;
    return slot;
  }

  /** @param {string} variant */
  board(variant) {
    let board = this.#boards.get(variant);
    if (!board) {
      board = /** @type {Board} */ (this.open({ variant, start: '', moves: '' }).native.board());
      Object.freeze(board.names);
      this.#boards.set(board.variant, board);
    }
    return board;
  }
}

export const loadRules = shared(async () => {
  const module = await loadWasm(new URL('./generated/rules.wasm', import.meta.url));
  return new Rules(await instantiate(glue, module));
});
