/** @import { GameRecord } from '../../api/records.js' */
/** @import { Side } from '../../api/types.js' */
import '@lit-labs/virtualizer';
import { html, nothing } from 'lit';
import { toggle } from '../controls.js';
import { Panel } from './panel.js';
import { search } from './search.js';

/** A searchable list that draws only the rows in view. Fires `pick` with a game. */
export class RecordList extends Panel {
  /** @override */
  static properties = {
    games: { attribute: false },
    query: { state: true },
    onlyFaulty: { state: true },
    picked: { state: true },
  };

  /** @type {GameRecord[]} */
  #faulty = [];
  /** @type {GameRecord[]} */
  #shown = [];

  constructor() {
    super();
    /** @type {GameRecord[]} */
    this.games = [];
    this.query = '';
    this.onlyFaulty = false;
    /** @type {GameRecord | undefined} */
    this.picked = undefined;
  }

  /**
   * @override
   * @param {import('lit').PropertyValues} changed
   */
  willUpdate(changed) {
    if (changed.has('games')) {
      this.#faulty = this.games.filter((game) => game.error);
      this.query = '';
      this.onlyFaulty = false;
    }
    if (changed.has('games') || changed.has('query') || changed.has('onlyFaulty')) {
      this.#shown = search(this.onlyFaulty ? this.#faulty : this.games, this.query);
      this.querySelector('lit-virtualizer')?.scrollTo(0, 0);
    }
  }

  /** @override */
  render() {
    const { words } = this;
    return html`
      <input type="search" aria-label=${words.search} placeholder=${words.search} .value=${this.query}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => {
          this.query = target.value;
        }} />
      <span class="muted" role="status">${words.shown(this.#shown.length, this.games.length)}</span>
      ${this.#faulty.length > 0 ? this.#faultyFilter() : nothing}
      <lit-virtualizer scroller role="list" aria-label=${words.games} .items=${this.#shown}
        .renderItem=${(/** @type {GameRecord} */ game, /** @type {number} */ index) => this.#row(game, index)}
        @keydown=${stepThroughRows}></lit-virtualizer>`;
  }

  #faultyFilter() {
    return toggle(this.words.onlyFaulty(this.#faulty.length), this.onlyFaulty, (on) => {
      this.onlyFaulty = on;
    });
  }

  /**
   * @param {GameRecord | undefined} game The virtualizer may still ask for rows of a longer list.
   * @param {number} index
   */
  #row(game, index) {
    if (!game) return html``;
    const { words } = this;
    const unreadable = game.error?.move === 0;
    const named = game.black || game.white;
    const facts = [
      named && `#${game.number}`,
      game.event,
      game.date,
      !unreadable && game.variant !== 'othello' && this.variantName(game.variant),
      !unreadable && words.moves(game.moves.length),
    ];
    return html`<div role="listitem" aria-posinset=${index + 1} aria-setsize=${this.#shown.length}>
      <button class="record" aria-disabled=${unreadable} aria-current=${game === this.picked}
        @click=${() => unreadable || this.#pick(game)}>
        <span class="players">
          ${named ? [this.#player(game, 'black'), this.#player(game, 'white')] : words.game(game.number)}
        </span>
        <span class="score">${this.#result(game)}</span>
        <span class="facts muted">${facts.filter(Boolean).join(' · ')}</span>
        ${game.error ? this.#fault(game.error) : nothing}
      </button>
    </div>`;
  }

  /**
   * @param {GameRecord} game
   * @param {Side} side
   */
  #player(game, side) {
    return html`<span class="player ${game.recordedResult?.winner === side ? 'winner' : ''}"
      ><span class="stone ${side}" role="img" aria-label=${this.messages.sides[side]}></span
      ><bdi>${game[side] || '?'}</bdi></span>`;
  }

  /** @param {GameRecord} game */
  #result({ recordedResult: result }) {
    if (!result) return '';
    if (result.score) return `${result.score.black}–${result.score.white}`;
    return result.winner ? this.messages.wins(result.winner) : this.messages.draw;
  }

  /** @param {import('../../api/records.js').RecordProblem} problem */
  #fault(problem) {
    const mark = problem.move > 0 ? `${this.words.legalPartOnly} · ` : '';
    return html`<span class="fault">${mark}${this.explain(problem)}</span>`;
  }

  /** @param {GameRecord} game */
  #pick(game) {
    this.picked = game;
    this.dispatchEvent(new CustomEvent('pick', { detail: game }));
  }
}

/** @param {KeyboardEvent & { target: HTMLElement }} event */
function stepThroughRows(event) {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  const row = event.target.closest('[role=listitem]');
  const next = event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  next?.querySelector('button')?.focus();
  event.preventDefault();
}

customElements.define('ff-record-list', RecordList);
