// What review and analysis share: the game's variations, and the place in them that is on screen.
/** @import { Mark } from '../../board/types.js' */
/** @import { Page, ShownLine } from '../page.js' */
/** @import { TreeNode } from './tree.js' */
import { Analysis } from './analysis.js';
import { Editor } from './editor.js';
import { Review } from './review.js';
import { markGame, movesOf, restoredTree, storedTree } from './tree.js';

export class Study {
  /** @type {AbortController | undefined} */
  #listening;
  /** The game as it was when this was last on screen. */
  #seen = '';

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.root = restoredTree(page.game.tree);
    this.cursor = this.root;
    /** The nodes of the line on screen, by ply. */
    this.line = [this.root];
    this.views = {
      review: new Review(this),
      analysis: new Analysis(this),
      editor: new Editor(this),
    };
  }

  /** The nodes of the game itself, by ply. */
  get gameLine() {
    return this.root.line;
  }

  /** The last move on the board that was played in the game itself. */
  get fork() {
    return this.cursor.path.findLast(({ inGame }) => inGame) ?? this.root;
  }

  enter() {
    const { board, game } = this.page;
    const seen = `${game.moves} ${game.ply}`;
    if (seen !== this.#seen) {
      this.#seen = seen;
      markGame(this.root, game.moves);
      this.line = this.gameLine;
      this.cursor = this.line[game.ply];
    }
    board.level = null;
    this.#load(this.line, this.cursor);

    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener('keydown', (event) => this.#press(event), { signal });
    // The board keeps the arrow keys while it has the focus; after a click they should step.
    /** @param {PointerEvent} event */
    const release = (event) => event.pointerType === 'mouse' && board.blur();
    board.addEventListener('click', release, { signal });
  }

  leave() {
    this.#listening?.abort();
  }

  /**
   * Follows the board, on which the visitor may have begun a variation.
   *
   * @param {string} cause
   */
  boardChanged(cause) {
    const { line, ply } = this.page.board;
    const before = this.cursor;
    const known = before.children.length;
    this.cursor = this.root.follow(line.slice(0, ply));
    if (this.line[ply] !== this.cursor) this.line = this.cursor.line;
    if (cause === 'move' && before.children.length > known) this.save();
  }

  save() {
    this.page.untouched = false;
    this.page.update({ tree: storedTree(this.root) });
  }

  /**
   * Stepping back along a variation keeps it on screen, until another line is chosen.
   *
   * @param {TreeNode | null | undefined} node
   * @param {TreeNode[]} [line] The line to show it in.
   */
  async go(node, line) {
    if (!node) return;
    const { board } = this.page;
    line ??= this.line[node.ply] === node ? this.line : node.line;
    if (`${movesOf(line)}` === `${board.line}`) {
      this.line = line;
      board.goTo(node.ply);
    } else if (await this.#load(line, node)) {
      board.announce(node.move || this.page.t.atStart);
    }
    this.page.redraw();
  }

  /** @param {number} ply */
  goInGame(ply) {
    const { gameLine } = this;
    return this.go(gameLine[ply], gameLine);
  }

  /** The move with which the line on screen last parted from another, unless it is the game's. */
  get variation() {
    const aside = this.line.filter(({ inGame }) => !inGame);
    return aside.findLast(({ parent }) => parent?.children.length !== 1) ?? aside.at(0);
  }

  deleteVariation() {
    const { variation } = this;
    const parent = variation?.parent;
    if (!parent) return;
    parent.children = parent.children.filter((child) => child !== variation);
    this.save();
    this.go(parent, parent.line);
  }

  /** @param {number} moves Back if negative, and no further than the line goes. */
  step(moves) {
    const ply = Math.min(Math.max(this.cursor.ply + moves, 0), this.line.length - 1);
    this.go(this.line[ply]);
  }

  /**
   * @param {TreeNode[]} line
   * @param {TreeNode} node
   */
  async #load(line, node) {
    const { board, game, notices } = this.page;
    const before = this.line;
    this.line = line;
    try {
      const { variant, position } = game;
      await board.load({ variant, position, moves: movesOf(line), ply: node.ply });
      return true;
    } catch (error) {
      // Only a stored tree that was damaged holds an illegal move.
      this.line = before;
      notices.show('game', (t) => t.badGame.damaged, { error });
      return false;
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const moves = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const target = /** @type {Element} */ (event.target);
    if (!moves || isModified || event.defaultPrevented) return;
    if (this.page.dialog || target.matches('input, select')) return;
    event.preventDefault();
    this.step(moves);
  }

  /** @returns {Mark[]} The letters that a record puts on the board. */
  get labels() {
    return this.cursor.labels.map(({ point, text }) => ({ point, label: text }));
  }

  /** @returns {ShownLine} */
  get shown() {
    const { line, cursor, views } = this;
    const isGame = line.at(-1) === this.gameLine.at(-1);
    return {
      moves: movesOf(line),
      ply: cursor.ply,
      review: isGame ? views.review.finished : undefined,
    };
  }
}
