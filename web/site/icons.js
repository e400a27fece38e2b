import { html } from 'lit';
import { ICONS } from '../element/icons.js';

const PATHS = {
  ...ICONS,
  games: 'M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1',
  open: 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5c.5-3 5-2.5 5 .3 0 1.7-2.5 1.7-2.5 3.7m0 3v.1',
  settings: 'M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 .01 0m-7 10a2.5 2.5 0 1 0 .01 0',
  language: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
  link: 'm9 15 6-6m-4-2.5L12.5 5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  export: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  embed: 'm8 7-5 5 5 5m8-10 5 5-5 5',
  close: 'm6 6 12 12m0-12L6 18',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
