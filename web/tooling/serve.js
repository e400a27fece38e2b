#!/usr/bin/env node
// `npx flipfive`: serves the built site.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = `Usage: flipfive [--port NUMBER] [--host ADDRESS]

Serves the game until Ctrl+C.
  --port   8585 by default; 0 takes any free port. The browser keeps saved games by port.
  --host   127.0.0.1 by default, which only this computer can reach.`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`flipfive: ${message}`);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '8585' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const { port, host, help } = readArguments();
if (help) {
  console.log(USAGE);
} else if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  fail(`--port must be a number from 0 to 65535, but it is "${port}"`);
} else if (!host) {
  fail('--host must name an address');
} else {
  const site = fileURLToPath(new URL('../../dist', import.meta.url));
  const server = createServer(sirv(site, { etag: true, maxAge: 0 }));
  server.on('error', (error) => fail(`${error.message}. Choose another --port or --host.`));
  server.listen(Number(port), host, () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    const name = address.family === 'IPv6' ? `[${address.address}]` : address.address;
    console.log(`Flipfive is at http://${name}:${address.port}/`);
  });
}
