/** @import { Refusal } from './types.js' */

/**
 * - `input`: an argument is wrong, and the message says how.
 * - `illegal-move`: `reason` says why.
 * - `load`: a file could not be fetched, compiled or used.
 * - `worker`: the engine's worker could not start, or died.
 * - `closed`: the engine was closed.
 *
 * After `load` or `worker`, calling again tries afresh.
 *
 * @typedef {'input' | 'illegal-move' | 'load' | 'worker' | 'closed'} ErrorCode
 */

export class FlipfiveError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ reason?: Refusal, cause?: unknown }} [details]
   */
  constructor(code, message, details = {}) {
    super(message, details);
    this.name = 'FlipfiveError';
    this.code = code;
    this.reason = details.reason;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
