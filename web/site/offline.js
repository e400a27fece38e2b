/** @import { Page } from './page.js' */
import { registerSW } from 'virtual:pwa-register';

/** The offline copy is over a megabyte, and must not compete with the first moves' downloads. */
const DELAY_MS = 2000;

/** @param {Page} page */
export function keepOfflineCopy(page) {
  const onNeedRefresh = () => page.notices.show('update', (t) => t.update);
  setTimeout(() => registerSW({ onNeedRefresh }), DELAY_MS);
}
