// Draws all that stands on one point, in a square of side 100 centred on the origin.
/** @import { Side } from '../api/types.js' */
/** @import { Look } from './looks.js' */
/** @import { Palette } from './palette.js' */
/** @import { BoardView, Mark } from './types.js' */
import { font, TONES } from './palette.js';
import { RADIUS } from './pieces.js';
import { OTHER } from './sides.js';

/**
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 * @property {BoardView['style']} style
 * @property {Palette} palette
 * @property {Record<Side, OffscreenCanvas>} pieces
 */

/** @typedef {{ flips: boolean, progress: number }} Motion A piece arrives, or turns over. */

export const SIDE = 100;
/** More than this could not be read on one point. */
const LONGEST_TEXT = 10;

/**
 * @param {Brush} brush
 * @param {Look} look
 * @param {Motion} [motion]
 */
export function drawPoint(brush, look, motion) {
  const { palette, style } = brush;
  const { piece, preview, marks = [] } = look;
  if (piece) {
    drawMoving(brush, piece, motion);
    if (preview) dot(brush, 13, palette[preview]);
    if (look.line) ring(brush, RADIUS[style] * SIDE - 3, 10, palette.accent);
    if (look.number && !marks.some((mark) => mark.label)) {
      write(brush, String(look.number), 0, 44, palette[OTHER[piece]]);
      if (look.last) ring(brush, RADIUS[style] * SIDE - 2, 7, palette.accent);
    } else if (look.last && !preview) {
      dot(brush, style === 'discs' ? 7.5 : 12, palette.accent);
    }
  } else if (preview) {
    stamp(brush, preview, 0.6);
  } else if (look.forbidden) {
    cross(brush);
  } else if (look.legal && style === 'discs' && !marks.length) {
    const tint = look.legal === 'black' ? '#00000052' : '#ffffff70';
    dot(brush, 11, palette.flat ? palette.grid : tint);
  }
  for (const mark of marks) drawMark(brush, mark, piece);
}

/**
 * @param {Brush} brush
 * @param {Side} side
 * @param {Motion} [motion]
 */
function drawMoving(brush, side, motion) {
  if (!motion) return stamp(brush, side);
  const { flips, progress } = motion;
  if (!flips) {
    const size = 1 - 0.2 * (1 - progress) ** 2;
    return stamp(brush, side, 0.6 + 0.4 * progress, size, size);
  }
  const turn = Math.cos(Math.PI * progress * progress * (3 - 2 * progress));
  stamp(brush, turn > 0 ? OTHER[side] : side, 1, Math.max(Math.abs(turn), 0.06));
}

/**
 * @param {Brush} brush
 * @param {Mark} mark
 * @param {Side | null} piece
 */
function drawMark(brush, mark, piece) {
  const { context, palette, style } = brush;
  const [colour, symbol] = TONES[mark.tone ?? 'neutral'];
  const radius = RADIUS[style] * SIDE;
  if (mark.ghost && !piece) stamp(brush, mark.ghost, 0.62);
  if (mark.ring) {
    ring(brush, radius - 3, 13, '#ffffffd9');
    ring(brush, radius - 3, 8, mark.tone ? colour : palette.accent);
  }
  if (mark.label) {
    const under = piece ?? mark.ghost;
    const ink = under ? palette[OTHER[under]] : '#fff';
    if (!under) tile(brush, mark.sublabel || style === 'stones' ? 38 : 27, colour);
    write(brush, mark.label, mark.sublabel ? -8 : 0, style === 'discs' ? 34 : 42, ink);
    if (mark.sublabel) write(brush, mark.sublabel, 19, 19, ink);
  }
  if (mark.badge) {
    context.save();
    context.translate(26, -26);
    dot(brush, 23, '#fff');
    dot(brush, 21, colour);
    write(brush, symbol, 0, 27, '#fff');
    context.restore();
  }
}

/** @type {(brush: Brush, side: Side, alpha?: number, across?: number, down?: number) => void} */
function stamp({ context, pieces }, side, alpha = 1, across = 1, down = 1) {
  const [width, height] = [across * SIDE, down * SIDE];
  context.globalAlpha = alpha;
  context.drawImage(pieces[side], -width / 2, -height / 2, width, height);
  context.globalAlpha = 1;
}

/** @type {(brush: Brush, radius: number, colour: string) => void} */
function dot({ context }, radius, colour) {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/**
 * A label's backing. A round one would pass for a piece.
 *
 * @type {(brush: Brush, halfHeight: number, colour: string) => void}
 */
function tile({ context }, halfHeight, colour) {
  context.beginPath();
  context.roundRect(-40, -halfHeight, 80, 2 * halfHeight, 14);
  context.fillStyle = colour;
  context.fill();
}

/** @type {(brush: Brush, radius: number, weight: number, colour: string) => void} */
function ring({ context }, radius, weight, colour) {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.lineWidth = weight;
  context.strokeStyle = colour;
  context.stroke();
}

/** @param {Brush} brush */
function cross({ context, palette }) {
  context.lineWidth = 11;
  context.lineCap = 'round';
  context.strokeStyle = palette.flat ? palette.accent : TONES.blunder[0];
  context.stroke(new Path2D('M-20-20 20 20M20-20-20 20'));
}

/** @type {(brush: Brush, text: string, y: number, size: number, colour: string) => void} */
function write({ context }, text, y, size, colour) {
  context.font = font(size);
  context.textAlign = 'center';
  context.fillStyle = colour;
  // Digits and capitals are about 0.72 of the font size tall.
  context.fillText(String(text).slice(0, LONGEST_TEXT), 0, y + size * 0.36, 68);
}
