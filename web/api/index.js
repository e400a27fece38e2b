// The public interface. The engine and the record readers load on first use.
export { FlipfiveError } from './errors.js';
export { createGame } from './game.js';
export * from './types.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./records.js').GameRecord} GameRecord */
/** @typedef {import('./records.js').RecordNode} RecordNode */

/** @type {typeof import('./engine.js').createEngine} */
export const createEngine = async () => (await import('./engine.js')).createEngine();

/** @type {typeof import('./records.js').readGames} */
export const readGames = async (...args) => (await import('./records.js')).readGames(...args);

/** @type {typeof import('./records.js').writeGame} */
export const writeGame = async (...args) => (await import('./records.js')).writeGame(...args);

/** @type {typeof import('./records.js').formatsFor} */
export const formatsFor = async (game) => (await import('./records.js')).formatsFor(game);
