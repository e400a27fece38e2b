/** @import { Look } from './looks.js' */
/** @import { BoardView } from './types.js' */
import { html, LitElement } from 'lit';
import { Localized } from '../i18n/localized.js';
import { messages } from '../i18n/messages.js';
import { Animation } from './animation.js';
import { Grid } from './grid.js';
import { proportions } from './layout.js';
import { looksOf } from './looks.js';
import { Painter } from './painter.js';
import { COLOURS, makePalette } from './palette.js';
import { styles } from './styles.js';

/** A point narrower than this, in CSS pixels, is easily missed by a finger. */
const FINGER_PX = 32;
/** Within what every browser allows a canvas. */
const MOST_PIXELS = 4096;

/** @param {BoardView | null | undefined} view */
const shapeOf = (view) => view && `${view.style} ${view.width} ${view.height}`;

/**
 * `<flip-five-board>` shows a view. It fires `pick` for any point chosen, and `pending` for a first
 * tap that awaits a second; the detail of both is `{ point, index }`.
 */
export class Board extends LitElement {
  static styles = styles;
  static properties = { view: { attribute: false } };

  /** @type {(point: string) => readonly string[]} The discs that a legal move would flip. */
  flipsOf = () => [];
  /** @type {'auto' | 'always' | 'never'} When a touch needs a second tap. */
  confirm = 'auto';

  #words = new Localized(this, messages);
  #canvas = document.createElement('canvas');
  #grid = new Grid({
    pick: (index, byTouch) => this.#pick(index, byTouch),
    consider: (index) => {
      if (index === this.#considered) return;
      this.#considered = index;
      this.#paint();
    },
  });
  #animation = new Animation();
  #resizing = new ResizeObserver(([{ contentRect }]) => {
    this.#cssWidth = contentRect.width;
    this.#restyle();
  });
  #cssWidth = 0;
  /** @type {MediaQueryList | undefined} */
  #density;
  /** @type {Painter | undefined} */
  #painter;
  #painterKey = '';
  /** @type {BoardView | null} The view that the grid and `#looks` were made from. */
  #shown = null;
  /** @type {Look[]} */
  #looks = [];
  /** @type {number | null} */
  #considered = null;
  /** @type {number | null} */
  #pending = null;
  #frame = 0;

  constructor() {
    super();
    /** @type {BoardView | null} */
    this.view = null;
    this.#canvas.setAttribute('aria-hidden', 'true');
    // Browsers drop a canvas's pixels when the graphics process restarts.
    this.#canvas.addEventListener('contextrestored', () => {
      this.#painterKey = '';
      this.#restyle();
    });
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizing.observe(this.#canvas);
    this.#watchDensity();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    this.#density?.removeEventListener('change', this.#watchDensity);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#grid.focus(options);
  }

  /** @returns {unknown} */
  render() {
    return html`<div class="board" @transitionend=${this.#restyle}>${this.#canvas}${
      this.view && this.#grid.element
    }${Object.keys(COLOURS).map((name) => html`<i id=${name}></i>`)}</div>`;
  }

  updated() {
    const { view } = this;
    this.#canvas.classList.toggle('blank', !view);
    if (!view) return;
    const before = this.#shown;
    const reshaped = shapeOf(view) !== shapeOf(before);
    this.#shown = view;
    if (view !== before) this.#looks = looksOf(view);
    if (reshaped || view.cells !== before?.cells || !view.legal.length) this.#await(null);
    if (reshaped) this.#reshape(view);
    else if (before && view.cells !== before.cells) {
      this.#animation.begin(before.cells, view, performance.now());
    }
    this.#grid.label(view, this.#looks, this.#words.text);
    this.#paint();
  }

  /** @param {BoardView} view */
  #reshape(view) {
    const { style } = /** @type {HTMLElement} */ (this.#canvas.parentElement);
    for (const [name, value] of Object.entries(proportions(view))) {
      style.setProperty(`--${name}`, String(value));
    }
    this.#considered = null;
    this.#painter = undefined;
    this.#painterKey = '';
    this.#animation.stop();
    this.#grid.build(view);
    // Observing afresh reports the size after layout and before the next paint.
    this.#resizing.disconnect();
    if (this.isConnected) this.#resizing.observe(this.#canvas);
  }

  /** Zooming, or a move to another screen, changes the pixels without changing the size. */
  #watchDensity = () => {
    this.#density?.removeEventListener('change', this.#watchDensity);
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener('change', this.#watchDensity);
    if (this.#painter) this.#restyle();
  };

  #restyle() {
    const pixels = Math.min(Math.round(this.#cssWidth * devicePixelRatio), MOST_PIXELS);
    if (!this.#shown || !pixels || !this.isConnected) return;
    const swatch = (/** @type {string} */ name) =>
      /** @type {Element} */ (this.renderRoot.querySelector(`#${name}`));
    const palette = makePalette(
      (name) => getComputedStyle(swatch(name)).color,
      matchMedia('(forced-colors: active)').matches,
    );
    const key = JSON.stringify([pixels, palette]);
    if (key === this.#painterKey) return;
    this.#painterKey = key;
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
    this.#painter = new Painter(context, this.#shown, pixels, palette);
    this.#paint();
  }

  /** @param {Iterable<number>} [indices] */
  #paint(indices = this.#looks.keys()) {
    const view = this.#shown;
    if (!view || !this.#painter) return;
    const target = this.#pending ?? this.#considered;
    const point = target !== null && this.#looks[target].legal ? view.points[target] : null;
    const previewed = point ? [point, ...this.flipsOf(point)] : [];
    this.#grid.element.classList.toggle('inviting', point !== null);

    const now = performance.now();
    for (const index of indices) {
      const look = this.#looks[index];
      const shown = previewed.includes(view.points[index]) ? { ...look, preview: view.turn } : look;
      this.#painter.paint(index, shown, this.#animation.motionAt(index, now));
    }
    if (this.#frame || !this.#animation.points.length) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint(this.#animation.points);
    });
  }

  /**
   * @param {number} index
   * @param {boolean} byTouch
   */
  #pick(index, byTouch) {
    const waits =
      byTouch && index !== this.#pending && this.#looks[index].legal && this.#confirms(index);
    const wasPending = this.#pending !== null;
    this.#await(waits ? index : null);
    if (waits || wasPending) this.#paint();
    const detail = { point: this.#shown?.points[index], index };
    this.dispatchEvent(new CustomEvent(waits ? 'pending' : 'pick', { detail }));
  }

  /** @param {number} index */
  #confirms(index) {
    if (this.confirm !== 'auto') return this.confirm === 'always';
    const { width } = this.#grid.cells[index].getBoundingClientRect();
    return width * (visualViewport?.scale ?? 1) < FINGER_PX;
  }

  /** @param {number | null} index The point that a second tap would play. */
  #await(index) {
    if (this.#pending !== null) this.#grid.cells[this.#pending].classList.remove('pending');
    if (index !== null) this.#grid.cells[index].classList.add('pending');
    this.#pending = index;
  }
}

if (!customElements.get('flip-five-board')) customElements.define('flip-five-board', Board);
