// Files, workers and tasks in Node.
import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { messageOf } from './errors.js';

export { setImmediate as nextTask } from 'node:timers/promises';

/** @param {URL} url */
export const readAsset = (url) => readFile(url);

/** @type {import('./connection.js').StartWorker} */
export async function startWorker(onMessage, onFailure) {
  // Inherited options such as --input-type would stop a worker that runs from a file.
  const worker = new Worker(new URL('./worker-node.js', import.meta.url), { execArgv: [] });
  worker.on('message', onMessage);
  worker.on('error', (error) => onFailure(messageOf(error)));
  worker.on('exit', (status) => onFailure(`it exited with status ${status}`));
  return {
    post: (message) => worker.postMessage(message),
    // An idle engine must not keep the process alive.
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}
