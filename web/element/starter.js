/** @import { FlipfiveError } from '../api/errors.js' */
/** @import { Mode, Table } from './mode.js' */
/** @import { SavedLine } from './types.js' */
import { fromAttributes, fromSaved } from './setup.js';
import { same } from './thinker.js';

/** Sets up a game whenever another start is asked for. Of overlapping requests, the last wins. */
export class Starter {
  /** @type {FlipfiveError | undefined} Why the start last asked for could not be shown. */
  refusal;
  /** @type {unknown[] | undefined} The start of the game on screen. */
  #shown;
  /** @type {unknown[] | undefined} The start last asked for; a new array for each request. */
  #wanted;
  #table;
  #explain;
  #show;

  /**
   * @param {Table} table
   * @param {(cause: unknown) => Promise<FlipfiveError>} explain
   * @param {(mode: Mode) => Promise<void>} show
   */
  constructor(table, explain, show) {
    this.#table = table;
    this.#explain = explain;
    this.#show = show;
  }

  /** Whether the game on screen is the one that was asked for, and no other is on its way. */
  get settled() {
    return this.#stands(this.#shown);
  }

  /** Call after any change of attributes. */
  async follow() {
    const wanted = this.#start;
    if (same(wanted, this.#wanted)) return;
    this.refusal = undefined;
    // A mistyped attribute that is put right has not cost the game.
    this.#wanted = same(wanted, this.#shown) ? this.#shown : wanted;
    if (this.settled) return;
    try {
      const mode = await fromAttributes(this.#table);
      if (this.#stands(wanted)) this.#finish(mode);
    } catch (cause) {
      const error = await this.#explain(cause);
      if (this.#stands(wanted)) this.refusal = error;
      this.#table.element.requestUpdate();
    }
  }

  /** @param {SavedLine} saved */
  async load(saved) {
    const { element } = this.#table;
    const wanted = this.#start;
    this.#wanted = wanted;
    element.requestUpdate();
    try {
      const mode = await fromSaved(this.#table, saved);
      if (!this.#stands(wanted)) return;
      element.variant = mode.line.game.variant;
      element.position = saved.position ?? null;
      element.moves = element.record = element.src = element.startAt = null;
      await this.#finish(mode);
    } catch (error) {
      if (this.#wanted === wanted) this.reconsider();
      throw error;
    }
  }

  /** Goes back to what the attributes ask for. */
  reconsider() {
    this.#wanted = undefined;
    this.#table.element.requestUpdate();
  }

  /** All that makes a game start afresh when it changes. A diagram is a game that stands still. */
  get #start() {
    const { mode, startAt } = this.#table.settings();
    const { variant, position, moves, record, src } = this.#table.element;
    const list = Array.isArray(moves) ? JSON.stringify(moves) : moves;
    const use = mode === 'diagram' ? 'play' : mode;
    return [variant, position, list, record, src, startAt, use];
  }

  /** @param {unknown[] | undefined} start */
  #stands(start) {
    return this.#wanted === start && same(start, this.#start);
  }

  /** @param {Mode} mode */
  #finish(mode) {
    this.#shown = this.#wanted = this.#start;
    this.refusal = undefined;
    return this.#show(mode);
  }
}
