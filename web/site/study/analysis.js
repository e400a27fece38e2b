// Analysis: the engine's values for the position on screen, remembered for each position seen.
/** @import { SearchResult } from '../../api/types.js' */
/** @import { Mark } from '../../board/types.js' */
/** @import { Study } from './study.js' */
import { Job } from '../job.js';
import { renderAnalysis } from './analysis-panel.js';
import { isProved, longScore, shortScore, supersedes } from './scores.js';

const FIRST_LOOK_MS = 5000;
const DEEPER_MS = 60_000;
/** Othello values every move. A row game has hundreds, of which a few matter. */
const ROW_LINES = 5;

export class Analysis {
  paused = false;
  /** @type {Map<string, SearchResult>} By position. */
  #results = new Map();
  /** @type {Set<string>} The positions that have had their time. */
  #settled = new Set();

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.page = study.page;
    this.search = new Job(() => this.page.redraw());
  }

  enter() {
    document.addEventListener('visibilitychange', this.#follow);
    this.study.enter();
  }

  leave() {
    document.removeEventListener('visibilitychange', this.#follow);
    this.study.leave();
    this.search.stop();
  }

  /** @param {string} cause */
  boardChanged(cause) {
    this.study.boardChanged(cause);
    this.#follow();
  }

  get #position() {
    return this.page.board.game?.position ?? '';
  }

  get result() {
    return this.#results.get(this.#position);
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    this.#follow();
  }

  goDeeper() {
    this.#analyse(DEEPER_MS);
  }

  #follow = () => {
    this.search.stop();
    const rests = this.paused || document.hidden || this.#settled.has(this.#position);
    if (!rests) this.#analyse(FIRST_LOOK_MS);
  };

  /** @param {number} timeMs */
  #analyse(timeMs) {
    const game = this.page.board.game?.clone();
    if (!game || game.result) return;
    const { position } = game;
    const lines = game.winLength ? ROW_LINES : 'all';
    /** @param {SearchResult} result */
    const onProgress = (result) => {
      const known = this.#results.get(position);
      if (known && !supersedes(result, known)) return;
      this.#results.set(position, result);
      this.page.redraw();
    };
    this.search.start(
      (engine, signal) => engine.search(game, { timeMs, lines, signal, onProgress }),
      (result) => {
        onProgress(result);
        this.#settled.add(position);
      },
    );
  }

  /**
   * Keeps a line as a variation and steps into it.
   *
   * @param {string[]} moves
   * @param {number} count How many of them to play.
   */
  playLine(moves, count) {
    const { study } = this;
    const { line } = study.cursor.follow(moves);
    study.save();
    study.go(line[study.cursor.ply + count], line);
  }

  /** @returns {Mark[]} */
  marks() {
    const { t, game } = this.page;
    const values = (this.result?.lines ?? []).map((line, rank) => {
      const certainty = isProved(line.score) ? t.exact : t.estimate;
      return /** @type {Mark} */ ({
        point: line.move,
        label: shortScore(t, line, game.variant),
        sublabel: line.score.kind === 'exact' ? certainty : undefined,
        tone: rank === 0 ? 'best' : 'neutral',
        description: `${longScore(t, line, game.variant)} ${certainty}`,
      });
    });
    return [...values, ...this.study.labels];
  }

  line() {
    return this.study.shown;
  }

  render() {
    return renderAnalysis(this);
  }
}
