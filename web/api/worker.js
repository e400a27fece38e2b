// Runs the search module's jobs, one at a time, inside the worker.
import { nextTask } from '#platform';
import { messageOf } from './errors.js';
import glue from './generated/search.js';
import { instantiate } from './instantiate.js';

/**
 * @typedef {object} Job
 * @property {'search' | 'hint' | 'judge' | 'review' | 'opening'} kind
 * @property {import('./rules.js').GameText} game
 * @property {object} options
 * @property {boolean} reportsProgress
 */

/**
 * @typedef {{ kind: 'start', module: WebAssembly.Module, seed: number }
 *   | { kind: 'weights', variant: string, bytes: Uint8Array }
 *   | { kind: 'stop' }
 *   | Job} Request Each but `stop` gets one final reply.
 * @typedef {{ progress: unknown } | { value: unknown } | { error: string } | { crash: string }} Reply
 */

/**
 * @param {(reply: Reply) => void} post
 * @returns {(request: Request) => Promise<void>}
 */
export function serve(post) {
  /** @type {import('./generated/search.js').NativeEngine} */
  let engine;
  let stopped = false;

  /**
   * @param {Exclude<Request, { kind: 'stop' }>} request
   * @returns {Promise<Reply>}
   */
  async function answer(request) {
    if (request.kind === 'start') {
      engine = new (await instantiate(glue, request.module)).NativeEngine(request.seed);
      return { value: null };
    }
    if (request.kind === 'weights') return engine.load(request.variant, request.bytes);
    stopped = false;
    return engine.run(request, {
      shouldStop: () => nextTask().then(() => stopped),
      progress: (/** @type {unknown} */ progress) => post({ progress }),
    });
  }

  // A trap after the search has resumed surfaces as an unhandled rejection, not from `run`.
  globalThis.onunhandledrejection = ({ reason }) => post({ crash: messageOf(reason) });

  return async (request) => {
    if (request.kind === 'stop') stopped = true;
    else post(await answer(request).catch((error) => ({ crash: messageOf(error) })));
  };
}
