import { readAsset } from '#platform';
import { FlipfiveError, messageOf } from './errors.js';

/**
 * Shares one attempt among all callers, and forgets a failed one so that the next call tries again.
 *
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function shared(load) {
  /** @type {Promise<T> | undefined} */
  let attempt;
  return () =>
    (attempt ??= load().catch((error) => {
      attempt = undefined;
      throw error;
    }));
}

/**
 * @template T
 * @param {URL} url
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>} decode
 */
export async function loadAsset(url, decode) {
  try {
    return await decode(await readAsset(url));
  } catch (cause) {
    throw new FlipfiveError('load', `could not load ${url}: ${messageOf(cause)}`, { cause });
  }
}

/**
 * Compiles from bytes, not from the response, so that a host's wrong MIME type does no harm.
 *
 * @param {URL} url
 */
export const loadWasm = (url) => loadAsset(url, (bytes) => WebAssembly.compile(bytes));
