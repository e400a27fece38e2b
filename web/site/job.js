/** @import { Engine } from '../api/index.js' */
import { sharedEngine } from '../element/shared-engine.js';

/** One piece of engine work at a time. The answer to work that was stopped is never delivered. */
export class Job {
  #onChange;
  /** @type {AbortController | null} */
  #running = null;
  /** @type {{ error: unknown, retry: () => void } | null} */
  failure = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get running() {
    return this.#running !== null;
  }

  /**
   * @template T
   * @param {(engine: Engine, signal: AbortSignal) => Promise<T>} work
   * @param {(answer: T) => void} deliver
   */
  async start(work, deliver) {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    try {
      const answer = await work(await sharedEngine(), signal);
      if (signal.aborted) return;
      this.#running = null;
      deliver(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.#running = null;
      this.failure = { error, retry: () => this.start(work, deliver) };
    }
    this.#onChange();
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.failure = null;
    this.#onChange();
  }
}
