// The public interface. The engine and the record readers load on first use.
export { FlipfiveError } from './errors.js';
export { createGame } from './game.js';
export * from './types.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./engine.js').Engine} Engine */

/** @type {typeof import('./engine.js').createEngine} */
export const createEngine = async () => (await import('./engine.js')).createEngine();
