/** @import { Side } from '../api/types.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Mark } from '../board/types.js' */
/** @import { Controls, ModeName } from './types.js' */
import { LitElement } from 'lit';

/** Leaves text that is not a number as it is, for the error to quote. */
const numeric = {
  /** @param {string | null} text */
  converter: (text) => (text?.trim() ? (Number.isNaN(Number(text)) ? text : Number(text)) : null),
};

/** The attributes of `<flip-five>`, as the page gave them. settings.js says what they mean. */
export class Attributes extends LitElement {
  static properties = {
    variant: {},
    position: {},
    moves: {},
    record: {},
    src: {},
    startAt: { ...numeric, attribute: 'start-at' },
    mode: {},
    level: numeric,
    color: {},
    black: {},
    white: {},
    goal: numeric,
    controls: {},
    confirm: {},
    marks: {},
    numbers: { type: Boolean },
  };

  constructor() {
    super();
    /** @type {string | null} `othello` by default, or the record's own. */
    this.variant = null;
    /** @type {string | null} */
    this.position = null;
    /** @type {string | readonly string[] | null} The moves before the start; `line` has them all. */
    this.moves = null;
    /** @type {string | null} A game record's text. */
    this.record = null;
    /** @type {string | null} A game record's URL. */
    this.src = null;
    /** @type {number | null} How many of the moves are on the board at first. */
    this.startAt = null;
    /** @type {ModeName | null} */
    this.mode = null;
    /** @type {number | null} From 1 to 10; without it the visitor plays both sides. */
    this.level = null;
    /** @type {Side | null} The visitor's. */
    this.color = null;
    /** @type {string | null} The player's name. */
    this.black = null;
    /** @type {string | null} */
    this.white = null;
    /** @type {number | null} How many right moves solve a puzzle. */
    this.goal = null;
    /** @type {Controls | null} */
    this.controls = null;
    /** @type {Board['confirm'] | null} When a touch needs a second tap. */
    this.confirm = null;
    /** @type {string | readonly Mark[] | null} */
    this.marks = null;
    this.numbers = false;
  }
}
