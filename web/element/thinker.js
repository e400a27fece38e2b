/** @import { Engine } from '../api/engine.js' */
import { sharedEngine } from './shared-engine.js';

/**
 * @typedef {object} Question
 * @property {unknown[]} about All that the answer depends on.
 * @property {(engine: Engine, signal: AbortSignal) => Promise<() => void>} ask Gives what to do
 *   with the answer.
 */

/** @type {(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined) => boolean} */
export const same = (a, b) =>
  a?.length === b?.length && (a ?? []).every((value, i) => Object.is(value, b?.[i]));

/** Keeps the engine on the current question, and acts on an answer only while that still stands. */
export class Thinker {
  /** @type {{ about: unknown[], controller: AbortController } | undefined} */
  #current;
  #question;
  #recover;
  #settled;

  /**
   * @param {() => Question | undefined} question Works out what to ask from the state at that moment.
   * @param {(error: unknown) => Promise<() => void>} recover Gives what to do about a failure.
   * @param {() => void} settled
   */
  constructor(question, recover, settled) {
    this.#recover = recover;
    this.#question = question;
    this.#settled = settled;
  }

  get busy() {
    return Boolean(this.#current);
  }

  /** Call after any change of state. */
  follow() {
    const question = this.#question();
    if (same(question?.about, this.#current?.about)) return;
    this.#current?.controller.abort();
    this.#current = undefined;
    if (question) this.#ask(question);
  }

  /** @param {Question} question */
  async #ask({ about, ask }) {
    const controller = new AbortController();
    const { signal } = controller;
    this.#current = { about, controller };
    const act = await sharedEngine()
      .then((engine) => ask(engine, signal))
      .catch((error) => (signal.aborted ? undefined : this.#recover(error)));
    if (signal.aborted) return;
    this.#current = undefined;
    if (same(about, this.#question()?.about)) act?.();
    this.#settled();
  }
}
