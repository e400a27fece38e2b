/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGES = { en: 'English', zh: '简体中文', ja: '日本語' };

/**
 * @param {readonly string[]} tags Language tags such as `zh-CN`, the most wanted first.
 * @returns {Language}
 */
export function matchLanguage(tags) {
  const languages = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return /** @type {Language} */ (languages.find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en');
}

/**
 * One feature's words: English at once, and the other languages when they are asked for.
 *
 * @template Words
 */
export class Catalogue {
  #loaders;
  /** @type {{ en: Words } & Partial<Record<Language, Words>>} */
  #loaded;

  /**
   * @param {Words} english
   * @param {Record<Exclude<Language, 'en'>, () => Promise<{ default: NoInfer<Words> }>>} loaders
   */
  constructor(english, loaders) {
    this.#loaded = { en: english };
    this.#loaders = loaders;
  }

  /** @param {string} tag English stands in until that language has loaded. */
  get(tag) {
    return this.#loaded[matchLanguage([tag])] ?? this.#loaded.en;
  }

  /** @param {string} tag If its file cannot be fetched, English is better than no game. */
  async load(tag) {
    const language = matchLanguage([tag]);
    if (language !== 'en') {
      this.#loaded[language] ??= (await this.#loaders[language]().catch(() => null))?.default;
    }
    return this.get(tag);
  }
}
