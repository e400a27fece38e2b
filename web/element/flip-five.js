/** @import { Point } from '../api/types.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Mode, Table } from './mode.js' */
/** @import { EventDetails, Move, SavedLine } from './types.js' */
import { html } from 'lit';
import { FlipfiveError } from '../api/errors.js';
import '../board/board.js';
import { proportions } from '../board/layout.js';
import { Localized } from '../i18n/localized.js';
import { messages } from '../i18n/messages.js';
import { Attributes } from './attributes.js';
import { buttonBar, failure, notes, statusBar } from './chrome.js';
import { lastMove, news } from './narration.js';
import { Notices } from './notices.js';
import { PolicyWatch } from './policy.js';
import { readSettings } from './settings.js';
import { Starter } from './starter.js';
import { styles } from './styles.js';
import { Thinker } from './thinker.js';

const notReady = () =>
  new FlipfiveError('input', 'the game is not set up yet: wait for the "ready" event');

/** `<flip-five>`: a board to play on, a replay, a puzzle or a diagram. See docs/embedding.md. */
export class FlipFive extends Attributes {
  static styles = styles;

  #words = new Localized(this, messages);
  #notices = new Notices(this);
  #policy = new PolicyWatch(this);
  #thinker = new Thinker(
    () => (this.#live && this.isConnected && !this.#stalled ? this.#mode?.question : undefined),
    async (cause) => {
      const error = await this.#policy.explain(cause);
      return () => {
        this.#stalled = error;
      };
    },
    () => this.requestUpdate(),
  );
  /** @type {Table} */
  #table = {
    element: this,
    settings: () => readSettings(this).settings,
    text: () => this.#words.text,
    emit: (name, detail) => this.#emit(name, detail),
  };
  #starter = new Starter(
    this.#table,
    (cause) => this.#policy.explain(cause),
    (mode) => this.#show(mode),
  );
  /** @type {Mode | undefined} */
  #mode;
  /** @type {FlipfiveError | undefined} Why the engine could not answer. */
  #stalled;
  /** @type {Mode | undefined} The last that fired `ready`. */
  #greeted;
  /** What the page has been told. */
  #told = { thinking: false, error: '' };

  /** The game as far as it is on screen. Clone it to try moves without showing them. */
  get game() {
    return this.#line?.game ?? null;
  }

  /** Every move, with those that have been undone. */
  get line() {
    return [...(this.#line?.moves ?? [])];
  }

  /** How many moves of the line are on screen. */
  get ply() {
    return this.#line?.ply ?? 0;
  }

  get result() {
    return this.#line?.result ?? null;
  }

  get resigned() {
    return this.#line?.resigned ?? null;
  }

  get thinking() {
    return this.#thinker.busy;
  }

  /** The sentence in the status bar. */
  get status() {
    if (this.#problem) return '';
    return this.#mode?.status ?? this.#words.text.loading;
  }

  /** The failure on screen. */
  get error() {
    return this.#problem ?? this.#stalled ?? null;
  }

  get canUndo() {
    return this.#line?.result?.resigned || this.#mode?.undoPly != null;
  }

  get canRedo() {
    return this.#line?.atEnd === false;
  }

  /**
   * Shows another game. If it is not legal, this rejects and the game on screen stays.
   *
   * @param {SavedLine} saved
   */
  load(saved) {
    return this.#starter.load(saved);
  }

  /** @param {Point} point An illegal move throws, as on a game. */
  play(point) {
    const { line } = this.#ready;
    if (!this.#starter.settled) throw notReady();
    if (line.result?.resigned) {
      throw new FlipfiveError('illegal-move', 'the game was resigned', { reason: 'game-over' });
    }
    line.play(point, 'script');
  }

  /** Takes back a resignation or a move; against the computer, back to the visitor's turn. */
  undo() {
    this.#ready.undo();
  }

  redo() {
    this.#ready.redo();
  }

  /** @param {number} ply */
  goTo(ply) {
    this.#ready.line.goTo(ply);
  }

  newGame() {
    this.#ready.restart();
  }

  /** The visitor resigns, or between two people the side to move. */
  resign() {
    const { line, visitor } = this.#ready;
    if (!line.result) line.resign(visitor ?? line.game.turn);
  }

  /** Tries again after a file or the engine failed. */
  retry() {
    this.#stalled = undefined;
    this.#told.error = '';
    if (this.#starter.refusal) this.#starter.reconsider();
    this.requestUpdate();
  }

  /** @param {string} text For screen readers alone. */
  announce(text) {
    this.#notices.announce(text);
  }

  /** @param {string} text Shown over the board for a moment, and announced. */
  notify(text) {
    this.#notices.tell(text);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#board?.focus(options);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#notices.show('');
  }

  willUpdate() {
    this.#starter.follow();
    this.#thinker.follow();
  }

  /** @returns {unknown} */
  render() {
    const text = this.#words.text;
    const { controls, confirm, mode: use } = this.#table.settings();
    const hasNotes = use === 'replay' && (this.record || this.src);
    const mode = this.#problem ? undefined : this.#mode;
    const { error } = this;
    const heading = mode ? text.engineFailed : text.cannotShow;
    const retry = error?.code === 'input' ? undefined : () => this.#retryPressed();
    return html`<div class="frame" lang=${this.#words.language}>${
      controls !== 'none' ? statusBar(mode, this.status, text) : ''
    }<div class="stage"><flip-five-board part="board" .view=${mode?.view ?? null}
      .confirm=${confirm} .flipsOf=${this.#flipsOf} @pick=${this.#pick} @pending=${this.#pending}
      ></flip-five-board>${this.#notices.render()}${
        error && failure(heading, error, retry, text)
      }</div>${controls === 'full' ? [buttonBar(mode, text), hasNotes ? notes(mode, text) : ''] : ''}</div>`;
  }

  updated() {
    const board = /** @type {Board} */ (this.#board);
    const { across, down } = board.view ? proportions(board.view) : { across: 1, down: 1 };
    board.style.setProperty('--ratio', String(across / down));

    const mode = this.#mode;
    board.updateComplete.then(() => mode === this.#mode && this.#greet());

    const { thinking, error } = this;
    const before = this.#told;
    this.#told = { thinking, error: error?.message ?? '' };
    if (thinking !== before.thinking) this.#emit('thinking', { thinking });
    if (error && error.message !== before.error) this.#emit('error', error);
  }

  /** @protected */
  async getUpdateComplete() {
    const settled = await super.getUpdateComplete();
    await this.#board?.updateComplete;
    return settled;
  }

  get #board() {
    return /** @type {Board | null} */ (this.shadowRoot?.querySelector('flip-five-board') ?? null);
  }

  get #line() {
    return this.#starter.refusal ? undefined : this.#mode?.line;
  }

  get #ready() {
    if (this.#mode && !this.#starter.refusal) return this.#mode;
    throw notReady();
  }

  /** Whether a move may be played now. */
  get #live() {
    return this.#starter.settled && !this.#problem;
  }

  /** @returns {FlipfiveError | undefined} Why no game can be shown. */
  get #problem() {
    const { settled, refusal } = this.#starter;
    return readSettings(this, settled ? this.game?.points : undefined).problem ?? refusal;
  }

  /** @param {Mode} mode */
  async #show(mode) {
    if (this.#mode) this.#mode.line.onChange = () => {};
    this.#mode = mode;
    this.#stalled = undefined;
    mode.line.onChange = (cause, move) => this.#changed(mode, cause, move);
    // The computer replies only at the end of the line, so a move against it must end the line.
    mode.line.retraces = () => !mode.visitor;
    this.#notices.show('');
    this.#emit('change', { cause: 'load' });
    if (this.isConnected) await this.updateComplete;
    this.#greet();
  }

  /** Says that the game is ready, once, as soon as no bad attribute hides it. */
  #greet() {
    const mode = this.#mode;
    if (!mode || mode === this.#greeted || this.#problem) return;
    this.#greeted = mode;
    this.#emit('ready', null);
    if (mode.flaw) this.#emit('error', mode.flaw);
  }

  /**
   * @param {Mode} mode
   * @param {EventDetails['change']['cause']} cause
   * @param {Move} [move]
   */
  #changed(mode, cause, move) {
    const { line } = mode;
    const { result } = line;
    const text = this.#words.text;
    const notice = news(line, text);
    this.#stalled = undefined;
    this.#notices.show(notice, line.game.moves.at(-1));
    if (cause !== 'resign') this.announce(lastMove(line, move, text));
    if (notice) this.announce(notice);
    mode.changed();
    if (move) this.#emit('move', move);
    this.#emit('change', { cause });
    if (result && cause !== 'navigate') this.#emit('gameover', result);
  }

  /** @param {string} point */
  #flipsOf = (point) => {
    const check = this.game?.check(point);
    return check?.legal ? check.flips : [];
  };

  /** @param {CustomEvent<{ point: string }>} event */
  #pending({ detail }) {
    this.#notices.tell(this.#words.text.tapAgain(detail.point), detail.point);
  }

  /** @param {CustomEvent<{ point: string }>} event */
  #pick({ detail: { point } }) {
    const mode = this.#mode;
    if (!mode?.interactive || !this.#live) return;
    const { version } = mode.line;
    const reason = mode.refusalOf(point);
    if (reason) {
      this.#notices.tell(this.#words.text.refusals[reason](point), point);
      this.#emit('refusal', { point, reason });
    } else if (this.#emit('beforemove', { move: point }) && mode.line.version === version) {
      this.#stalled = undefined;
      mode.choose(point);
    }
  }

  #retryPressed() {
    this.retry();
    this.focus({ preventScroll: true });
  }

  /** @type {Table['emit']} */
  #emit(name, detail) {
    return this.dispatchEvent(new CustomEvent(name, { detail, cancelable: name === 'beforemove' }));
  }
}

if (!customElements.get('flip-five')) customElements.define('flip-five', FlipFive);
