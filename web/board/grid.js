// The transparent ARIA grid over the canvas. It takes pointer and keyboard input alike, so the
// browser finds the point under the pointer however the page is moved or scaled.
/** @import { Messages } from '../i18n/messages.js' */
/** @import { Look } from './looks.js' */
/** @import { BoardView } from './types.js' */

/**
 * @typedef {object} GridListener
 * @property {(index: number, byTouch: boolean) => void} pick
 * @property {(index: number | null) => void} consider The mouse or the keyboard is on a point.
 */

const STATES = /** @type {const} */ (['legal', 'forbidden', 'last', 'line']);

/** @param {string} role */
function part(role) {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  return element;
}

export class Grid {
  element = part('grid');
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {string[]} */
  #labels = [];
  #width = 0;
  #cursor = 0;
  #touched = false;
  #listener;

  /** @param {GridListener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { element } = this;
    /** @param {Event} event */
    const indexOf = ({ target }) => this.cells.indexOf(/** @type {HTMLElement} */ (target));
    element.addEventListener('pointerdown', (event) => {
      this.#touched = event.pointerType === 'touch';
    });
    element.addEventListener('click', (event) => {
      if (indexOf(event) >= 0) listener.pick(indexOf(event), this.#touched);
      this.#touched = false;
    });
    element.addEventListener('pointerover', (event) => {
      if (event.pointerType !== 'touch' && indexOf(event) >= 0) listener.consider(indexOf(event));
    });
    element.addEventListener('pointerleave', () => listener.consider(null));
    element.addEventListener('focusin', (event) => {
      if (indexOf(event) < 0) return;
      this.#moveCursor(indexOf(event));
      if (this.cells[this.#cursor].matches(':focus-visible')) listener.consider(this.#cursor);
    });
    element.addEventListener('focusout', () => listener.consider(null));
    element.addEventListener('keydown', (event) => this.#press(event));
  }

  /** @param {BoardView} view */
  build({ width, height }) {
    const hadFocus = this.element.matches(':focus-within');
    this.#width = width;
    this.#labels = [];
    this.cells = Array.from({ length: width * height }, () => part('gridcell'));
    for (const cell of this.cells) cell.tabIndex = -1;
    const rows = Array.from({ length: height }, () => part('row'));
    for (const [i, row] of rows.entries())
      row.append(...this.cells.slice(i * width, (i + 1) * width));
    this.#cursor = Math.floor((height - 1) / 2) * width + Math.floor((width - 1) / 2);
    this.#moveCursor(this.#cursor);
    this.element.replaceChildren(...rows);
    if (hadFocus) this.focus({ preventScroll: true });
  }

  /**
   * @param {BoardView} view
   * @param {Look[]} looks
   * @param {Messages} text
   */
  label(view, looks, text) {
    this.element.setAttribute('aria-label', text.board(view.width, view.height));
    // Among stones nearly every point is legal, and saying so would be noise.
    const states = STATES.filter((state) => state !== 'legal' || view.style === 'discs');
    for (const [index, look] of looks.entries()) {
      const label = describe(view.points[index], look, states, text);
      if (label === this.#labels[index]) continue;
      this.#labels[index] = label;
      this.cells[index].setAttribute('aria-label', label);
    }
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.cells[this.#cursor]?.focus(options);
  }

  /** @param {number} index Becomes the grid's one tab stop. */
  #moveCursor(index) {
    this.cells[this.#cursor].tabIndex = -1;
    this.cells[index].tabIndex = 0;
    this.#cursor = index;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat) this.#listener.pick(this.#cursor, false);
      return;
    }
    const target = this.#destination(event);
    if (target === undefined) return;
    event.preventDefault();
    this.cells[target]?.focus();
  }

  /** @param {KeyboardEvent} event */
  #destination({ key, ctrlKey }) {
    const [at, width, size] = [this.#cursor, this.#width, this.cells.length];
    const col = at % width;
    if (ctrlKey) return { Home: 0, End: size - 1 }[key];
    return {
      ArrowLeft: col > 0 ? at - 1 : at,
      ArrowRight: col < width - 1 ? at + 1 : at,
      ArrowUp: at - width,
      ArrowDown: at + width,
      Home: at - col,
      End: at - col + width - 1,
      PageUp: col,
      PageDown: size - width + col,
    }[key];
  }
}

/**
 * @param {string} point
 * @param {Look} look
 * @param {(typeof STATES)[number][]} states Those worth telling.
 * @param {Messages} text
 */
function describe(point, look, states, text) {
  let label = `${point}, ${text.cell[look.piece ?? 'empty']}`;
  if (look.number) label += `, ${text.moveNumber(look.number)}`;
  for (const state of states) if (look[state]) label += `, ${text.cell[state]}`;
  for (const mark of look.marks ?? []) {
    const verdict = mark.tone && mark.tone !== 'neutral' ? text.verdicts[mark.tone] : undefined;
    label += `, ${mark.description ?? mark.label ?? verdict ?? text.cell.marked}`;
  }
  return label;
}
