// Playing: the element runs the game, and this keeps the saved copy in step with it.
/** @import { Hint } from '../../api/types.js' */
/** @import { Mark } from '../../board/types.js' */
/** @import { Page } from '../page.js' */
/** @import { Settings } from '../storage/format.js' */
import { OTHER } from '../../board/sides.js';
import { Job } from '../job.js';
import { describeHint } from '../text/text.js';
import { renderPlay } from './play-panel.js';

export class Play {
  /** @type {Hint | null} */
  hint = null;
  /** A custom size may spell a game that has a name; its fields stay open all the same. */
  chosen = { asked: '', name: '' };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.hintSearch = new Job(() => page.redraw());
    this.openingSearch = new Job(() => page.redraw());
    page.board.addEventListener('move', ({ detail }) => {
      if (detail.by === 'visitor') page.untouched = false;
    });
  }

  enter() {
    const { board, game } = this.page;
    const { variant, position, moves, ply, resigned, level, color } = game;
    Object.assign(board, { level, color });
    board.load({ variant, position, moves, ply, resigned });
  }

  leave() {
    this.hint = null;
    this.hintSearch.stop();
    this.openingSearch.stop();
  }

  /** @param {string} cause */
  boardChanged(cause) {
    if (cause === 'load') return;
    this.leave();
    const { page } = this;
    const { line, ply, resigned, result } = page.board;
    const { game } = page;
    const kept = game.moves.findIndex((move, index) => move !== line[index]);
    const isSameLine = kept < 0 && line.length === game.moves.length;
    if (isSameLine && resigned === game.resigned) return page.update({ ply });

    // Taking a move back must not cost a finished game, or moves that another tab may be showing.
    const isPrecious = game.result || (kept >= 0 && kept < page.openedLength);
    if (isPrecious && !isSameLine) page.fork();
    page.update({ moves: line, ply, resigned, result: result && (result.winner ?? 'draw') });
  }

  /** Whether it is for the visitor to move. */
  get canMove() {
    const { board, game } = this.page;
    if (!board.game || board.result || this.openingSearch.running) return false;
    return game.level === null || board.game.turn === game.color;
  }

  findHint() {
    const { board } = this.page;
    const { game } = board;
    if (!game) return;
    this.hintSearch.start(
      (engine, signal) => engine.hint(game, { signal }),
      (hint) => {
        this.hint = hint;
        board.announce(describeHint(this.page.t, hint, game.turn));
      },
    );
  }

  findOpening() {
    const { page } = this;
    this.openingSearch.start(
      (engine, signal) => engine.opening(page.game.variant, { signal }),
      (moves) => {
        page.update({ moves, ply: moves.length });
        this.enter();
      },
    );
  }

  /** @param {string} variant */
  async chooseVariant(variant) {
    this.page.choose({ variant });
    await this.page.newGame({ variant });
    this.chosen = { asked: variant, name: this.page.game.variant };
    this.page.redraw();
  }

  /**
   * A game under way goes on with the new players; a finished one keeps its own.
   *
   * @param {Partial<Pick<Settings, 'level' | 'color'>>} changes
   */
  choosePlayers(changes) {
    const { page } = this;
    const players = { level: page.game.level, color: page.game.color, ...changes };
    page.choose(players);
    if (page.board.canRedo) return page.playFromHere(players);
    if (page.game.result || page.untouched) return page.newGame({ position: page.game.position });
    this.leave();
    page.update(players);
    Object.assign(page.board, players);
  }

  /** @param {boolean} opening */
  chooseOpening(opening) {
    this.page.choose({ opening });
    if (this.page.untouched) this.page.newGame();
  }

  rematch() {
    const { level, color, position } = this.page.game;
    if (level === null) this.page.newGame({ position, level });
    else this.choosePlayers({ color: OTHER[color] });
  }

  /** @returns {Mark[]} */
  marks() {
    const { t, board } = this.page;
    if (!this.hint) return [];
    const ghost = board.game?.turn;
    return [{ point: this.hint.move, ring: true, ghost, tone: 'best', description: t.hint }];
  }

  line() {
    const { line, ply } = this.page.board;
    return { moves: line.slice(0, ply) };
  }

  render() {
    return renderPlay(this);
  }
}
