/** @import { NativeGame, Rules, Slot } from './rules.js' */
/** @import { Check, GameResult, Point, Side } from './types.js' */
import { checkOptionNames, text, wholeNumber, wrongArgument } from './arguments.js';
import { FlipfiveError } from './errors.js';
import { loadRules } from './rules.js';

/** A game of any variant. Every answer about its rules comes from the engine. */
export class Game {
  #rules;
  #board;
  #start;
  #moves;
  #slot;

  /**
   * Use `createGame`. This takes moves already known to be legal, and replays them on first use.
   *
   * @internal
   * @param {Rules} rules
   * @param {{ variant: string, start: string, moves: string[] }} game An empty `start` is the usual
   *   one.
   * @param {Slot} [slot] Where it has been replayed already.
   */
  constructor(rules, { variant, start, moves }, slot = { native: null }) {
    this.#rules = rules;
    this.#board = rules.board(variant);
    this.#start = start;
    this.#moves = moves;
    this.#slot = slot;
  }

  /** @returns {NativeGame} */
  get #native() {
    if (this.#slot.native) return this.#slot.native;
    const moves = this.#moves.join('');
    const slot = this.#rules.open({ variant: this.variant, start: this.#start, moves });
    this.#slot = slot;
    return slot.native;
  }

  get variant() {
    return this.#board.variant;
  }

  get width() {
    return this.#board.width;
  }

  get height() {
    return this.#board.height;
  }

  /** Stones in a winning line; 0 in Othello. */
  get winLength() {
    return this.#board.length;
  }

  /** The name of every point, in the order of the cells in `position`. */
  get points() {
    return this.#board.names;
  }

  /** The position before the first move. */
  get start() {
    return this.#native.start();
  }

  get position() {
    return this.#native.position();
  }

  /** Forced passes are left out. */
  get moves() {
    return [...this.#moves];
  }

  /** @returns {Side[]} Who played each move. */
  get sides() {
    return this.#native.sides();
  }

  /** @returns {Side} */
  get turn() {
    return this.#native.blackToMove() ? 'black' : 'white';
  }

  /** Whether the side to move has the turn because the other had to pass. */
  get passed() {
    return this.#native.passed();
  }

  /** Whether the game goes on although neither side has room for a line. */
  get dead() {
    return this.#native.dead();
  }

  /** @returns {Record<Side, number>} The discs or stones on the board. */
  get counts() {
    return this.#native.counts();
  }

  /** @returns {GameResult | null} */
  get result() {
    return this.#native.over() ? this.#native.result() : null;
  }

  /**
   * @param {Point} point
   * @returns {Check}
   */
  check(point) {
    const index = this.#indexOf(point);
    const refusal = this.#native.check(index);
    if (refusal) return { legal: false, reason: this.#rules.refusals[refusal] };
    return { legal: true, flips: this.winLength ? [] : this.#names(this.#native.flips(index)) };
  }

  /**
   * An illegal move throws an error with a `reason`, and changes nothing.
   *
   * @param {Point} point
   */
  play(point) {
    const index = this.#indexOf(point);
    const refusal = this.#native.play(index);
    if (refusal) {
      const name = typeof point === 'string' ? point : `row ${point.row}, col ${point.col}`;
      const message = this.#native.explain(name, refusal);
      throw new FlipfiveError('illegal-move', message, { reason: this.#rules.refusals[refusal] });
    }
    this.#moves.push(this.points[index]);
  }

  /** @returns {string | null} The move taken back, if there was one. */
  undo() {
    this.#native.undo();
    return this.#moves.pop() ?? null;
  }

  legalMoves() {
    return this.#names(this.#native.legalMoves());
  }

  /** The empty points that Renju forbids to the side to move. */
  forbiddenPoints() {
    return this.#names(this.#native.forbiddenPoints());
  }

  /**
   * An independent copy of the game, whole or cut short.
   *
   * @param {number} [ply] How many moves to keep.
   */
  clone(ply = this.#moves.length) {
    const moves = this.#moves.slice(0, wholeNumber('ply', ply, 0, this.#moves.length));
    return new Game(this.#rules, { variant: this.variant, start: this.#start, moves });
  }

  /** @param {Point} point */
  #indexOf(point) {
    if (typeof point === 'string') return this.#native.pointNamed(text('a point', point));
    if (typeof point?.row === 'number' && typeof point.col === 'number') {
      return this.#native.pointAt(point.row, point.col);
    }
    throw wrongArgument('a point', 'a name such as "d3" or { row, col }', point);
  }

  /**
   * A plain loop, since this is on the path of every check.
   *
   * @param {Int32Array} indices
   */
  #names(indices) {
    const names = [];
    for (let i = 0; i < indices.length; i++) names.push(this.points[indices[i]]);
    return names;
  }
}

/**
 * @param {string} [variant] `othello`, `five`, `gomoku`, `gomoku-standard`, `renju` or `row:WxH:K`.
 * @param {{ position?: string, moves?: string | readonly Point[] }} [options] Where the game starts,
 *   and the moves since: a list, or text such as `f5d6 c3`.
 */
export async function createGame(variant = 'othello', options = {}) {
  checkOptionNames(options, ['position', 'moves']);
  const start = text('position', options.position ?? '');
  const moves = options.moves ?? '';
  const listed = Array.isArray(moves) ? moves : null;
  const typed = listed ? '' : text('moves', moves);
  const rules = await loadRules();
  const slot = rules.open({ variant: text('variant', variant), start, moves: typed });
  const { native } = slot;
  const played = { variant: native.variant(), start, moves: native.moves() };
  const game = new Game(rules, played, slot);
  if (listed) playAll(game, listed);
  return game;
}

/**
 * @param {Game} game
 * @param {readonly Point[]} moves
 */
function playAll(game, moves) {
  for (const [ply, move] of moves.entries()) {
    try {
      game.play(move);
    } catch (error) {
      if (error instanceof FlipfiveError) error.message = `move ${ply + 1}: ${error.message}`;
      throw error;
    }
  }
}
