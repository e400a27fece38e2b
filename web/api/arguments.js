// Checks of type and size, made before a value crosses into WebAssembly, where a wrong one would
// be silently converted. What a value means is checked in the engine.
import { FlipfiveError } from './errors.js';

/** Far above the longest position or move list, which is about 4,000 characters. */
const MAX_TEXT_LENGTH = 65_536;

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongArgument(name, expected, value) {
  const shown = typeof value === 'number' || value == null ? value : `of type ${typeof value}`;
  return new FlipfiveError('input', `${name} must be ${expected}, but it is ${shown}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function text(name, value) {
  if (typeof value !== 'string') throw wrongArgument(name, 'a string', value);
  if (value.length > MAX_TEXT_LENGTH) {
    throw new FlipfiveError('input', `${name} is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(name, value, least, most) {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < least || value > most) {
    throw wrongArgument(name, `a whole number from ${least} to ${most}`, value);
  }
  return value;
}

/**
 * A misspelt option would otherwise be ignored without a word.
 *
 * @param {unknown} options
 * @param {string[]} known
 */
export function checkOptionNames(options, known) {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw wrongArgument('the options', 'a plain object', options);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new FlipfiveError('input', `unknown option "${unknown}": use ${known.join(', ')}`);
  }
}

/** @param {{ signal?: AbortSignal, onProgress?: unknown }} options A signal may be another frame's. */
export function checkCallbacks({ signal, onProgress }) {
  if (signal != null && typeof signal.throwIfAborted !== 'function') {
    throw wrongArgument('signal', 'an AbortSignal', signal);
  }
  if (onProgress != null && typeof onProgress !== 'function') {
    throw wrongArgument('onProgress', 'a function', onProgress);
  }
}
