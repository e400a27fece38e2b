// Review: the engine's verdict on each move of the game, and on any move tried in its place.
/** @import { MoveReview, Review as Finished } from '../../api/types.js' */
/** @import { Mark } from '../../board/types.js' */
/** @import { Study } from './study.js' */
/** @import { TreeNode } from './tree.js' */
import { createGame } from '../../api/index.js';
import { Job } from '../job.js';
import { renderReview } from './review-panel.js';
import { movesOf } from './tree.js';
import { describeBest, describeLoss, isFlaw } from './verdicts.js';

export class Review {
  /** @type {Map<TreeNode, MoveReview>} */
  entries = new Map();
  /** How many moves the review under way has judged. */
  done = 0;
  /** @type {TreeNode | null} The mistake being tried again, whose answer is kept hidden. */
  #retried = null;
  /** @type {{ end: TreeNode, review: Finished } | null} */
  #finished = null;

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.page = study.page;
    this.reviewing = new Job(() => this.page.redraw());
    this.judging = new Job(() => this.page.redraw());
  }

  /** The whole review, if it is of the game as it now stands. */
  get finished() {
    return this.#finished?.end === this.study.gameLine.at(-1) ? this.#finished?.review : undefined;
  }

  get entry() {
    return this.entries.get(this.study.cursor);
  }

  enter() {
    this.study.enter();
    if (!this.finished) this.start();
  }

  leave() {
    this.study.leave();
    this.reviewing.stop();
    this.judging.stop();
    this.#retried = null;
  }

  start() {
    const { page } = this;
    const line = this.study.gameLine;
    if (line.length === 1) return;
    const { variant, position } = page.game;
    /** @param {{ done: number, entry: MoveReview }} progress */
    const onProgress = ({ done, entry }) => {
      this.done = done;
      this.entries.set(line[entry.ply + 1], entry);
      page.redraw();
    };
    this.done = 0;
    this.reviewing.start(
      async (engine, signal) => {
        const game = await createGame(variant, { position, moves: movesOf(line) });
        return engine.review(game, { signal, onProgress });
      },
      (review) => {
        for (const entry of review) this.entries.set(line[entry.ply + 1], entry);
        this.#finished = { end: line[line.length - 1], review };
        page.board.announce(page.t.reviewed);
      },
    );
  }

  /** @param {string} cause */
  boardChanged(cause) {
    const { study, page } = this;
    study.boardChanged(cause);
    const { cursor } = study;
    const spot = this.#retried?.parent;
    if (cursor !== spot && cursor.parent !== spot) this.#retried = null;
    this.judging.stop();
    const { game } = page.board;
    if (!this.entry && !cursor.inGame) this.#acceptIfRecommended(cursor);
    if (this.entry || cursor.inGame || !game) return this.#announce();
    const before = game.clone(cursor.ply - 1);
    this.judging.start(
      (engine, signal) => engine.judge(before, cursor.move, { signal }),
      (entry) => {
        this.entries.set(cursor, entry);
        this.#announce();
      },
    );
  }

  /** @param {TreeNode} node A new search might fault the very move that the review named. */
  #acceptIfRecommended(node) {
    const siblings = node.parent?.children.flatMap((child) => this.entries.get(child) ?? []);
    const naming = siblings?.find(({ best }) => best.move === node.move);
    if (!naming) return;
    const { move, score, line } = naming.best;
    this.entries.set(node, { ...naming, move, score, line, loss: 0, verdict: 'best' });
  }

  /** Whether the visitor is to find a better move now. */
  get isAsking() {
    return this.#retried?.parent === this.study.cursor;
  }

  /** What there is to say of the move on screen, after its verdict. */
  get explanation() {
    const { entry, page } = this;
    if (!entry) return '';
    const best = this.#hidesAnswer ? '' : describeBest(page.t, entry);
    return `${describeLoss(page.t, entry, page.game.variant)} ${best}`.trim();
  }

  get question() {
    const { t } = this.page;
    const mistake = this.#retried && this.entries.get(this.#retried);
    return mistake ? t.findBetter(t.sides[mistake.side], mistake.move) : '';
  }

  get #hidesAnswer() {
    return this.#retried !== null && this.entry?.best.move !== this.study.cursor.move;
  }

  #announce() {
    const { entry } = this;
    const { t, board } = this.page;
    if (this.isAsking) board.announce(this.question);
    else if (entry) board.announce(t.sentences([t.verdicts[entry.verdict], this.explanation]));
  }

  /** The game's flawed moves; against the computer, the visitor's own if there are any. */
  get mistakes() {
    const { level, color } = this.page.game;
    const all = this.study.gameLine.flatMap((node) => this.entries.get(node) ?? []);
    const flawed = all.filter(({ verdict }) => isFlaw(verdict));
    const own = flawed.filter(({ side }) => level !== null && side === color);
    return own.length > 0 ? own : flawed;
  }

  nextMistake() {
    const { mistakes, study } = this;
    const from = (this.#retried ?? study.cursor).ply;
    this.#retried = null;
    study.goInGame((mistakes.find(({ ply }) => ply >= from) ?? mistakes[0]).ply + 1);
  }

  tryAgain() {
    this.#retried ??= this.study.cursor;
    this.study.go(this.#retried.parent, this.#retried.line);
  }

  showAnswer() {
    const best = this.#retried && this.entries.get(this.#retried)?.best.move;
    if (best) this.page.board.play(best);
  }

  /** @returns {Mark[]} */
  marks() {
    const { entry, study } = this;
    const { t } = this.page;
    if (!entry || this.isAsking) return study.labels;
    const { move, verdict, best, side } = entry;
    /** @type {Mark[]} */
    const marks = [{ point: move, badge: true, tone: verdict, description: t.verdicts[verdict] }];
    if (verdict !== 'best' && !this.#hidesAnswer) {
      const description = t.verdicts.best;
      marks.push({ point: best.move, ring: true, ghost: side, tone: 'best', description });
    }
    return [...marks, ...study.labels];
  }

  line() {
    return this.study.shown;
  }

  render() {
    return renderReview(this);
  }
}
