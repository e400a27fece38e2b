/** @import { Game } from '../../api/game.js' */
/** @import { WritableFormat, WriteOptions } from '../../api/records.js' */
/** @import { Review } from '../../api/types.js' */
import { html, nothing } from 'lit';
import { formatsFor, writeGame } from '../../api/records.js';
import { choice, toggle } from '../controls.js';
import { download } from '../download.js';
import { drawGame } from './diagram.js';
import { Panel } from './panel.js';
import { reviewComments } from './review-comments.js';

/** @typedef {WritableFormat | 'png'} Choice */
/** @typedef {Pick<WriteOptions, 'black' | 'white' | 'event' | 'date' | 'result'>} Info */

const WITHOUT_NAMES = ['moves', 'position', 'png'];
const WITH_COMMENTS = ['pgn', 'sgf'];

/** The line on screen in every format that can hold it, to copy or download. */
export class ExportPanel extends Panel {
  /** @override */
  static properties = {
    game: { attribute: false },
    ply: { attribute: false },
    info: { attribute: false },
    review: { attribute: false },
    comments: { attribute: false },
    wanted: { state: true },
    names: { state: true },
    withReview: { state: true },
  };

  /** @type {{ choices: Choice[], format: Choice, text: string } | undefined} */
  #output;
  /** @type {unknown} */
  #error;
  #notice = '';
  #writes = 0;
  /** @type {unknown} The words of the comments that were last written. */
  #writtenIn;

  constructor() {
    super();
    /** @type {Game | undefined} */
    this.game = undefined;
    /** @type {number | undefined} How many of its moves are on the board, if not all. */
    this.ply = undefined;
    /** @type {Info | undefined} */
    this.info = undefined;
    /** @type {Review | null | undefined} */
    this.review = undefined;
    /** @type {readonly string[] | undefined} The one at index n follows n moves. */
    this.comments = undefined;
    /** @type {Choice | undefined} */
    this.wanted = undefined;
    /** @type {Info} What the user typed over `info`. */
    this.names = {};
    this.withReview = true;
  }

  /**
   * @override
   * @param {import('lit').PropertyValues} changed
   */
  willUpdate(changed) {
    if (changed.has('game')) this.names = {};
    if (changed.size > 0 || this.#writtenIn !== this.words) this.#write();
  }

  async #write() {
    const { game } = this;
    if (!game) return;
    const mine = ++this.#writes;
    this.#writtenIn = this.words;
    this.#notice = '';
    try {
      /** @type {Choice[]} */
      const choices = [...(await formatsFor(game)), 'png'];
      const format = choices.find((each) => each === this.wanted) ?? choices[0];
      const shown = format === 'position' ? game.clone(this.ply) : game;
      const text = format === 'png' ? '' : await writeGame(shown, this.#options(shown, format));
      if (mine !== this.#writes) return;
      this.#output = { choices, format, text };
      this.#error = undefined;
    } catch (error) {
      this.#error = error;
    }
    this.requestUpdate();
    await this.updateComplete;
    this.#drawPreview(game);
  }

  /**
   * @param {Game} game
   * @param {WritableFormat} format
   */
  #options(game, format) {
    const { black, white, event, date, result } = { ...this.info, ...this.names };
    const { moves } = game;
    const review = this.withReview && this.review ? reviewComments(this.review, moves, this) : [];
    const comments = Array.from(
      { length: moves.length + 1 },
      (_, ply) => [this.comments?.[ply], review[ply]].filter(Boolean).join('\n') || undefined,
    );
    return { format, black, white, event, date, result, comments };
  }

  /** @param {Game} game */
  #drawPreview(game) {
    const canvas = this.querySelector('canvas');
    if (canvas) drawGame(game, canvas);
  }

  /** @returns {Promise<Blob>} */
  async #blob() {
    const canvas = this.querySelector('canvas');
    if (!canvas) return new Blob([this.#output?.text ?? ''], { type: 'text/plain' });
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
  }

  async #copy() {
    try {
      const type = this.#output?.format === 'png' ? 'image/png' : 'text/plain';
      // Safari allows the write only during the click, so the item holds a promise.
      await navigator.clipboard.write([new ClipboardItem({ [type]: this.#blob() })]);
      this.#notice = this.words.copied;
    } catch {
      this.#notice = this.words.cannotCopy;
    }
    this.requestUpdate();
  }

  /** @param {Choice} format */
  async #download(format) {
    const { black, white, date } = { ...this.info, ...this.names };
    const parts = [black, white, date].join(' ').match(/[\p{L}\p{N}]{1,20}/gu) ?? ['game'];
    const extension = format === 'moves' || format === 'position' ? 'txt' : format;
    download(await this.#blob(), `${parts.slice(0, 10).join('-')}.${extension}`);
  }

  /** @override */
  render() {
    const { words } = this;
    const problem = this.#error
      ? html`<p class="problem" role="alert">${this.explain(this.#error)}</p>`
      : nothing;
    if (!this.#output) return problem;
    const { choices, format, text } = this.#output;
    return html`
      ${this.#formatChoice(choices, format)}
      ${
        WITHOUT_NAMES.includes(format)
          ? nothing
          : html`<div class="names">${this.#name('black')}${this.#name('white')}</div>`
      }
      ${this.review && WITH_COMMENTS.includes(format) ? this.#reviewChoice() : nothing}
      ${
        format === 'png'
          ? html`<canvas role="img" aria-label=${words.diagram}></canvas>`
          : html`<textarea rows="9" readonly aria-label=${words.record} .value=${text}></textarea>`
      }
      ${problem}
      <div class="row">
        <button class="primary" ?disabled=${Boolean(this.#error)} @click=${() => this.#download(format)}>
          ${words.download}
        </button>
        <button ?disabled=${Boolean(this.#error)} @click=${this.#copy}>${words.copy}</button>
        <span class="muted" role="status">${this.#notice}</span>
      </div>`;
  }

  /**
   * @param {Choice[]} choices
   * @param {Choice} format
   */
  #formatChoice(choices, format) {
    /** @type {[Choice, string][]} */
    const options = choices.map((each) => [each, this.words.formats[each]]);
    const chosen = choices.find((each) => each === this.wanted) ?? format;
    return choice(this.words.format, options, chosen, (wanted) => {
      this.wanted = wanted;
    });
  }

  /** @param {'black' | 'white'} side */
  #name(side) {
    return html`<label class="field"><span>${this.messages.sides[side]}</span>
      <input type="text" maxlength="200" .value=${this.names[side] ?? this.info?.[side] ?? ''}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => {
          this.names = { ...this.names, [side]: target.value };
        }} />
    </label>`;
  }

  #reviewChoice() {
    return toggle(this.words.withReview, this.withReview, (on) => {
      this.withReview = on;
    });
  }
}

customElements.define('ff-export', ExportPanel);
