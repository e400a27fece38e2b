/** @import { Rules } from './rules.js' */
/** @import { Point, Side } from './types.js' */
import { Game } from './game.js';

/** @typedef {'moves' | 'position' | 'pgn' | 'ggf' | 'sgf' | 'psq'} WritableFormat */

/**
 * @typedef {object} RecordedResult
 * @property {Side | null} winner Null in a draw.
 * @property {Record<Side, number>} [score] Othello, with the empty squares counted to the winner.
 */

/**
 * What is wrong with a game or a file. docs/formats.md lists the reasons.
 *
 * @typedef {object} RecordProblem
 * @property {string} reason
 * @property {string} message
 * @property {number} file Index in the input.
 * @property {number} game From 1 within its file; 0 when no one game is at fault.
 * @property {number} move From 1; 0 when no move is at fault.
 * @property {string} point The move as a name, or the text that stood in its place.
 * @property {string[]} variants To choose from, when the reason is `ambiguous`.
 */

/**
 * A move, and what the record says about the position after it. The root has no move.
 *
 * @typedef {object} RecordNode
 * @property {string | null} move
 * @property {Side | null} side
 * @property {string} comment
 * @property {{ point: string, text: string }[]} labels
 * @property {RecordNode[]} children The main line first.
 */

/** @typedef {Omit<RecordNode, 'children'> & { parent: number }} FlatNode In depth-first order. */

/**
 * @typedef {object} NativeRecord
 * @property {WritableFormat | 'wthor'} format
 * @property {number} file
 * @property {number} number
 * @property {string} variant
 * @property {string} [start]
 * @property {number} length Moves in the main line.
 * @property {Int32Array} nodes The point, side and parent of each, in depth-first order.
 * @property {string} [black]
 * @property {string} [white]
 * @property {string} [event]
 * @property {string} [date]
 * @property {RecordedResult | null} result
 * @property {RecordProblem} [error]
 * @property {string} [notes] For each node its comment, then each label's point and text.
 */

const NUMBERS_PER_NODE = 3;
const NEXT_NODE = '\x1e';
const NEXT_FIELD = '\x1f';

/** A game read from a file, at the end of its main line. Playing on leaves the record as it was. */
export class GameRecord extends Game {
  /** @type {Game | undefined} Copied on the first change, which few games of a database see. */
  #original;
  /** Left out when the moves say it all. */
  #packed;
  #notes;
  /** @type {RecordNode | undefined} */
  #tree;

  /**
   * Use `readGames`.
   *
   * @internal
   * @param {Rules} rules
   * @param {NativeRecord} record
   */
  constructor(rules, record) {
    const { variant, start = '', length, nodes, notes } = record;
    const { names } = rules.board(variant);
    /** @type {string[]} */
    const moves = new Array(length);
    for (let ply = 0; ply < length; ply++) moves[ply] = names[nodes[(ply + 1) * NUMBERS_PER_NODE]];
    super(rules, { variant, start, moves });
    const isBareLine = !notes && nodes.length === (length + 1) * NUMBERS_PER_NODE;
    this.#packed = isBareLine ? undefined : nodes.slice();
    this.#notes = notes;
    this.format = record.format;
    /** Index in the input. */
    this.file = record.file;
    /** From 1 within its file. */
    this.number = record.number;
    this.black = record.black ?? '';
    this.white = record.white ?? '';
    this.event = record.event ?? '';
    this.date = record.date ?? '';
    /** The file's result, or else the board's. It differs from `result` after a resignation. */
    this.recordedResult = record.result;
    /** The first thing that had to be left out. `moves` holds the legal part. */
    this.error = record.error ?? null;
  }

  /** @returns {FlatNode[]} */
  get #nodes() {
    const packed = this.#packed;
    if (!packed) return lineOf(this.#asRead);
    const notes = this.#notes?.split(NEXT_NODE);
    return Array.from({ length: packed.length / NUMBERS_PER_NODE }, (_, node) => {
      const at = node * NUMBERS_PER_NODE;
      return {
        move: node === 0 ? null : this.points[packed[at]],
        side: node === 0 ? null : packed[at + 1] === 0 ? 'black' : 'white',
        parent: packed[at + 2],
        ...noteOf(notes?.[node]),
      };
    });
  }

  /** @returns {Game} */
  get #asRead() {
    return this.#original ?? this;
  }

  /**
   * @override
   * @param {Point} point
   */
  play(point) {
    this.#original ??= this.clone();
    super.play(point);
  }

  /** @override */
  undo() {
    this.#original ??= this.clone();
    return super.undo();
  }

  /** The moves as they were read, with their variations. */
  get tree() {
    this.#tree ??= treeOf(this.#nodes);
    return this.#tree;
  }

  /** On the main line: the comment at index n follows n moves. */
  get comments() {
    const length = this.#asRead.moves.length + 1;
    const notes = this.#notes?.split(NEXT_NODE, length);
    return Array.from({ length }, (_, ply) => noteOf(notes?.[ply]).comment);
  }

  /**
   * Everything that belongs with the moves of `game`, for writing. A record keeps its variations and
   * result until its moves change, and its comments up to where they do.
   *
   * @internal
   * @param {Game} game
   * @returns {{ nodes: FlatNode[], result: RecordedResult | null }}
   */
  static contents(game) {
    if (!(#nodes in game)) return { nodes: lineOf(game), result: null };
    const { moves } = game;
    const read = game.#asRead.moves;
    let shared = 0;
    while (shared < moves.length && moves[shared] === read[shared]) shared++;
    if (shared === moves.length && shared === read.length) {
      return { nodes: game.#nodes, result: game.recordedResult };
    }
    const kept = game.#nodes.slice(0, shared + 1);
    return { nodes: [...kept, ...lineOf(game).slice(kept.length)], result: null };
  }
}

/** @returns {Pick<RecordNode, 'comment' | 'labels'>} */
function noteOf(text = '') {
  const fields = text.split(NEXT_FIELD);
  const labels = [];
  for (let at = 1; at < fields.length; at += 2) {
    labels.push({ point: fields[at], text: fields[at + 1] });
  }
  return { comment: fields[0], labels };
}

/**
 * @param {Game} game
 * @returns {FlatNode[]}
 */
function lineOf({ moves, sides }) {
  return [null, ...moves].map((move, index) => ({
    parent: index - 1,
    move,
    side: sides[index - 1] ?? null,
    comment: '',
    labels: [],
  }));
}

/** @param {FlatNode[]} flat */
function treeOf(flat) {
  /** @type {RecordNode[]} */
  const nodes = [];
  for (const { parent, move, side, comment, labels } of flat) {
    const node = { move, side, comment, labels, children: [] };
    if (move !== null) nodes[parent].children.push(node);
    nodes.push(node);
  }
  return nodes[0];
}
