import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { mapPlugin } from './map.js';
import { bundleForBrowsers, bundleForNode, leaveWasmToLoader, sharedConfig } from './package.js';
import { root } from './shell.js';

export const dist = join(root, 'dist');

/** @param {string} path */
const importBuilt = (path) => import(pathToFileURL(join(root, path)).href);

/** @returns {Promise<import('vite').Manifest>} */
async function bundlePages() {
  const povcast = await (await importBuilt('lib/node.js')).load();
  const codes = povcast.places().rows.map((/** @type {{code: string}} */ place) => place.code);
  const scripts = readdirSync(join(root, 'web/pages'))
    .map((page) => `web/pages/${page}/main.tsx`)
    .filter((path) => existsSync(join(root, path)));
  await build({
    ...sharedConfig,
    base: './',
    publicDir: 'public',
    plugins: [leaveWasmToLoader, mapPlugin(codes)],
    worker: { format: 'es', plugins: () => [leaveWasmToLoader] },
    build: {
      outDir: dist,
      manifest: 'manifest.json',
      license: { fileName: 'third-party.txt' },
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: ['web/shared/styles/index.css', ...scripts] },
    },
  });
  const manifest = JSON.parse(readFileSync(join(dist, 'manifest.json'), 'utf8'));
  rmSync(join(dist, 'manifest.json'));
  return manifest;
}

/**
 * For hosts that serve a ready-made .gz but compress nothing themselves, as `npm start` does.
 * @returns {void}
 */
function compress() {
  for (const name of readdirSync(dist, { recursive: true })) {
    const path = join(dist, String(name));
    if (/\.(html|css|js|json|wasm)$/.test(path))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

/** @returns {Promise<void>} */
export async function buildSite() {
  const manifest = await bundlePages();
  await bundleForBrowsers(join(dist, 'module'), '../data/');
  rmSync(join(root, 'build/site'), { recursive: true, force: true });
  await bundleForNode({ prerender: 'web/prerender.tsx' }, join(root, 'build/site'));
  const origin = process.env.SITE_URL?.replace(/\/?$/, '/');
  const files = await (await importBuilt('build/site/prerender.js')).renderSite(manifest, origin);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), text);
  }
  compress();
}
