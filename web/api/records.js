// Reading and writing game records. The formats are in the engine; this file carries bytes to it.
/** @import { NativeReader } from './generated/records.js' */
/** @import { Rules } from './rules.js' */
import { nextTask } from '#platform';
import { checkCallbacks, checkOptionNames, text, wholeNumber, wrongArgument } from './arguments.js';
import { FlipfiveError } from './errors.js';
import { Game } from './game.js';
import glue from './generated/records.js';
import { instantiate } from './instantiate.js';
import { loadWasm, shared } from './loader.js';
import { GameRecord } from './records-game.js';
import { loadRules } from './rules.js';

/** @typedef {import('./records-game.js').RecordNode} RecordNode */
/** @typedef {import('./records-game.js').RecordProblem} RecordProblem */
/** @typedef {import('./records-game.js').RecordedResult} RecordedResult */
/** @typedef {import('./records-game.js').WritableFormat} WritableFormat */
/** @typedef {string | ArrayBuffer | ArrayBufferView | Blob} RecordFile */

/**
 * @typedef {object} ReadOptions
 * @property {string} [variant] Decides whatever a file leaves open.
 * @property {string} [prefer] The variant on screen, used only where it fits.
 * @property {AbortSignal} [signal]
 * @property {(progress: { games: number }) => void} [onProgress]
 */

/**
 * @typedef {object} WriteOptions Each defaults to what a `GameRecord` holds.
 * @property {WritableFormat} [format] By default PGN for Othello and SGF for the others.
 * @property {string} [black]
 * @property {string} [white]
 * @property {string} [event]
 * @property {string} [date]
 * @property {RecordedResult | null} [result] By default the board's, if the game is over.
 * @property {readonly (string | undefined)[]} [comments] The one at index n follows n moves.
 */

export { GameRecord };

const SLICE_MS = 12;

const loadRecords = shared(async () =>
  instantiate(glue, await loadWasm(new URL('./generated/records.wasm', import.meta.url))),
);

/**
 * Reads every game in text or files of any format. A game with an illegal move comes back with its
 * legal part and an `error`. If there is nothing to return, the error thrown is a `RecordProblem`.
 *
 * @param {RecordFile | readonly RecordFile[]} input WTHOR's JOU and TRN files may be among several.
 * @param {ReadOptions} [options]
 * @returns {Promise<GameRecord[]>}
 */
export async function readGames(input, options = {}) {
  checkOptionNames(options, ['variant', 'prefer', 'signal', 'onProgress']);
  checkCallbacks(options);
  const [records, rules] = await Promise.all([loadRecords(), loadRules()]);
  const [variant, prefer] = /** @type {const} */ (['variant', 'prefer']).map((name) =>
    options[name] === undefined ? '' : rules.board(text(name, options[name])).variant,
  );
  const files = await bytesOf(Array.isArray(input) ? input : [input], records.MAX_BYTES);
  const reader = new records.NativeReader();
  try {
    for (const bytes of files) reader.add(bytes);
    reader.begin(variant, prefer);
    return await readInSlices(reader, rules, options);
  } finally {
    reader.delete();
  }
}

/**
 * Writes the game's moves so far, as text that `readGames` reads back.
 *
 * @param {Game} game
 * @param {WriteOptions} [options]
 * @returns {Promise<string>}
 */
export async function writeGame(game, options = {}) {
  checkGame(game);
  checkOptionNames(options, ['format', 'black', 'white', 'event', 'date', 'result', 'comments']);
  const own = game instanceof GameRecord ? game : undefined;
  const { nodes, result } = GameRecord.contents(game);
  const { comments = [] } = options;
  const { length } = game.moves;
  if (!Array.isArray(comments)) throw wrongArgument('comments', 'an array', comments);
  for (const [ply, comment] of comments.slice(0, length + 1).entries()) {
    if (comment !== undefined) nodes[ply] = { ...nodes[ply], comment: text('a comment', comment) };
  }
  const details = /** @type {const} */ (['black', 'white', 'event', 'date']).map((name) => [
    name,
    text(name, options[name] ?? own?.[name] ?? ''),
  ]);
  const contents = {
    ...Object.fromEntries(details),
    variant: game.variant,
    start: game.start,
    result: checkResult(options.result === undefined ? result : options.result),
    nodes,
    length,
  };
  const format = text('format', options.format ?? '');
  const written = (await loadRecords()).write(contents, format);
  if (written.problem) throw errorOf(written.problem);
  return written;
}

/**
 * The formats that can hold this game, the fullest first.
 *
 * @param {Game} game
 * @returns {Promise<WritableFormat[]>}
 */
export async function formatsFor(game) {
  checkGame(game);
  return (await loadRecords()).formatsFor(game.variant, game.start);
}

/**
 * @param {NativeReader} reader
 * @param {Rules} rules
 * @param {ReadOptions} options
 */
async function readInSlices(reader, rules, { signal, onProgress }) {
  const games = [];
  for (;;) {
    signal?.throwIfAborted();
    const pauseAt = performance.now() + SLICE_MS;
    do {
      const record = reader.next();
      if (record === null) return games;
      if (record.problem) throw errorOf(record.problem);
      games.push(new GameRecord(rules, record));
    } while (performance.now() < pauseAt);
    onProgress?.({ games: games.length });
    await nextTask();
  }
}

/**
 * Checks the size first, so that a huge file is never loaded.
 *
 * @param {readonly unknown[]} files
 * @param {number} limit
 */
async function bytesOf(files, limit) {
  const size = files.reduce((/** @type {number} */ sum, file) => sum + sizeOf(file), 0);
  if (size > limit) {
    const message = `the input is larger than ${limit / 2 ** 20} MiB`;
    throw errorOf({ ...NO_PLACE, reason: 'too-large', message });
  }
  return Promise.all(
    /** @type {RecordFile[]} */ (files).map(async (file) => {
      if (typeof file === 'string') return new TextEncoder().encode(file);
      if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
      if (file instanceof ArrayBuffer) return new Uint8Array(file);
      return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
    }),
  );
}

const NO_PLACE = { file: 0, game: 0, move: 0, point: '', variants: [] };

/** @param {unknown} file */
function sizeOf(file) {
  if (typeof file === 'string') return file.length;
  if (file instanceof Blob) return file.size;
  if (file instanceof ArrayBuffer || ArrayBuffer.isView(file)) return file.byteLength;
  throw wrongArgument('the input', 'text, bytes, a Blob or an array of those', file);
}

/** @param {unknown} game */
function checkGame(game) {
  if (!(game instanceof Game)) throw wrongArgument('the game', 'a Flipfive game', game);
}

/** @param {RecordedResult | null} result */
function checkResult(result) {
  if (result === null) return null;
  const { winner, score } = result;
  if (winner !== null && winner !== 'black' && winner !== 'white') {
    throw wrongArgument('result.winner', '"black", "white" or null', winner);
  }
  if (!score) return { winner };
  const black = wholeNumber('result.score.black', score.black, 0, 64);
  const white = wholeNumber('result.score.white', score.white, 0, 64 - black);
  return { winner, score: { black, white } };
}

/** @param {RecordProblem} problem */
const errorOf = (problem) => Object.assign(new FlipfiveError('input', problem.message), problem);
