// The saved games. Only the keys are read at first, and then each record as it scrolls into view.
/** @import { Dialog, Page } from '../page.js' */
import '@lit-labs/virtualizer';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { button, SIDES } from '../controls.js';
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

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#list();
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
    const opened = key === page.slot.key || (await page.reopen(key));
    if (opened) page.closeDialog();
    else this.#refused = new Set(this.#refused).add(key);
    page.redraw();
    return opened;
  }

  /** @param {string} key */
  async #export(key) {
    if (await this.#open(key)) this.#page.openDialog('export');
  }

  /**
   * @param {string} key
   * @param {unknown} record
   */
  async #delete(key, record) {
    if (key === this.#page.slot.key) await this.#page.newGame();
    this.#deleted = { key, record };
    await this.#list(deleteRecord(key));
    document.querySelector('.deleted')?.querySelector('button')?.focus();
  }

  /** @param {{ key: string, record: unknown }} deleted */
  #restore({ key, record }) {
    this.#deleted = null;
    this.#list(restoreRecord(key, record));
  }

  /** @param {string} key */
  #when(key) {
    const date = savedAt(key);
    return Number.isNaN(date.getTime()) ? '' : this.#dates.format(date);
  }

  /**
   * @param {string} key
   * @param {unknown} record
   */
  #renderGame(key, record) {
    if (this.#refused.has(key)) throw new Unreadable('damaged');
    const { t, slot } = this.#page;
    const game = asGame(record);
    const players = SIDES.map((side) => playerName(t, game, side)).join(' – ');
    const facts = [describeVariant(t, game.variant), t.moveCount(game.moves.length)];
    return html`<button type="button" class="about" @click=${() => this.#open(key)}>
        <i class="swatch ${game.variant === 'othello' ? 'felt' : 'wood'}"></i>
        <b>${players}</b>
        <span>${key === slot.key && !game.result ? t.onScreen : describeOutcome(t, game)}</span>
        <small>${[...facts, this.#when(key)].join(' · ')}</small>
      </button>
      ${button(t.dialogs.export, () => this.#export(key), { icon: 'export', look: 'bare' })}`;
  }

  /**
   * @param {string} key
   * @param {unknown} record
   * @param {Unreadable} problem
   */
  #renderUnreadable(key, record, { why }) {
    const { t } = this.#page;
    const download = () => {
      const href = `data:application/json,${encodeURIComponent(JSON.stringify(record))}`;
      Object.assign(document.createElement('a'), { href, download: 'flipfive-game.json' }).click();
    };
    return html`<p class="about">
        <i class="swatch"></i><b>${t.unreadable[why]}</b><small>${this.#when(key)}</small>
      </p>
      ${button(t.download, download, { icon: 'export', look: 'bare' })}`;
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
        ${guard([key, this.#refused], () => until(this.#renderRecord(key)))}
      </div>`;
    return html`<lit-virtualizer
      class="saved-games"
      scroller
      role="list"
      .items=${keys}
      .keyFunction=${String}
      .renderItem=${renderRow}
    ></lit-virtualizer>`;
  }

  render() {
    const { t } = this.#page;
    const keys = this.#keys;
    const deleted = this.#deleted;
    return [
      keys && guard([keys, this.#refused], () => this.#renderList(keys)),
      deleted &&
        html`<div class="deleted row" role="status">
          ${t.deleted}${button(t.restore, () => this.#restore(deleted))}
        </div>`,
    ];
  }
}

/** @type {(page: Page) => Dialog} */
export default (page) => new GameList(page);
