/** @import { GameRecord, RecordProblem } from '../../api/records.js' */
import { html, nothing } from 'lit';
import { readGames } from '../../api/records.js';
import { Panel } from './panel.js';
import './record-list.js';

/** @typedef {string | File[]} Input */

/** Opens pasted text and files. Fires `open-game` with the `GameRecord` to show. */
export class OpenPanel extends Panel {
  /** @override */
  static properties = {
    variant: {},
    text: { state: true },
    games: { state: true },
    problem: { state: true },
    progress: { state: true },
    showList: { state: true },
  };

  /** @type {Input} */
  #input = '';
  /** @type {File[]} Those that the list came from. */
  #files = [];
  /** @type {File[]} WTHOR's files of names, when they were opened apart from the games. */
  #names = [];
  /** @type {AbortController | undefined} */
  #reading;

  constructor() {
    super();
    /** @type {string | undefined} The one on screen. */
    this.variant = undefined;
    this.text = '';
    /** @type {GameRecord[]} The last list of several, which a single game does not replace. */
    this.games = [];
    /** @type {{ error: RecordProblem, game?: GameRecord } | undefined} */
    this.problem = undefined;
    /** @type {number | undefined} Games read so far, while reading. */
    this.progress = undefined;
    this.showList = false;
  }

  /** @param {string | Iterable<File>} input */
  open(input) {
    // A text box would take longer to lay out a whole database than the engine takes to read it.
    if (typeof input === 'string') this.text = input.length < 100_000 ? input : '';
    return this.#read(typeof input === 'string' ? input : [...this.#names, ...input]);
  }

  /**
   * @param {Input} input
   * @param {string} [variant] The user's answer to the question.
   * @returns {Promise<void>}
   */
  async #read(input, variant) {
    this.#reading?.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#input = input;
    this.problem = undefined;
    this.progress = 0;
    try {
      const onProgress = (/** @type {{ games: number }} */ { games }) => {
        this.progress = games;
      };
      this.#show(await readGames(input, { variant, prefer: this.variant, signal, onProgress }));
    } catch (thrown) {
      if (signal.aborted) return;
      const error = /** @type {RecordProblem} */ (thrown);
      if (error.reason === 'names-only' && typeof input !== 'string') {
        this.#names = input;
        if (this.games[0]?.format === 'wthor') return this.#read([...this.#files, ...this.#names]);
      }
      this.problem = { error };
      this.showList = false;
    }
    this.progress = undefined;
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (
      this.querySelector('.next, .list:not([hidden]) > *')
    )?.focus();
  }

  /** @param {GameRecord[]} games */
  #show(games) {
    const [game] = games;
    this.showList = games.length > 1;
    if (this.showList) {
      this.games = games;
      this.#files = typeof this.#input === 'string' ? [] : this.#input;
    } else if (game.error) {
      this.problem = { error: game.error, game };
    } else {
      this.text = '';
      this.#offer(game);
    }
  }

  /** @param {GameRecord} game */
  #offer(game) {
    this.dispatchEvent(new CustomEvent('open-game', { detail: game }));
  }

  #cancel() {
    this.#reading?.abort();
    this.progress = undefined;
  }

  #toggleList() {
    this.showList = !this.showList;
    this.problem = undefined;
  }

  /** @override */
  render() {
    const { words, progress } = this;
    return html`
      ${this.showList ? nothing : this.#form()}
      ${
        progress === undefined
          ? nothing
          : html`<div class="row">
              <span class="muted">${words.reading(progress)}</span>
              <button @click=${this.#cancel}>${words.cancel}</button>
            </div>`
      }
      ${this.problem ? this.#problem(this.problem) : nothing}
      ${this.games.length > 0 ? this.#list() : nothing}`;
  }

  #form() {
    const { words } = this;
    const submit = () => this.#read(this.text);
    return html`
      <label class="field"><span>${words.paste}</span>
        <textarea rows="5" spellcheck="false" autocapitalize="off" placeholder="f5 d6 c3 d3 c4 …"
          .value=${this.text}
          @input=${(/** @type {{ target: HTMLTextAreaElement }} */ { target }) => {
            this.text = target.value;
          }}
          @keydown=${(/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) => {
            if (key === 'Enter' && (ctrlKey || metaKey)) submit();
          }}></textarea>
      </label>
      <div class="row">
        <button class="primary" @click=${submit}>${words.open}</button>
        <button @click=${() => this.querySelector('input')?.click()}>${words.chooseFiles}</button>
        <input type="file" multiple hidden @change=${this.#chosen} />
      </div>
      ${this.problem ? nothing : html`<p class="muted">${words.accepted}</p>`}`;
  }

  /** @param {{ target: HTMLInputElement }} event */
  #chosen({ target }) {
    if (target.files?.length) this.open(target.files);
    target.value = '';
  }

  /** @param {{ error: RecordProblem, game?: GameRecord }} problem */
  #problem({ error, game }) {
    if (error.reason === 'ambiguous') return this.#question(error.variants);
    const file = typeof this.#input === 'string' ? undefined : this.#input[error.file];
    return html`
      <p class="problem" role="alert">${file ? `${file.name} · ` : ''}${this.explain(error)}</p>
      ${
        game
          ? html`<div class="row">
              <button class="next" @click=${() => this.#offer(game)}>${this.words.openLegalPart(game.moves.length)}</button>
            </div>`
          : nothing
      }`;
  }

  /** @param {string[]} variants */
  #question(variants) {
    const answer = (/** @type {string} */ variant) => html`
      <button class="next" @click=${() => this.#read(this.#input, variant)}>${this.variantName(variant)}</button>`;
    return html`<div class="stack" role="group" aria-labelledby="which-variant">
      <p id="which-variant">${this.words.whichVariant}</p>
      <div class="row">${variants.map(answer)}</div>
    </div>`;
  }

  // The list stays in the page while hidden, and so keeps its search.
  #list() {
    const { words, games, showList } = this;
    const lacksNames = games[0].format === 'wthor' && !games.some((game) => game.black);
    return html`
      <div class="list" ?hidden=${!showList}>
        <ff-record-list tabindex="-1" .games=${games}
          @pick=${(/** @type {CustomEvent<GameRecord>} */ { detail }) => this.#offer(detail)}></ff-record-list>
      </div>
      ${showList && lacksNames ? html`<p class="muted">${words.addNames}</p>` : nothing}
      <div class="row">
        <button @click=${this.#toggleList}>
          ${showList ? words.openOthers : words.backToList(games.length)}
        </button>
      </div>`;
  }
}

customElements.define('ff-open', OpenPanel);
