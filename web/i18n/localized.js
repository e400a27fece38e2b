/** @import { ReactiveElement } from 'lit' */
/** @import { Catalogue } from './catalogue.js' */
import { matchLanguage } from './catalogue.js';

/**
 * The language of the nearest `lang` attribute, looking out through shadow roots, or the browser's.
 *
 * @param {Element} element
 * @returns {import('./catalogue.js').Language}
 */
export function languageOf(element) {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  if (tag) return matchLanguage([tag]);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : matchLanguage(navigator.languages);
}

/**
 * A Lit controller that renders its host again when its language changes or arrives.
 *
 * @template Words
 */
export class Localized {
  #host;
  #catalogue;
  #observer = new MutationObserver(() => this.#host.requestUpdate());
  /** @type {import('./catalogue.js').Language} */
  language = 'en';

  /**
   * @param {ReactiveElement} host
   * @param {Catalogue<Words>} catalogue
   */
  constructor(host, catalogue) {
    this.#host = host;
    this.#catalogue = catalogue;
    host.addController(this);
  }

  get text() {
    return this.#catalogue.get(this.language);
  }

  hostConnected() {
    for (const target of [this.#host, this.#host.ownerDocument.documentElement]) {
      this.#observer.observe(target, { attributeFilter: ['lang'] });
    }
    this.#follow();
    this.#host.requestUpdate();
  }

  hostDisconnected() {
    this.#observer.disconnect();
  }

  hostUpdate() {
    this.#follow();
  }

  #follow() {
    const language = languageOf(this.#host);
    if (language === this.language) return;
    this.language = language;
    this.#catalogue.load(language).then(() => this.#host.requestUpdate());
  }
}
