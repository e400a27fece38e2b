// The worker's entry point in Node.
import { parentPort } from 'node:worker_threads';
import { serve } from './worker.js';

parentPort?.on(
  'message',
  serve((reply) => parentPort?.postMessage(reply)),
);
