// The page's buttons and fields.
/** @import { Icon } from './icons.js' */
/** @import { Job } from './job.js' */
/** @import { Text } from './text/text.js' */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../api/errors.js';
import { SIDES } from '../board/sides.js';
import { icon } from './icons.js';

/**
 * It is never `disabled`, which would drop the keyboard's focus when it has just been used.
 *
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: Icon, look?: string, enabled?: boolean }} [options] `look` is a class.
 */
export function button(label, action, { icon: name, look = '', enabled = true } = {}) {
  return html`<button
    type="button"
    class=${look}
    title=${look.includes('bare') ? label : nothing}
    aria-disabled=${!enabled}
    @click=${() => enabled && action()}
  >${name && icon(name)}<span>${label}</span></button>`;
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options Each value with its name.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function select(label, options, chosen, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const change = ({ target }) => choose(options[target.selectedIndex][0]);
  return html`<label class="field"><span>${label}</span><select @change=${change}>
    ${options.map(
      ([value, name]) =>
        html`<option value=${String(value)} .selected=${live(value === chosen)}>${name}</option>`,
    )}
  </select></label>`;
}

/**
 * A few choices side by side.
 *
 * @template T
 * @param {string} label
 * @param {[T, unknown][]} options Each value with what shows for it.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  return html`<fieldset class="field"><legend>${label}</legend><div class="choice">
    ${options.map(
      ([value, name]) => html`<label><input
        type="radio"
        name=${label}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      />${name}</label>`,
    )}
  </div></fieldset>`;
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export const toggle = (label, on, set) =>
  html`<label class="toggle">${label}<input
    type="checkbox"
    role="switch"
    .checked=${live(on)}
    @change=${() => set(!on)}
  /></label>`;

/** @param {string} side */
export const stone = (side) => html`<i class="stone ${side}"></i>`;

/**
 * @param {Text} t
 * @returns {[import('../api/types.js').Side, unknown][]}
 */
export const sideOptions = (t) => SIDES.map((side) => [side, [stone(side), t.sides[side]]]);

/**
 * @param {string} summary
 * @param {unknown} error The engine's own words, which are English.
 */
export const explained = (summary, error) =>
  html`<p>${summary} <small lang="en">${messageOf(error)}</small></p>`;

/**
 * @param {Text} t
 * @param {Job} job
 */
export const jobFailure = (t, { failure }) =>
  failure &&
  html`<div class="problem" role="alert">
    ${explained(t.engineStopped, failure.error)}${button(t.retry, failure.retry)}
  </div>`;
