/** @import { Dialog, Page } from '../page.js' */

/** @typedef {Page['t']['dialogs']} Titles */
/** @typedef {(page: Page, subject?: any) => Dialog} MakeDialog */

/** @type {Record<keyof Titles, () => Promise<{ default: MakeDialog }>>} Each loads on first use. */
export const DIALOGS = {
  games: () => import('./games.js'),
  open: () => import('./open.js'),
  help: () => import('./help.js'),
  settings: () => import('./settings.js'),
  link: () => import('./link.js'),
  export: () => import('./export.js'),
  embed: () => import('./embed.js'),
};
