/** @import { GameRecord, RecordNode } from '../api/records-game.js' */
/** @import { Side } from '../api/types.js' */
/** @import { Mark } from '../board/types.js' */
/** @import { Button } from './chrome.js' */
/** @import { Line } from './line.js' */
/** @import { Table } from './mode.js' */
import { html } from 'lit';
import { FlipfiveError } from '../api/errors.js';
import { Mode } from './mode.js';
import { outcome } from './narration.js';

/** @typedef {Partial<Omit<RecordNode, 'children'>> & { children: Node[] }} Node */

/** @type {Record<string, Button['name']>} */
const KEYS = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' };

/**
 * @param {readonly string[]} moves
 * @returns {Node}
 */
const treeOf = (moves) => ({
  children: moves.reduceRight((/** @type {Node[]} */ children, move) => [{ move, children }], []),
});

/** @param {Node} node Gives the moves that follow it when no variation is taken. */
function continuation(node) {
  const moves = [];
  for (let [next] = node.children; next?.move; [next] = next.children) moves.push(next.move);
  return moves;
}

/**
 * Variations may begin with the same move, and then part only later.
 *
 * @param {Node} node
 * @param {string} move
 * @returns {Node | undefined}
 */
function childOf(node, move) {
  const twins = node.children.filter((child) => child.move === move);
  if (twins.length < 2) return twins[0];
  return {
    move,
    comment: twins.flatMap(({ comment }) => comment || []).join('\n'),
    labels: twins.flatMap(({ labels }) => labels ?? []),
    children: twins.flatMap(({ children }) => children),
  };
}

/** Steps through a game, its comments and its variations. The visitor may try other moves too. */
export class Replay extends Mode {
  #record;
  #root;

  /**
   * @param {Table} table
   * @param {Line} line
   * @param {GameRecord} [record]
   */
  constructor(table, line, record) {
    super(table, line);
    this.#record = record;
    /** @type {Node} */
    this.#root = record?.tree ?? treeOf(line.moves);
    if (record?.error) this.flaw = new FlipfiveError('input', record.error.message);
  }

  get interactive() {
    return true;
  }

  /** The node on screen, unless the visitor has left the record. */
  get #node() {
    return this.#nodeAfter(this.line.game.moves);
  }

  /** The ply at which the moves on screen left the main line, or -1. */
  get #fork() {
    const main = continuation(this.#root);
    return this.line.game.moves.findIndex((move, ply) => move !== main[ply]);
  }

  get #choices() {
    const points = [...new Set(this.#node?.children.map(({ move }) => move ?? ''))];
    const letter = (/** @type {number} */ i) => String.fromCharCode(65 + (i % 26));
    return points.length < 2 ? [] : points.map((point, i) => ({ point, label: letter(i) }));
  }

  /** @returns {Mark[]} */
  get marks() {
    const labels = new Map(this.#node?.labels?.map(({ point, text }) => [point, text]));
    const own = [...labels].map(([point, text]) => ({
      point,
      label: text || undefined,
      ring: !text,
    }));
    return [...own, ...this.#choices.filter(({ point }) => !labels.has(point))];
  }

  get status() {
    const { game, ply, result } = this.line;
    if (result || !ply) return super.status;
    const text = this.table.text();
    const ended = this.line.atEnd && this.#fork < 0 && !this.flaw;
    const recorded = ended && this.#record?.recordedResult;
    if (recorded) return outcome({ winner: recorded.winner }, text);
    return `${ply}. ${text.played(game.sides[ply - 1], game.moves[ply - 1])}`;
  }

  /** @returns {Button[]} */
  get buttons() {
    const { line } = this;
    const { ply, moves, atEnd } = line;
    return [
      { name: 'first', enabled: ply > 0, action: () => this.restart() },
      { name: 'previous', enabled: ply > 0, action: () => this.#show(moves.slice(0, ply - 1)) },
      { name: 'next', enabled: !atEnd, action: () => line.goTo(ply + 1) },
      { name: 'last', enabled: !atEnd, action: () => line.goTo(moves.length) },
    ];
  }

  get panel() {
    const text = this.table.text();
    const { moves, ply } = this.line;
    const fork = this.#fork;
    /** @type {(label: string, path: string[]) => unknown} */
    const chip = (label, path) =>
      html`<button part="button" @click=${() => this.#take(path)}>${label}</button>`;
    const chips = [
      ...this.#choices.map(({ point, label }) =>
        chip(`${label} ${point}`, [...moves.slice(0, ply), point]),
      ),
      ...(fork < 0 ? [] : [chip(text.mainLine, moves.slice(0, fork))]),
    ];
    const heading = ply ? '' : [this.#record?.event, this.#record?.date].filter(Boolean).join(', ');
    return html`${
      chips.length
        ? html`<div class="variations" role="group" aria-label=${text.variations}>${chips}</div>`
        : ''
    }${this.flaw && html`<p part="error"><b>${text.cutShort}</b> ${this.flaw.message}</p>`}${
      heading && html`<p><b>${heading}</b></p>`
    }<p>${this.#node?.comment}</p>`;
  }

  /** @param {Side} side */
  nameOf(side) {
    return this.#record?.[side] || super.nameOf(side);
  }

  /** @param {string} move */
  choose(move) {
    const path = [...this.line.game.moves, move];
    if (this.#nodeAfter(path)) this.#show(path);
    else super.choose(move);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const button = this.buttons.find(({ name }) => name === KEYS[event.key]);
    if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (button.enabled) button.action();
  }

  changed() {
    const { element, text } = this.table;
    const comment = this.#node?.comment;
    const choices = this.#choices.map(({ point }) => point);
    if (comment) element.announce(comment);
    if (choices.length) element.announce(`${text().variations}: ${choices.join(', ')}`);
  }

  restart() {
    this.#show([]);
  }

  /** @param {readonly string[]} path */
  #nodeAfter(path) {
    /** @type {Node | undefined} */
    let node = this.#root;
    for (const move of path) node = node && childOf(node, move);
    return node;
  }

  /** @param {readonly string[]} path Shown, with the record's own continuation ahead of it. */
  #show(path) {
    const node = this.#nodeAfter(path);
    this.line.replace(node ? [...path, ...continuation(node)] : this.line.moves, path.length);
  }

  /** @param {readonly string[]} path Chosen with a button that is about to vanish. */
  #take(path) {
    const next = this.table.element.renderRoot.querySelector('button.next');
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    this.#show(path);
  }
}
