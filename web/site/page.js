// The page's state: the game on screen, where it is saved, and which view has the board.
/** @import { FlipFive } from '../element/flip-five.js' */
/** @import { SavedGame, Settings } from './storage/format.js' */
/** @import { Study } from './study/study.js' */
import { wholeNumber } from '../api/arguments.js';
import { createGame } from '../api/index.js';
import { matchLanguage } from '../i18n/catalogue.js';
import { DIALOGS } from './dialogs/dialogs.js';
import { Notices } from './notices.js';
import { Play } from './play/play.js';
import { asGame, gameWith, Unreadable } from './storage/format.js';
import { readRecord, Slot } from './storage/games.js';
import { DEFAULT_SETTINGS, readSettings, writeSettings } from './storage/settings.js';
import { loadText, textFor } from './text/text.js';

/**
 * @typedef {object} ShownLine What a link or an export holds.
 * @property {string[]} moves
 * @property {number} [ply] How many are on the board, while it is being studied.
 * @property {import('../api/types.js').Review} [review]
 */

/** @typedef {'play' | 'review' | 'analysis' | 'editor'} ViewName */

/**
 * @typedef {object} View Has the board from `enter` to `leave`.
 * @property {() => void} enter
 * @property {() => void} leave
 * @property {(cause: string) => void} [boardChanged]
 * @property {() => import('../board/types.js').Mark[]} [marks]
 * @property {() => ShownLine} line
 * @property {() => unknown} render
 */

/** @typedef {{ name: keyof Page['t']['dialogs'], render: () => unknown }} Dialog */

export class Page {
  settings = DEFAULT_SETTINGS;
  /** The words of the language on screen. */
  t = textFor('en');
  notices = new Notices(() => this.redraw());
  slot = new Slot();
  /** @type {ViewName} */
  viewName = 'play';
  /** @type {Dialog | null} */
  dialog = null;
  /** Whether the visitor has yet to do anything in this new game, so that the next may replace it. */
  untouched = false;
  /** How many moves the game had when it was opened. */
  openedLength = 0;
  /** Settles when the latest change has been written, to whether that worked. */
  saved = Promise.resolve(true);
  /** @type {Study | null} */
  #study = null;
  /** @type {ViewName} */
  #wantedView = 'play';
  #draw;
  #drawPending = false;
  #savingFails = false;

