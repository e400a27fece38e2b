// The position editor. It has a board of its own, since a position half made is no game.
/** @import { BoardView } from '../../board/types.js' */
/** @import { Study } from './study.js' */
import { html, nothing } from 'lit';
import { createGame } from '../../api/index.js';
import { Board } from '../../board/board.js';
import { EMPTY, SYMBOLS, sideOf } from '../../board/sides.js';
import { viewOf } from '../../board/view.js';
import { button, choice, explained, sideOptions } from '../controls.js';
import { gameWith } from '../storage/format.js';

export class Editor {
  #board = new Board();
  #brush = SYMBOLS.black;
  /** @type {unknown} Why the engine refused the position. */
  #error = null;
  /** @type {string | null} Text that was typed and could not be read. */
  #typed = null;
  /** What a screen reader hears of the last touch. */
  #news = '';

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.page = study.page;
    this.#board.addEventListener('pick', (event) => {
      this.#paint(/** @type {CustomEvent<{ index: number }>} */ (event).detail.index);
    });
  }

  get #view() {
    return /** @type {BoardView} */ (this.#board.view);
  }

  get #position() {
    return this.#typed ?? `${this.#view.cells} ${SYMBOLS[this.#view.turn]}`;
  }

  enter() {
    const { board } = this.page;
    if (board.game) this.#change(viewOf(board.game));
    board.hidden = true;
    board.after(this.#board);
  }

  leave() {
    this.#board.remove();
    this.page.board.hidden = false;
  }

  /** @param {Partial<BoardView>} changes */
  #change(changes) {
    const bare = { legal: [], forbidden: [], line: [], last: null };
    this.#board.view = { ...this.#view, ...changes, ...bare };
    this.#error = this.#typed = null;
    this.page.redraw();
  }

  /** @param {number} index A second touch with the same brush empties the point. */
  #paint(index) {
    const { cells, points } = this.#view;
    const symbol = cells[index] === this.#brush ? EMPTY : this.#brush;
    this.#change({ cells: cells.slice(0, index) + symbol + cells.slice(index + 1) });
    this.#news = `${points[index]}, ${this.page.t.cell[sideOf(symbol) ?? 'empty']}`;
  }

  /** @param {string} position Empty for the usual start. */
  async #read(position) {
    try {
      this.#change(viewOf(await createGame(this.page.game.variant, { position })));
    } catch (error) {
      this.#typed = position;
      this.#refuse(error);
    }
  }

  async #finish() {
    const { variant } = this.page.game;
    try {
      await this.page.open(gameWith({ variant, position: this.#position }), { view: 'analysis' });
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#error = error;
    this.page.redraw();
  }

  line() {
    return this.study.shown;
  }

  render() {
    const { t } = this.page;
    const { cells, turn } = this.#view;
    /** @type {[string, unknown][]} */
    const brushes = sideOptions(t).map(([side, name]) => [SYMBOLS[side], name]);
    /** @param {string} brush */
    const takeBrush = (brush) => {
      this.#brush = brush;
      this.page.redraw();
    };
    /** @param {{ target: HTMLInputElement }} event */
    const typed = ({ target }) => this.#read(target.value);
    const problem = this.#error ? explained(t.badPosition, this.#error) : null;
    return html`<div class="stack body">
      ${choice(t.place, [...brushes, [EMPTY, t.erase]], this.#brush, takeBrush)}
      ${choice(t.sideToMove, sideOptions(t), turn, (turn) => this.#change({ turn }))}
      <div class="row even">
        ${button(t.clearBoard, () => this.#change({ cells: EMPTY.repeat(cells.length) }))}
        ${button(t.usualStart, () => this.#read(''))}
      </div>
      <label class="field"><span>${t.positionText}</span>
        <input class="text" spellcheck="false" .value=${this.#position} @change=${typed} />
      </label>
      <div class="row even">
        ${button(t.cancel, () => this.page.show('analysis'))}
        ${button(t.analyse, () => this.#finish(), { look: 'primary' })}
      </div>
      ${problem ? html`<div class="problem" role="alert">${problem}</div>` : nothing}
      <p class="unseen" aria-live="polite">${this.#news}</p>
    </div>`;
  }
}
