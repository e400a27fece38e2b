/** @import { Page } from './page.js' */

/** The offline copy is some megabytes, and must not compete with the first moves' downloads. */
const DELAY_MS = 2000;

/** @param {Page} page */
export function keepOfflineCopy(page) {
  setTimeout(async () => {
    try {
      const registration = await navigator.serviceWorker.register('sw.js');
      const reportUpdate = () => {
        if (registration.waiting && registration.active)
          page.notices.show('update', (t) => t.update);
      };
      const watch = () => registration.installing?.addEventListener('statechange', reportUpdate);
      registration.addEventListener('updatefound', watch);
      watch();
      reportUpdate();
    } catch {
      // Plain HTTP and private windows have no service workers. The page works online all the same.
    }
  }, DELAY_MS);
}
