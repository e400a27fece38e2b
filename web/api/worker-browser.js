// The worker's entry point in a browser, built into one classic script: generated/worker.js.
import { serve } from './worker.js';

const receive = serve((reply) => self.postMessage(reply));
self.onmessage = ({ data }) => receive(data);
