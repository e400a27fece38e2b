/** @import { ReactiveElement } from 'lit' */
import { html } from 'lit';

const TOAST_MS = 3200;
const KEPT_ANNOUNCEMENTS = 4;

/** A passing message over the board, and a live region for screen readers. */
export class Notices {
  #host;
  // A log reads out each addition, even one that repeats or closely follows the last.
  #log = Object.assign(document.createElement('div'), { className: 'log' });
  #toast = '';
  #low = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {ReactiveElement} host */
  constructor(host) {
    this.#host = host;
    this.#log.setAttribute('role', 'log');
    this.#log.setAttribute('aria-live', 'polite');
  }

  /** @param {string} text */
  announce(text) {
    this.#log.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (this.#log.childElementCount > KEPT_ANNOUNCEMENTS) this.#log.firstChild?.remove();
  }

  /**
   * @param {string} text Empty to clear it.
   * @param {boolean} [low] At the foot of the board.
   */
  show(text, low = false) {
    this.#low = low;
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(() => this.show(''), TOAST_MS);
    this.#toast = text;
    this.#host.requestUpdate();
  }

  render() {
    return html`${
      this.#toast &&
      html`<p class="toast ${this.#low ? 'low' : ''}" part="notice" aria-hidden="true">${this.#toast}</p>`
    }${this.#log}`;
  }
}
