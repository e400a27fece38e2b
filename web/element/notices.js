/** @import { FlipFive } from './flip-five.js' */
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

  /** @param {FlipFive} host */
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

  /** @type {(text: string, point?: string) => void} Shows and announces. */
  tell(text, point) {
    this.show(text, point);
    this.announce(text);
  }

  /**
   * @param {string} text Empty to clear it.
   * @param {string} [point] What it is about: it goes in the other half of the board.
   */
  show(text, point) {
    const points = this.#host.game?.points ?? [];
    this.#low = point !== undefined && points.indexOf(point) < points.length / 2;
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
