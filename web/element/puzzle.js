/** @import { MoveReview, SearchOptions, Verdict } from '../api/types.js' */
/** @import { Mark } from '../board/types.js' */
/** @import { Button } from './chrome.js' */
/** @import { Question } from './thinker.js' */
import { Play } from './play.js';

/** @type {Verdict[]} */
const ACCEPTED = ['best', 'good'];
const DEFENCE_MS = 500;

/** The visitor has the side to move. The engine judges each try, and defends against a right one. */
export class Puzzle extends Play {
  #solver = this.line.game.turn;
  /** @type {{ move?: string } | undefined} A move to judge or, without one, a move to be shown. */
  #request;
  /** @type {Mark | undefined} */
  #mark;
  /** @type {string | undefined} */
  #wrongMove;

  get visitor() {
    return this.#solver;
  }

  /** @returns {SearchOptions} */
  get strength() {
    const { level } = this.table.settings();
    return level ? { level } : { timeMs: DEFENCE_MS };
  }

  get #rightMoves() {
    const { game, floor } = this.line;
    return game.sides.slice(floor).filter((side) => side === this.#solver).length;
  }

  get #solved() {
    const { result } = this.line;
    const goal = this.table.settings().goal ?? Infinity;
    return (
      this.#rightMoves >= goal || (this.#rightMoves > 0 && Boolean(result) && !result?.resigned)
    );
  }

  get interactive() {
    return !this.#solved;
  }

  get marks() {
    return this.#mark ? [this.#mark] : [];
  }

  /** @returns {Question | undefined} */
  get question() {
    if (this.#solved) return undefined;
    const request = this.#request;
    if (!request) return super.question;
    const game = this.line.game.clone();
    return {
      about: [this.line.version, request],
      ask: async (engine, signal) => {
        if (request.move) {
          const review = await engine.judge(game, request.move, { signal });
          return () => this.#judged(review);
        }
        const { move } = await engine.hint(game, { signal });
        return () => this.#show(move);
      },
    };
  }

  get status() {
    const text = this.table.text();
    if (this.#solved) return text.solved;
    if (this.table.element.thinking) return text.thinking;
    if (this.#wrongMove) return text.tryAnother(this.#wrongMove);
    if (this.line.result || !this.visitorsTurn) return super.status;
    return this.#rightMoves ? text.keepGoing : text.findBest(this.#solver);
  }

  /** @returns {Button[]} */
  get buttons() {
    const { moves, floor, result } = this.line;
    const open = this.interactive && this.visitorsTurn && !result;
    return [
      { name: 'showMove', enabled: open, action: () => this.#ask({}) },
      { name: 'startAgain', enabled: moves.length > floor, action: () => this.restart() },
    ];
  }

  /** @param {string} move */
  choose(move) {
    this.#ask({ move }, { point: move, ghost: this.#solver });
  }

  changed() {
    this.#request = this.#mark = this.#wrongMove = undefined;
  }

  /**
   * @param {{ move?: string }} request
   * @param {Mark} [mark]
   */
  #ask(request, mark) {
    this.changed();
    this.#request = request;
    this.#mark = mark;
    this.table.element.requestUpdate();
  }

  /** @param {MoveReview} review */
  #judged(review) {
    const { move, verdict } = review;
    const { element, emit, text } = this.table;
    const correct = ACCEPTED.includes(verdict);
    this.changed();
    if (correct) this.line.play(move, 'visitor');
    else this.#wrongMove = move;
    this.#mark = { point: move, ghost: this.#solver, badge: true, tone: verdict };
    if (this.#solved) element.notify(text().solved);
    else element.announce(correct ? text().keepGoing : text().tryAnother(move));
    emit('judged', { ...review, correct });
    if (this.#solved) emit('solved', null);
  }

  /** @param {string} move */
  #show(move) {
    this.changed();
    this.#mark = { point: move, ring: true, tone: 'best' };
    this.table.element.announce(`${this.table.text().verdicts.best}: ${move}`);
  }
}