  /**
   * @param {FlipFive} board
   * @param {(page: Page) => void} draw
   */
  constructor(board, draw) {
    this.board = board;
    this.#draw = draw;
    this.#useSettings(() => {
      this.settings = readSettings();
    });
    const { variant, level, color } = this.settings;
    this.game = gameWith({ variant, level, color });
    this.play = new Play(this);
    /** @type {View} */
    this.view = this.play;
    this.#applySettings();
    board.addEventListener('change', ({ detail }) => {
      this.view.boardChanged?.(detail.cause);
      this.redraw();
    });
    board.addEventListener('thinking', () => this.redraw());
  }

  redraw() {
    if (this.#drawPending) return;
    this.#drawPending = true;
    queueMicrotask(() => {
      this.#drawPending = false;
      this.#draw(this);
    });
  }

  /** @param {Partial<Settings>} changes */
  choose(changes) {
    this.settings = { ...this.settings, ...changes };
    this.#useSettings(() => writeSettings(changes));
    this.#applySettings();
  }

  /** @param {() => void} access */
  #useSettings(access) {
    try {
      access();
    } catch (error) {
      if (error instanceof Unreadable)
        this.notices.show('settings', (t) => t.badSettings[error.why]);
      else this.reportCannotSave(error);
    }
  }

  async #applySettings() {
    const language = () => this.settings.language ?? matchLanguage(navigator.languages);
    const root = document.documentElement;
    root.dataset.theme = this.settings.theme;
    if (root.lang !== language()) root.lang = language();
    this.board.numbers = this.settings.numbers;
    await loadText(language());
    this.t = textFor(language());
    this.redraw();
  }

  /** @param {unknown} error */
  reportCannotSave(error) {
    if (this.#savingFails) return;
    this.#savingFails = true;
    const isNewer = error instanceof DOMException && error.name === 'VersionError';
    this.notices.show('saving', (t) => (isNewer ? t.newerStorage : t.cannotSave));
  }

  /**
   * Changes the game on screen and saves it.
   *
   * @param {Partial<SavedGame>} changes
   */
  update(changes) {
    this.game = { ...this.game, ...changes };
    this.redraw();
    this.saved = this.#save();
  }

  async #save() {
    const { moves, position, tree } = this.game;
    const isBlank = moves.length === 0 && !position && tree.length === 0;
    try {
      await this.slot.save(isBlank ? null : this.game);
      if (isBlank) return true;
      this.#savingFails = false;
      this.notices.clear('saving');
      return true;
    } catch (error) {
      this.reportCannotSave(error);
      return false;
    }
  }

  /** Leaves the saved game as it is, and goes on in a copy. */
  fork() {
    this.slot = new Slot();
    this.game = { ...this.game, info: {}, tree: [] };
    this.openedLength = 0;
    this.#study = null;
  }

  /**
   * Puts a game on screen; the one before stays saved. If the engine refuses it, this rejects and
   * nothing changes.
   *
   * @param {SavedGame} game
   * @param {{ key?: string, view?: ViewName, untouched?: boolean }} [options] `key` if it is saved.
   */
  async open(game, { key, view = 'play', untouched = false } = {}) {
    const { variant, moves, result } = await createGame(game.variant, {
      position: game.position,
      moves: game.moves,
    });
    wholeNumber('ply', game.ply, 0, moves.length);
    if (this.untouched && key !== this.slot.key) this.slot.save(null).catch(() => {});
    this.notices.clear('game');
    this.untouched = untouched;
    this.openedLength = untouched ? 0 : moves.length;
    this.slot = new Slot(key);
    this.game = { ...game, variant, moves };
    if (result) this.game.result ??= result.winner ?? 'draw';
    this.#study = null;
    this.#enter('play', this.play);
    if (key) this.slot.makeCurrent();
    else this.update({});
    if (view !== 'play') await this.show(view);
  }

  /** @param {string} key A game that cannot be read is reported, and stays where it is. */
  async reopen(key) {
    try {
      const record = await readRecord(key);
      // Another tab has just played on in it, or deleted it.
      if (record === undefined) return false;
      await this.open(asGame(record), { key });
      return true;
    } catch (error) {
      const why = error instanceof Unreadable ? error.why : 'damaged';
      this.notices.show('open', (t) => t.badGame[why], { error });
      return false;
    }
  }

  /** @param {Partial<SavedGame>} [fields] What differs from the game on screen and the settings. */
  async newGame(fields) {
    const { level, color } = this.settings;
    const game = gameWith({ variant: this.game.variant, level, color, ...fields });
    await this.open(game, { untouched: true });
    if (this.settings.opening && !game.position) this.play.findOpening();
  }

  /**
   * Goes on from the position on screen, in a game of its own.
   *
   * @param {Pick<SavedGame, 'level' | 'color'>} players
   */
  playFromHere(players) {
    const { variant, position } = this.game;
    return this.open(
      gameWith({ variant, position, moves: this.board.game?.moves ?? [], ...players }),
    );
  }

  /**
   * @param {ViewName} name
   * @returns {Promise<void>}
   */
  async show(name) {
    this.#wantedView = name;
    if (name === 'play') return this.#enter(name, this.play);
    const module = await this.fetch(import('./study/study.js'));
    if (!module || this.#wantedView !== name) return;
    this.#study ??= new module.Study(this);
    this.#enter(name, this.#study.views[name]);
  }

  /**
   * @param {ViewName} name
   * @param {View} view
   */
  #enter(name, view) {
    this.view.leave();
    this.viewName = this.#wantedView = name;
    this.view = view;
    view.enter();
    this.redraw();
  }

  /**
   * @param {Dialog['name']} name
   * @param {unknown} [subject] What it is to open or export, if not the usual.
   */
  async openDialog(name, subject) {
    const module = await this.fetch(DIALOGS[name]());
    this.dialog = module?.default(this, subject) ?? null;
    this.redraw();
  }

  closeDialog() {
    this.dialog = null;
    this.redraw();
  }

  /**
   * Waits for a part of the page that loads on first use, and says so if it does not arrive.
   *
   * @template T
   * @param {Promise<T>} module
   */
  async fetch(module) {
    try {
      return await module;
    } catch (error) {
      // Browsers remember a failed import until the page is loaded again.
      this.notices.show('fetch', (t) => t.cannotFetch, { error, retry: () => location.reload() });
      return null;
    }
  }
}
