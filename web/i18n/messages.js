import { Catalogue } from './catalogue.js';
import en from './en.js';

/** @typedef {typeof en} Messages */

/** The words of the board and the element. */
export const messages = new Catalogue(en, {
  zh: () => import('./zh.js'),
  ja: () => import('./ja.js'),
});
