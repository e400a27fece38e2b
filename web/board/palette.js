/** The colours that a page may set, each as `--flipfive-NAME`: in a light scheme, and in a dark. */
export const COLOURS = {
  felt: ['#2f8459', '#276c4b'],
  frame: ['#22332c', '#1c2622'],
  wood: ['#e4bd7c', '#c39a5c'],
  grid: ['#4d3615', '#38260d'],
  black: ['#1b1d20', '#17181b'],
  white: ['#f6f4ee', '#ebe9e3'],
  accent: ['#e5533d', '#e5533d'],
};

/** @typedef {Record<keyof typeof COLOURS, string> & { flat: boolean }} Palette */

/**
 * @param {(name: keyof typeof COLOURS) => string} colourOf
 * @param {boolean} flat Drops textures and outlines the stones, for forced colours.
 */
export function makePalette(colourOf, flat) {
  const names = /** @type {(keyof typeof COLOURS)[]} */ (Object.keys(COLOURS));
  const colours = Object.fromEntries(names.map((name) => [name, colourOf(name)]));
  return /** @type {Palette} */ ({ ...colours, flat });
}

/** Each tone's colour, dark enough to carry white text, and its symbol. */
export const TONES = {
  best: ['#1766c2', '★'],
  good: ['#2d6f8e', '✓'],
  inaccuracy: ['#96700a', '?!'],
  mistake: ['#c2570c', '?'],
  blunder: ['#c22a2a', '??'],
  'missed-win': ['#9036b8', '×'],
  neutral: ['#33403b', '•'],
};

/**
 * @param {number} size In pixels.
 * @param {number} [weight]
 */
export const font = (size, weight = 600) => `${weight} ${size}px Inter, system-ui, sans-serif`;
