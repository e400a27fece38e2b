// The bars above and below the board, and the panel that reports a failure.
/** @import { Side } from '../api/types.js' */
/** @import { Messages } from '../i18n/messages.js' */
/** @import { Mode } from './mode.js' */
import { html } from 'lit';

/** @typedef {{ name: keyof typeof ICONS, enabled: boolean, action: () => void }} Button */

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  resign: 'M6 21V4m0 1h13l-3 4.5 3 4.5H6',
  newGame: 'M12 5v14M5 12h14',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  showMove: 'M9.5 20h5M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z',
  startAgain: 'M5 4v5h5M5 9a7.5 7.5 0 1 1-.3 5',
};

/**
 * @param {Mode | undefined} mode
 * @param {string} status
 * @param {Messages} text
 */
export const statusBar = (mode, status, text) =>
  html`<div class="bar" part="status">${mode && player(mode, 'black', text)}<p class="status ${
    mode?.line.result ? 'final' : ''
  }">${status}</p>${mode && player(mode, 'white', text)}</div>`;

/**
 * @param {Mode} mode
 * @param {Side} side
 * @param {Messages} text
 */
function player(mode, side, text) {
  const { game, result } = mode.line;
  const active = result ? result.winner === side : game.turn === side;
  return html`<div class="player ${side} ${active ? 'active' : ''}" part="player"><span class="piece"
    role="img" aria-label=${text.sides[side]}></span>${
      game.winLength ? '' : html`<b part="score">${game.counts[side]}</b>`
    }<span class="name">${mode.nameOf(side)}</span></div>`;
}

/**
 * A button that cannot be used stays focusable, so that the keyboard never loses its place.
 *
 * @param {Mode | undefined} mode
 * @param {Messages} text
 */
export const buttonBar = (mode, text) =>
  html`<div class="buttons ${mode?.table.settings().mode}" part="controls"
    @keydown=${(/** @type {KeyboardEvent} */ event) => mode?.press(event)}>${mode?.buttons.map(
      ({ name, enabled, action }) =>
        html`<button part="button" class=${name} title=${text[name]} aria-disabled=${!enabled}
          @click=${() => enabled && action()}><svg viewBox="0 0 24 24" aria-hidden="true"><path
          d=${ICONS[name]} /></svg><span>${text[name]}</span></button>`,
    )}</div>`;

/**
 * It scrolls, so the keyboard must be able to reach it.
 *
 * @param {Mode | undefined} mode
 * @param {Messages} text
 */
export const notes = (mode, text) =>
  html`<div class="panel" part="comment" role="group" aria-label=${text.comments} tabindex="0"
    @keydown=${(/** @type {KeyboardEvent} */ event) => mode?.press(event)}>${mode?.panel}</div>`;

/**
 * @param {string} heading
 * @param {Error} error
 * @param {(() => void) | undefined} retry
 * @param {Messages} text
 */
export const failure = (heading, error, retry, text) =>
  html`<div class="failure" part="error" role="alert"><b>${heading}</b>
    <p lang="en">${error.message}</p>${
      retry && html`<button part="button" @click=${retry}>${text.retry}</button>`
    }</div>`;
