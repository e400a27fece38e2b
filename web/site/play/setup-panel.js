// The choice of game, opponent and colour.
/** @import { Play } from './play.js' */
import { html, nothing } from 'lit';
import { choice, select, sideOptions, toggle } from '../controls.js';
import { LEVELS } from '../storage/format.js';
import { sizeOf } from '../text/text.js';

const FIRST_CUSTOM = 'row:10x10:6';
const SMALLEST = 3;
const LARGEST = 26;

/** @type {(largest: number) => [number, string][]} */
const sizesUpTo = (largest) =>
  Array.from({ length: largest - SMALLEST + 1 }, (_, i) => [SMALLEST + i, `${SMALLEST + i}`]);

/**
 * @param {Play} play
 * @param {{ width: number, height: number, length: number }} size
 */
function renderSize(play, size) {
  const { t } = play.page;
  /** @param {Partial<typeof size>} changes */
  const resize = (changes) => {
    const { width, height, length } = { ...size, ...changes };
    play.chooseVariant(`row:${width}x${height}:${Math.min(length, Math.max(width, height))}`);
  };
  const lengths = sizesUpTo(Math.max(size.width, size.height));
  return html`<div class="row even">
    ${select(t.width, sizesUpTo(LARGEST), size.width, (width) => resize({ width }))}
    ${select(t.height, sizesUpTo(LARGEST), size.height, (height) => resize({ height }))}
    ${select(t.length, lengths, size.length, (length) => resize({ length }))}
  </div>`;
}

/** @param {Play} play */
export function renderSetup(play) {
  const { t, game, settings } = play.page;
  const size = sizeOf(play.chosen.name === game.variant ? play.chosen.asked : game.variant);
  /** @type {[string, string][]} */
  const variants = [...Object.entries(t.variants), [FIRST_CUSTOM, t.custom]];
  /** @type {[number | null, string][]} */
  const levels = LEVELS.map((level) => [level, `${t.level(level)} · ${t.levels[level - 1]}`]);
  const opponents = [...levels, /** @type {[null, string]} */ ([null, t.twoPlayers])];
  return html`
    ${select(t.game, variants, size ? FIRST_CUSTOM : game.variant, (name) => play.chooseVariant(name))}
    ${size && renderSize(play, size)}
    ${select(t.opponent, opponents, game.level, (level) => play.choosePlayers({ level }))}
    ${
      game.level === null
        ? nothing
        : choice(t.youPlay, sideOptions(t), game.color, (color) => play.choosePlayers({ color }))
    }
    ${toggle(t.opening, settings.opening, (on) => play.chooseOpening(on))}
  `;
}
