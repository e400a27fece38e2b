import { nextTask } from '#platform';
import { createEngine } from '../api/index.js';
import { shared } from '../api/loader.js';

/** The one engine of the page, started on first use. Stop its work with signals; never close it. */
export const sharedEngine = shared(async () => {
  // The first use is often a tap, which should be painted first.
  await nextTask();
  return createEngine();
});
