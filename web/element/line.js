/** @import { Game } from '../api/game.js' */
/** @import { Point, Side } from '../api/types.js' */
/** @import { EventDetails, Move, Mover, Result } from './types.js' */
import { wholeNumber } from '../api/arguments.js';
import { OTHER } from '../board/sides.js';

/** @typedef {(cause: EventDetails['change']['cause'], move?: Move) => void} LineListener */

/** A line of moves and a place in it. Going back keeps the moves ahead until another is played. */
export class Line {
  /** @type {readonly string[]} */
  moves;
  /** @type {Side | null} */
  resigned = null;
  /** Undo and a new game go back no further than this ply. */
  floor = 0;
  /** Differs after every change. */
  version = {};
  /** @type {LineListener} */
  onChange = () => {};
  /** Whether playing the line's own next move keeps the moves after it. */
  retraces = () => true;
  #play;
  #undo;

  /** @param {Game} game Becomes the line's own: playing or undoing on it moves along the line. */
  constructor(game) {
    this.game = game;
    this.moves = game.moves;
    this.#play = game.play.bind(game);
    this.#undo = game.undo.bind(game);
    game.play = (point) => this.play(point, 'script');
    game.undo = () => {
      const last = game.moves.at(-1) ?? null;
      if (last) this.goTo(this.ply - 1);
      return last;
    };
  }

  get ply() {
    return this.game.moves.length;
  }

  get atEnd() {
    return this.ply === this.moves.length;
  }

  /** @returns {Result | null} */
  get result() {
    const { result } = this.game;
    if (result || !this.resigned || !this.atEnd) return result;
    return { winner: OTHER[this.resigned], resigned: true };
  }

  /**
   * @param {Point} point
   * @param {Mover} by
   */
  play(point, by) {
    const { game, ply } = this;
    const side = game.turn;
    const check = game.check(point);
    this.#play(point);
    const move = game.moves[ply];
    if (move !== this.moves[ply] || !this.retraces()) this.#cut(ply);
    const flips = check.legal ? check.flips : [];
    this.#changed('move', { move, side, flips, passed: game.passed && !game.result, by });
  }

  /** @param {number} ply */
  goTo(ply) {
    if (wholeNumber('ply', ply, 0, this.moves.length) === this.ply) return;
    this.#walk(ply);
    this.#changed('navigate');
  }

  /**
   * @param {readonly string[]} moves Another legal line from the same start.
   * @param {number} ply
   */
  replace(moves, ply) {
    const fork = this.game.moves.findIndex((move, i) => move !== moves[i]);
    if (fork >= 0) this.#walk(fork);
    this.moves = moves;
    this.resigned = null;
    this.#walk(ply);
    this.#changed('navigate');
  }

  /** @param {Side} side */
  resign(side) {
    this.#cut(this.ply);
    this.resigned = side;
    this.#changed('resign');
  }

  /** @param {number} kept How many of the earlier moves still stand. */
  #cut(kept) {
    this.moves = this.game.moves;
    this.resigned = null;
    this.floor = Math.min(this.floor, kept);
  }

  /** @param {number} target */
  #walk(target) {
    let { ply } = this;
    for (; ply > target; ply--) this.#undo();
    for (; ply < target; ply++) this.#play(this.moves[ply]);
  }

  /** @type {LineListener} */
  #changed(cause, move) {
    this.version = {};
    this.onChange(cause, move);
  }
}
