// The saved games. Only the keys are read at first, and then each record as it scrolls into view.
/** @import { Dialog, Page } from '../page.js' */
import '@lit-labs/virtualizer';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { SIDES } from '../../board/sides.js';
import { button } from '../controls.js';
import { download } from '../download.js';
import { asGame, Unreadable } from '../storage/format.js';
import { deleteRecord, gameKeys, readRecord, restoreRecord, savedAt } from '../storage/games.js';
import { describeOutcome, describeVariant, playerName } from '../text/text.js';

/** Dates in the language on screen, in the visitor's own regional form if that is known. */
function dateFormat() {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

class GameList {
  name = /** @type {const} */ ('games');
  #page;
  /** @type {string[] | null} */
  #keys = null;
  /** @type {{ key: string, record: unknown } | null} */
  #deleted = null;
  /** @type {Set<string>} Records of the right shape whose moves the engine refused. */
  #refused = new Set();
  #dates = dateFormat();
  /** @type {string | null} The key of the game on screen when the list was read. */
  #current = null;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {Promise<unknown>} [change] To wait for first. */
  async #list(change) {
    try {
      await change;
      this.#keys = await gameKeys();
    } catch (error) {
      this.#page.reportCannotSave(error);
      this.#keys ??= [];
    }
    this.#page.redraw();
  }

  /** @param {string} key */
  async #open(key) {
    const page = this.#page;
    if (key === page.slot.key || (await page.reopen(key))) return page.closeDialog();
    this.#refused.add(key);
    this.#list();
  }

  /**
   * @param {string} key
   * @param {unknown} record
   */
  async #delete(key, record) {
    if (key === this.#page.slot.key) await this.#page.newGame();
    this.#deleted = { key, record };
    await this.#list(deleteRecord(key));
    document.querySelector('.deleted')?.querySelector('button')?.focus({ preventScroll: true });
  }

  /** @param {{ key: string, record: unknown }} deleted */
  #restore({ key, record }) {
    this.#deleted = null;
    this.#list(restoreRecord(key, record));
  }

  /** @param {string} key */
  #when(key) {
    const date = savedAt(key);
    return Number.isNaN(date.getTime()) ? '' : html`<time>${this.#dates.format(date)}</time>`;
  }

  /**
   * @param {string} key
   * @param {unknown} record
   */
  #renderGame(key, record) {
    if (this.#refused.has(key)) throw new Unreadable('damaged');
    const { t, slot } = this.#page;
    const game = asGame(record);
    const variant = describeVariant(t, game.variant);
    const players = SIDES.map((side) => playerName(t, game, side)).join(' – ');
    const opponent = game.level === null ? t.twoPlayers : t.level(game.level);
    const [title, detail] =
      game.info.black || game.info.white ? [players, variant] : [variant, opponent];
    const exportGame = () => this.#page.openDialog('export', game);
    return html`<button type="button" class="about" @click=${() => this.#open(key)}>
        <i class="swatch ${game.variant === 'othello' ? 'felt' : 'wood'}"></i>
        <b>${title}</b>
        <span>${key === slot.key && !game.result ? t.onScreen : describeOutcome(t, game)}</span>
        <small>${detail} · ${t.moveCount(game.moves.length)} · ${this.#when(key)}</small>
      </button>
      ${button(t.dialogs.export, exportGame, { icon: 'export', look: 'bare' })}`;
  }

  /**
   * @param {string} key
   * @param {unknown} record
   * @param {Unreadable} problem
   */
  #renderUnreadable(key, record, { why }) {
    const { t } = this.#page;
    const save = () => download(JSON.stringify(record), 'flipfive-game.json');
    return html`<p class="about">
        <i class="swatch"></i><b>${t.unreadable[why]}</b><small>${this.#when(key)}</small>
      </p>
      ${button(t.download, save, { icon: 'export', look: 'bare' })}`;
  }

  /** @param {string} key */
  async #renderRecord(key) {
    const record = await readRecord(key);
    if (record === undefined) return nothing;
    const remove = () => this.#delete(key, record);
    const deleter = button(this.#page.t.delete, remove, { icon: 'delete', look: 'bare' });
    try {
      return [this.#renderGame(key, record), deleter];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return [this.#renderUnreadable(key, record, error), deleter];
    }
  }

  /** @param {string[]} keys */
  #renderList(keys) {
    if (keys.length === 0) return html`<p class="empty">${this.#page.t.noGames}</p>`;
    /** @param {string} key */
    const renderRow = (key) =>
      html`<div class="saved" role="listitem">
        ${guard([key, this.#refused.has(key)], () => until(this.#renderRecord(key)))}
      </div>`;
    return html`<lit-virtualizer
      class="saved-games"
      role="list"
      .items=${keys}
      .keyFunction=${String}
      .renderItem=${renderRow}
    ></lit-virtualizer>`;
  }

  render() {
    const { t, slot } = this.#page;
    // The computer may move while the list is open, which gives the game a new key.
    if (this.#current !== slot.key) this.#list();
    this.#current = slot.key;
    const keys = this.#keys;
    const deleted = this.#deleted;
    return [
      keys && guard([keys], () => this.#renderList(keys)),
      deleted &&
        html`<div class="deleted card row" role="status">
          ${t.deleted}${button(t.restore, () => this.#restore(deleted))}
        </div>`,
    ];
  }
}

/** @type {(page: Page) => Dialog} */
export default (page) => new GameList(page);
