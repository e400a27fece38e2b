/** @import { Side } from '../api/types.js' */
/** @import { BoardView, Mark } from '../board/types.js' */
/** @import { Messages } from '../i18n/messages.js' */
/** @import { Button } from './chrome.js' */
/** @import { FlipFive } from './flip-five.js' */
/** @import { Line } from './line.js' */
/** @import { Settings } from './settings.js' */
/** @import { Question } from './thinker.js' */
/** @import { EventDetails } from './types.js' */
import { viewOf } from '../board/view.js';
import { outcome } from './narration.js';

/**
 * What a mode may use of its element.
 *
 * @typedef {object} Table
 * @property {FlipFive} element
 * @property {() => Settings} settings
 * @property {() => Messages} text
 * @property {<N extends keyof EventDetails>(name: N, detail: EventDetails[N]) => boolean} emit
 */

/** One use of the element. What is written here holds unless a mode says otherwise. */
export class Mode {
  /** @type {import('../api/errors.js').FlipfiveError | undefined} Why only part of the game is here. */
  flaw;

  /**
   * @param {Table} table
   * @param {Line} line
   */
  constructor(table, line) {
    this.table = table;
    this.line = line;
  }

  /** Whether the board takes moves at all. */
  get interactive() {
    return false;
  }

  /** @returns {Side | null} The visitor's side, when the computer has the other. */
  get visitor() {
    return null;
  }

  get visitorsTurn() {
    return (this.visitor ?? this.line.game.turn) === this.line.game.turn;
  }

  /** @returns {readonly Mark[]} */
  get marks() {
    return [];
  }

  /** @returns {BoardView} */
  get view() {
    const view = viewOf(this.line.game, { numbers: this.table.element.numbers });
    const open = this.interactive && this.visitorsTurn && !this.line.result;
    const marks = [...this.marks, ...this.table.settings().marks];
    return { ...view, legal: open ? view.legal : [], marks };
  }

  /** @returns {Question | undefined} What the engine should be working on. */
  get question() {
    return undefined;
  }

  get status() {
    const { game, result } = this.line;
    const text = this.table.text();
    if (result) return outcome(result, text);
    return game.dead ? text.dead : text.toMove(game.turn);
  }

  /** @returns {Button[]} */
  get buttons() {
    return [];
  }

  /** @returns {unknown} Shown under a record's buttons. */
  get panel() {
    return undefined;
  }

  /** The ply that undo leads to: against the computer, the visitor's previous turn. */
  get undoPly() {
    const { game, floor, ply } = this.line;
    const target = this.visitor ? game.sides.lastIndexOf(this.visitor) : ply - 1;
    return target >= floor ? target : null;
  }

  undo() {
    const { line, undoPly } = this;
    if (line.result?.resigned) line.replace(line.moves, line.ply);
    else if (undoPly !== null) line.goTo(undoPly);
  }

  redo() {
    const { line, visitor } = this;
    const ahead = line.game.clone();
    for (const move of line.moves.slice(line.ply)) {
      ahead.play(move);
      if (!visitor || ahead.turn === visitor) break;
    }
    line.goTo(ahead.moves.length);
  }

  /** @param {Side} side */
  nameOf(side) {
    const text = this.table.text();
    const { level } = this.table.settings();
    if (side === this.visitor) return text.you;
    return this.visitor && level ? text.level(level) : text.sides[side];
  }

  /**
   * @param {string} point
   * @returns {EventDetails['refusal']['reason'] | undefined} Why the visitor cannot play there.
   */
  refusalOf(point) {
    if (this.line.result) return 'game-over';
    if (!this.visitorsTurn) return 'not-your-turn';
    const check = this.line.game.check(point);
    return check.legal ? undefined : check.reason;
  }

  /** @param {string} move The visitor's choice, which is legal. */
  choose(move) {
    this.line.play(move, 'visitor');
  }

  /** @param {KeyboardEvent} _event Pressed on the buttons. */
  press(_event) {}

  /** Called after the line has changed. */
  changed() {}

  restart() {
    const { moves, floor } = this.line;
    this.line.replace(moves.slice(0, floor), floor);
  }
}
