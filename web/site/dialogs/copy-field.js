/** @import { Page } from '../page.js' */
import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button } from '../controls.js';

/** Text to take away, with a button that copies it. */
export class CopyField {
  #page;
  /** @type {import('lit/directives/ref.js').Ref<HTMLTextAreaElement>} */
  #area = createRef();
  #outcome = { text: '', message: '' };

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {string} text */
  async #copy(text) {
    const { t } = this.#page;
    try {
      await navigator.clipboard.writeText(text);
      this.#outcome = { text, message: t.copied };
    } catch {
      this.#area.value?.select();
      this.#outcome = { text, message: t.copyByHand };
    }
    this.#page.redraw();
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  render(label, text) {
    const message = this.#outcome.text === text ? this.#outcome.message : '';
    return html`<label class="field"><span>${label}</span>
        <textarea readonly rows="4" .value=${text} ${ref(this.#area)}></textarea>
      </label>
      <div class="row">
        ${button(this.#page.t.copy, () => this.#copy(text), { look: 'primary' })}
        <span class="muted" role="status">${message}</span>
      </div>`;
  }
}
