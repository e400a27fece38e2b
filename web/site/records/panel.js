/** @import { RecordProblem } from '../../api/records.js' */
import { html, LitElement, nothing } from 'lit';
import { messageOf } from '../../api/errors.js';
import { Localized } from '../../i18n/localized.js';
import { messages } from '../../i18n/messages.js';
import { describeVariant, textFor } from '../text/text.js';
import { styles } from './styles.js';
import { words } from './words.js';

/** Reasons too broad to act on without the engine's own sentence. */
const WITH_DETAIL = ['unsupported', 'bad-board', 'too-large', 'too-deep'];

document.adoptedStyleSheets.push(/** @type {CSSStyleSheet} */ (styles.styleSheet));

/** What the record panels share: the page's styles, their words, and how they word a problem. */
export class Panel extends LitElement {
  #words = new Localized(this, words);
  #messages = new Localized(this, messages);

  get words() {
    return this.#words.text;
  }

  get messages() {
    return this.#messages.text;
  }

  /** @override */
  createRenderRoot() {
    return this;
  }

  /** @param {string} variant */
  variantName(variant) {
    return describeVariant(textFor(this.#words.language), variant);
  }

  /** @param {unknown} error A `RecordProblem`, or anything that was thrown. */
  explain(error) {
    const problem = /** @type {RecordProblem} */ (error);
    const reason = this.words.reasons[problem.reason];
    const detail = (/** @type {string} */ text) => html` <span lang="en">(${text})</span>`;
    if (!reason) return html`${this.words.failed}${detail(messageOf(error))}`;
    const place =
      problem.game && !problem.reason.startsWith('too-') ? this.words.place(problem) : '';
    return html`${place}${reason}${WITH_DETAIL.includes(problem.reason) ? detail(problem.message) : nothing}`;
  }
}
