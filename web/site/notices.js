/** @import { Text } from './text/text.js' */
import { html } from 'lit';
import { button, explained } from './controls.js';

/**
 * @typedef {object} Notice
 * @property {(t: Text) => string} say A function, so that it follows a change of language.
 * @property {unknown} [error]
 * @property {() => unknown} [retry]
 */

/** What the page has to report. Each topic shows once, until it is dismissed or put right. */
export class Notices {
  /** @type {Map<string, Notice>} */
  #shown = new Map();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {string} topic
   * @param {Notice['say']} say
   * @param {Omit<Notice, 'say'>} [details]
   */
  show(topic, say, details) {
    this.#shown.set(topic, { say, ...details });
    this.#onChange();
  }

  /** @param {string} topic */
  clear(topic) {
    if (this.#shown.delete(topic)) this.#onChange();
  }

  /** @param {Text} t */
  render(t) {
    const notices = [...this.#shown].map(([topic, { say, error = '', retry }]) => {
      const dismiss = () => this.clear(topic);
      return html`<div class="notice">
        ${explained(say(t), error)}${retry && button(t.retry, retry)}
        ${button(t.dismiss, dismiss, { icon: 'close', look: 'bare' })}
      </div>`;
    });
    return html`<div id="notices" aria-live="polite">${notices}</div>`;
  }
}
