// The bars above and below the board, and the panel that reports a failure.
/** @import { Side } from '../api/types.js' */
/** @import { Messages } from '../i18n/messages.js' */
/** @import { Mode } from './mode.js' */
import { html } from 'lit';
import { ICONS } from './icons.js';

/** @typedef {{ name: keyof typeof ICONS, enabled: boolean, action: () => void }} Button */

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
    }<span class="name">${mode.table.element[side] || mode.nameOf(side)}</span></div>`;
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
