/** @import { Side } from '../api/types.js' */
/** @import { Palette } from './palette.js' */
/** @import { BoardView } from './types.js' */
import { blankContext } from './surface.js';

/** As a share of a point's square, which must hold the shadow too. */
export const RADIUS = { discs: 0.41, stones: 0.455 };

/**
 * Draws one disc or stone with its shadow, to be stamped wherever it stands.
 *
 * @param {BoardView['style']} style
 * @param {Side} side
 * @param {number} size In pixels.
 * @param {Palette} palette
 */
export function drawPiece(style, side, size, palette) {
  const context = blankContext(size, size);
  const radius = RADIUS[style];
  context.setTransform(size, 0, 0, size, size / 2, size / 2);
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = palette[side];
  if (palette.flat) {
    context.fill();
    context.strokeStyle = palette.grid;
    context.lineWidth = 0.06;
    context.stroke();
    return context.canvas;
  }

  const room = (0.5 - radius) * size;
  context.shadowColor = '#00000080';
  context.shadowBlur = room * 0.65;
  context.shadowOffsetY = room * 0.4;
  context.fill();
  context.shadowColor = 'transparent';

  // A disc is flat and lit evenly; a stone is a lens with a highlight.
  const isDisc = style === 'discs';
  const light = isDisc
    ? context.createLinearGradient(-0.2, -radius, 0.2, radius)
    : context.createRadialGradient(-0.15, -0.18, 0.02, -0.06, -0.08, 0.56);
  const [lit, shaded] =
    side === 'black'
      ? [isDisc ? '#ffffff24' : '#ffffff55', '#ffffff00']
      : ['#ffffffcc', isDisc ? '#5a564826' : '#5a56484d'];
  light.addColorStop(0, lit);
  light.addColorStop(0.55, side === 'black' ? '#ffffff0a' : '#f0eee61a');
  light.addColorStop(1, shaded);
  context.fillStyle = light;
  context.fill();
  return context.canvas;
}
