/** @import { Hint, MoveReview, Point, Review, ReviewOptions } from './types.js' */
/** @import { SearchOptions, SearchResult } from './types.js' */
/** @import { Job } from './worker.js' */
import { checkCallbacks, checkOptionNames, wholeNumber, wrongArgument } from './arguments.js';
import { Connection } from './connection.js';
import { FlipfiveError } from './errors.js';
import { createGame, Game } from './game.js';

const LIMITS = ['timeMs', 'depth', 'nodes', 'level', 'exact', 'seed', 'lines', 'moves'];
const MAX_POINTS = 26 * 26;

/**
 * The computer player. Calls run one after another in a worker, each on the game as it stood when
 * the call was made. An aborted call rejects at once with its signal's reason.
 */
export class Engine {
  /** @type {Connection} */
  #connection;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<AbortController>} */
  #unfinished = new Set();
  /** @type {FlipfiveError | undefined} */
  #closed;

  /**
   * @internal
   * @param {Connection} connection
   */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {Game} game
   * @param {SearchOptions} [options]
   * @returns {Promise<SearchResult>}
   */
  async search(game, options = {}) {
    checkOptionNames(options, [...LIMITS, 'signal', 'onProgress']);
    return this.#run('search', game, limitsFor(game, options), options);
  }

  /**
   * A good move, and why.
   *
   * @param {Game} game
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<Hint>}
   */
  async hint(game, options = {}) {
    checkOptionNames(options, ['signal']);
    return this.#run('hint', game, {}, options);
  }

  /**
   * What a review would say of playing `move` next.
   *
   * @param {Game} game
   * @param {Point} move
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<MoveReview>}
   */
  async judge(game, move, options = {}) {
    checkOptionNames(options, ['signal']);
    return this.#run('judge', after(game, move), {}, options);
  }

  /**
   * @param {Game} game
   * @param {ReviewOptions} [options]
   * @returns {Promise<Review>}
   */
  async review(game, options = {}) {
    checkOptionNames(options, ['signal', 'onProgress']);
    return this.#run('review', game, {}, options);
  }

  /**
   * A few random first moves that leave the game balanced.
   *
   * @param {string} variant
   * @param {{ seed?: number, signal?: AbortSignal }} [options]
   * @returns {Promise<string[]>}
   */
  async opening(variant, options = {}) {
    checkOptionNames(options, ['seed', 'signal']);
    const game = await createGame(variant);
    return this.#run('opening', game, limitsFor(game, options), options);
  }

  /** Ends the worker; calls that have not finished reject. */
  close() {
    this.#closed ??= new FlipfiveError('closed', 'the engine is closed');
    for (const call of this.#unfinished) call.abort(this.#closed);
    this.#connection.close(this.#closed);
  }

  /**
   * @param {Job['kind']} kind
   * @param {Game} game
   * @param {object} options
   * @param {{ signal?: AbortSignal, onProgress?: (progress: any) => void }} callbacks
   * @returns {Promise<any>}
   */
  #run(kind, game, options, { signal, onProgress }) {
    const { variant, start, moves } = checked(game);
    checkCallbacks({ signal, onProgress });
    signal?.throwIfAborted();
    if (this.#closed) throw this.#closed;

    const text = { variant, start, moves: moves.join('') };
    const job = { kind, game: text, options, reportsProgress: Boolean(onProgress) };
    const call = new AbortController();
    const abort = () => call.abort(signal?.reason);
    /** @param {unknown} progress */
    const report = (progress) => {
      try {
        if (!call.signal.aborted) onProgress?.(progress);
      } catch (error) {
        call.abort(error);
      }
    };
    this.#unfinished.add(call);
    signal?.addEventListener('abort', abort);
    return new Promise((resolve, reject) => {
      call.signal.onabort = () => reject(call.signal.reason);
      const work = () => this.#work(job, call.signal, report).then(resolve, reject);
      this.#queue = this.#queue.then(work);
    }).finally(() => {
      this.#unfinished.delete(call);
      signal?.removeEventListener('abort', abort);
    });
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   * @param {(progress: unknown) => void} report
   */
  async #work(job, signal, report) {
    signal.throwIfAborted();
    if (this.#connection.failure) {
      this.#connection = new Connection();
      await this.#connection.open();
    }
    await this.#connection.loadWeights(job.game.variant);
    return this.#connection.run(job, signal, report);
  }
}

/** @param {Game} game */
function checked(game) {
  if (!(game instanceof Game)) throw wrongArgument('the game', 'one from createGame', game);
  return game;
}

/**
 * @param {Game} game
 * @param {Point} move
 */
function after(game, move) {
  const next = checked(game).clone();
  next.play(move);
  return next;
}

/**
 * @param {Game} game
 * @param {SearchOptions} options
 */
function limitsFor(game, { timeMs, depth, nodes, level, exact, seed, lines, moves }) {
  if (timeMs != null && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw wrongArgument('timeMs', 'a finite number, 0 or more', timeMs);
  }
  if (exact != null && typeof exact !== 'boolean') throw wrongArgument('exact', 'a boolean', exact);
  if (moves != null && !(Array.isArray(moves) && moves.length > 0 && moves.length <= MAX_POINTS)) {
    throw wrongArgument('moves', `a list of 1 to ${MAX_POINTS} points`, moves);
  }
  /** @type {(name: string, value: unknown, least: number, most: number) => number | undefined} */
  const optional = (name, value, least, most) =>
    value == null ? undefined : wholeNumber(name, value, least, most);
  return {
    timeMs: timeMs ?? undefined,
    depth: optional('depth', depth, 1, MAX_POINTS),
    nodes: optional('nodes', nodes, 1, Number.MAX_SAFE_INTEGER),
    level: optional('level', level, 1, 10),
    seed: optional('seed', seed, 0, Number.MAX_SAFE_INTEGER),
    lines: lines === 'all' ? MAX_POINTS : optional('lines', lines, 1, MAX_POINTS),
    exact: exact ?? false,
    moves: (moves ?? []).map((move) => after(game, move).undo()),
  };
}

/** Starts a worker with the search module. A game's weights load when it is first searched. */
export async function createEngine() {
  const connection = new Connection();
  await connection.open();
  return new Engine(connection);
}
