// Stand-ins for other people's servers, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const dist = fileURLToPath(new URL('../../dist', import.meta.url));

/** A whole page round `body`. */
export const pageWith = (body, script = '/flipfive.js') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  ${script ? `<script type="module" src="${script}"></script>` : ''}
  <main><h1>Host</h1>${body}</main></html>`;

/**
 * Serves `folder`, dist/ by default. Its answer has `page`, the HTML at the root, and `intercept`,
 * which may answer a request itself and then returns true; a test may change both at any time.
 */
export async function startHost({ folder = dist, headers = {}, setHeaders } = {}) {
  const files = sirv(folder, { dev: true, setHeaders });
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0];
    host.requests.push(path);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (host.intercept?.(path, response)) return;
    if (path === '/favicon.ico') response.writeHead(204).end();
    else if (path === '/' && host.page) {
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(host.page);
    } else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    page: '',
    intercept: undefined,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
