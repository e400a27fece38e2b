/** @import { Side } from '../api/types.js' */
/** @import { Controls, ModeName } from './types.js' */

/**
 * @typedef {object} EmbedSettings
 * @property {string} [variant]
 * @property {string} [position]
 * @property {string | readonly string[]} [moves]
 * @property {ModeName} [mode]
 * @property {number | null} [level]
 * @property {Side} [color]
 * @property {number | null} [goal]
 * @property {Controls} [controls]
 * @property {string} [lang]
 * @property {boolean} [numbers]
 */

const WIDTH_PX = 480;
/** What the bars in styles.js add to the board's height. */
const BARS_PX = { full: 100, status: 48, none: 0 };

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (symbol) => ENTITIES[symbol]);

/**
 * HTML that shows a board on another page.
 *
 * @param {string | URL} folder Where `dist/` is served.
 * @param {EmbedSettings} settings
 * @returns {{ script: string, iframe: string }} For pages that allow scripts, and that do not.
 */
export function embedSnippets(folder, settings) {
  const pairs = Object.entries(settings)
    .map(([name, value]) => [name, Array.isArray(value) ? value.join(' ') : value])
    .filter(([, value]) => value || value === 0)
    .map(([name, value]) => [String(name), value === true ? '' : String(value)]);
  const attributes = pairs.map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  const bars = BARS_PX[settings.controls ?? (settings.mode === 'diagram' ? 'none' : 'full')];
  const url = (/** @type {string} */ file) => escaped(new URL(file, folder).href);

  // The child holds the element's space until the script arrives, and is then no longer shown.
  const script = `<script type="module" src="${url('flipfive.js')}"></script>
<flip-five${attributes.join('')}>
  <div style="max-width:${WIDTH_PX}px"><div style="padding-top:calc(100% + ${bars}px)"></div></div>
</flip-five>`;
  const iframe = `<iframe src="${url(`embed.html#${new URLSearchParams(pairs)}`)}" title="Flipfive"
  width="${WIDTH_PX}" height="${WIDTH_PX + bars}" style="max-width:100%;border:0" loading="lazy"></iframe>`;
  return { script, iframe };
}
