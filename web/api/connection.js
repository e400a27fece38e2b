// One worker, from its start to its end, with one request in flight at a time.
/** @import { Job, Reply, Request } from './worker.js' */
import { startWorker } from '#platform';
import { FlipfiveError } from './errors.js';
import { loadAsset, loadWasm, shared } from './loader.js';

/**
 * @typedef {{ post(request: Request): void, setBusy(busy: boolean): void, terminate(): void }} Port
 * @typedef {(onMessage: (reply: Reply) => void, onFailure: (why: string) => void) => Promise<Port>}
 *   StartWorker
 */

/** A search stops within 50 ms; one that is silent this long after `stop` never will. */
const WATCHDOG_MS = 3000;

// Kept compiled, so that a later worker starts with the code that an earlier one had optimised.
const loadSearch = shared(() => loadWasm(new URL('./generated/search.wasm', import.meta.url)));

/**
 * Weights are served already compressed, since static hosts do not compress binary files.
 *
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function unzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const buffer = await new Response(stream).arrayBuffer().catch((cause) => {
    throw new Error('the weights are damaged', { cause });
  });
  return new Uint8Array(buffer);
}

/** @param {string} variant */
const weightsFor = (variant) =>
  variant === 'othello'
    ? new URL('./generated/othello.bin', import.meta.url)
    : new URL('./generated/row.bin', import.meta.url);

export class Connection {
  /** @type {Port | undefined} */
  #port;
  /** @type {{ settle: (reply: Reply) => void, fail: (error: Error) => void } | undefined} */
  #pending;
  /** @type {Set<string>} */
  #loadedWeights = new Set();
  /** @type {FlipfiveError | undefined} Why this connection can do no more. */
  failure;

  async open() {
    const starting = startWorker(
      (reply) => ('crash' in reply ? this.#die(reply.crash) : this.#pending?.settle(reply)),
      (why) => this.#die(why),
    ).then((port) => {
      this.#port = port;
      if (this.failure) port.terminate();
    });
    try {
      const [module] = await Promise.all([loadSearch(), starting]);
      await this.#ask({ kind: 'start', module, seed: Math.floor(Math.random() * 2 ** 32) });
    } catch (error) {
      this.close(/** @type {FlipfiveError} */ (error));
      throw error;
    }
  }

  /** @param {string} variant */
  async loadWeights(variant) {
    const url = weightsFor(variant);
    if (this.#loadedWeights.has(url.href)) return;
    const bytes = await loadAsset(url, unzip);
    const reply = await this.#ask({ kind: 'weights', variant, bytes });
    if ('error' in reply) throw new FlipfiveError('load', `could not load ${url}: ${reply.error}`);
    this.#loadedWeights.add(url.href);
  }

  /**
   * Settles only when the worker is free again, even if `signal` stops the job.
   *
   * @param {Job} job
   * @param {AbortSignal} signal
   * @param {(progress: unknown) => void} onProgress
   */
  async run(job, signal, onProgress) {
    signal.throwIfAborted();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    const stop = () => {
      this.#port?.post({ kind: 'stop' });
      watchdog = setTimeout(() => this.#die('it did not stop when asked'), WATCHDOG_MS);
    };
    signal.addEventListener('abort', stop);
    try {
      const reply = await this.#ask(job, onProgress);
      if ('error' in reply) throw new FlipfiveError('input', reply.error);
      return 'value' in reply ? reply.value : undefined;
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(watchdog);
    }
  }

  /** @param {FlipfiveError} why */
  close(why) {
    this.failure ??= why;
    this.#port?.terminate();
    this.#pending?.fail(this.failure);
  }

  /** @param {string} why */
  #die(why) {
    this.close(new FlipfiveError('worker', `the engine's worker failed: ${why}`));
  }

  /**
   * @param {Request} request
   * @param {(progress: unknown) => void} [onProgress]
   * @returns {Promise<Reply>}
   */
  async #ask(request, onProgress) {
    if (this.failure) throw this.failure;
    this.#port?.setBusy(true);
    try {
      return await new Promise((resolve, fail) => {
        this.#pending = {
          settle: (reply) => ('progress' in reply ? onProgress?.(reply.progress) : resolve(reply)),
          fail,
        };
        this.#port?.post(request);
      });
    } finally {
      this.#pending = undefined;
      this.#port?.setBusy(false);
    }
  }
}
