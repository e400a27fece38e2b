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
  /** @type {MoveReview | undefined} The visitor's last try. */
  #tried;
  /** Whether the engine has proved that the solver can win, so that nothing less will do. */
  #winnable = false;
  /** @type {string | undefined} The answer that was given away in this position. */
  #shown;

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
    if (this.#rightMoves >= (this.table.settings().goal ?? Infinity)) return true;
    if (!result || result.resigned || !this.#rightMoves) return false;
    return result.winner === this.#solver || !this.#winnable;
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
          // The two searches may disagree, but the answer that was shown cannot be wrong.
          const verdict = request.move === this.#shown ? 'best' : review.verdict;
          return () => this.#judged({ ...review, verdict });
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
    if (this.line.result || !this.visitorsTurn) return super.status;
    return this.#feedback ?? text.findBest(this.#solver);
  }

  get #feedback() {
    if (!this.#tried) return undefined;
    const { move, verdict } = this.#tried;
    const text = this.table.text();
    if (!ACCEPTED.includes(verdict)) return text.tryAnother(move);
    return verdict === 'best' ? text.keepGoing : text.worksToo;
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
    this.#request = this.#mark = this.#shown = undefined;
    if (!this.#rightMoves) this.#tried = undefined;
    if (!this.#solved) return;
    // The defence may have the last move, so this follows the line and not the judge.
    queueMicrotask(() => {
      this.table.element.notify(this.table.text().solved);
      this.table.emit('solved', null);
    });
  }

  /**
   * @param {{ move?: string }} request
   * @param {Mark} [mark]
   */
  #ask(request, mark) {
    this.#request = request;
    this.#mark = mark;
    this.table.element.requestUpdate();
  }

  /** @param {MoveReview} review */
  #judged(review) {
    const { move, verdict, best } = review;
    const correct = ACCEPTED.includes(verdict);
    this.#request = undefined;
    this.#winnable ||= best.score.kind !== 'estimate' && best.chance === 1;
    if (correct) this.line.play(move, 'visitor');
    this.#tried = review;
    this.#mark = { point: move, ghost: this.#solver, badge: true, tone: verdict };
    if (!this.#solved) this.table.element.announce(this.#feedback ?? '');
    this.table.emit('judged', { ...review, correct });
  }

  /** @param {string} move */
  #show(move) {
    this.#request = undefined;
    this.#shown = move;
    this.#mark = { point: move, ring: true, tone: 'best' };
    this.table.element.announce(`${this.table.text().verdicts.best}: ${move}`);
  }
}
