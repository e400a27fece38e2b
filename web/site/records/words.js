import { Catalogue } from '../../i18n/catalogue.js';
import en from './en.js';

/** @typedef {typeof en} Words */

export const words = new Catalogue(en, {
  zh: () => import('./zh.js'),
  ja: () => import('./ja.js'),
});
