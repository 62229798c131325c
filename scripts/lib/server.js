import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { parse } from 'smol-toml';
import { root } from './shell.js';

const dist = join(root, 'dist');

/** @typedef {{for: string, values: Record<string, string>}} HeaderRule */

/**
 * The headers that Netlify would send for a path. Each rule's pattern ends in a star, or is exact.
 * @param {HeaderRule[]} rules
 * @param {string} path
 * @returns {[string, string][]}
 */
function headersFor(rules, path) {
  return rules
    .filter((rule) =>
      rule.for.endsWith('*') ? path.startsWith(rule.for.slice(0, -1)) : path === rule.for,
    )
    .flatMap((rule) => Object.entries(rule.values));
}

/**
 * Serves dist/ on this machine alone, with the headers in netlify.toml.
 * @param {number} port the next free one is used if it is taken, and 0 is any
 * @param {string} base the folder that the site appears in
 * @returns {Promise<{address: string, close: () => void}>}
 */
export function serve(port, base = '/') {
  const rules = /** @type {HeaderRule[]} */ (
    parse(readFileSync(join(root, 'netlify.toml'), 'utf8')).headers
  );
  const files = sirv(dist, { dev: true, etag: true, gzip: true });
  const server = createServer((request, response) => {
    const notFound = () => {
      response.writeHead(404, {
        'Content-Type': 'text/html; charset=utf-8',
        'Cache-Control': 'no-store',
      });
      response.end(readFileSync(join(dist, '404.html')));
    };
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    const [path = '', query = ''] = request.url.split(/(?=\?)/);
    // Pages link to their files by relative paths, which need the closing slash.
    if (/^(\/[\w-]+)+$/.test(path)) {
      return response.writeHead(301, { Location: `${base}${path.slice(1)}/${query}` }).end();
    }
    for (const [name, value] of headersFor(rules, path)) response.setHeader(name, value);
    return files(request, response, notFound);
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on('error', (/** @type {NodeJS.ErrnoException} */ error) =>
      error.code === 'EADDRINUSE' ? server.listen(++port, '127.0.0.1') : reject(error),
    );
    server.on('listening', () => {
      const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${bound.port}${base}`, close });
    });
    server.listen(port, '127.0.0.1');
  });
}
