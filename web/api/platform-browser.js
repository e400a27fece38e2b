// Files, workers and tasks in a browser.
import { FlipfiveError, messageOf } from './errors.js';

/** As much as the record readers take. A download is given up there, and not at its end. */
const MOST_MEBIBYTES = 64;

/** @param {URL} url */
export async function readAsset(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let size = 0;
  /** @param {Uint8Array<ArrayBuffer>} chunk */
  const write = (chunk) => {
    size += chunk.length;
    if (size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`it is larger than ${MOST_MEBIBYTES} MiB`);
    chunks.push(chunk);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * A worker's script must share the page's origin, so one from elsewhere runs from a blob.
 *
 * @param {URL} url
 */
async function workerFrom(url) {
  if (url.origin === self.origin) return new Worker(url);
  const blob = URL.createObjectURL(new Blob([await readAsset(url)], { type: 'text/javascript' }));
  try {
    return new Worker(blob);
  } finally {
    URL.revokeObjectURL(blob);
  }
}

/** @type {import('./connection.js').StartWorker} */
export async function startWorker(onMessage, onFailure) {
  const worker = await workerFrom(new URL('./generated/worker.js', import.meta.url)).catch(
    (cause) => {
      throw new FlipfiveError('worker', `the engine could not start: ${messageOf(cause)}`, {
        cause,
      });
    },
  );
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onmessageerror = () => onFailure('a message from it was lost');
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message ?? 'its script was blocked or could not be loaded');
  };
  return {
    post: (message) => worker.postMessage(message),
    setBusy() {},
    terminate: () => worker.terminate(),
  };
}

/**
 * Lets waiting messages, input and painting in, which a bare `await` would not. A timer would be
 * slowed to once a second in a hidden tab.
 *
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
