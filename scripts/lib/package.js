import { chmodSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, run } from './shell.js';

const lib = join(root, 'lib');

/**
 * Emscripten's loader names its .wasm file, which Vite would inline. Our own code fetches it.
 * @type {import('vite').Plugin}
 */
export const leaveWasmToLoader = {
  name: 'leave-wasm-to-loader',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('/build/wasm/')
      ? code.replace(/new URL\("\w+\.wasm", ?import\.meta\.url\)\.href/, '""')
      : null,
};

/** @type {import('vite').InlineConfig} */
export const sharedConfig = {
  configFile: false,
  root,
  publicDir: false,
  logLevel: 'warn',
  plugins: [leaveWasmToLoader],
};

/**
 * Bundles scripts for Node, with their libraries, so that the package has no dependencies.
 * @param {Record<string, string>} entries
 * @param {string} outDir
 * @returns {Promise<void>}
 */
export async function bundleForNode(entries, outDir) {
  await build({
    ...sharedConfig,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node26',
      outDir,
      emptyOutDir: false,
      license: { fileName: 'THIRD-PARTY.md' },
      rolldownOptions: {
        input: entries,
        output: {
          chunkFileNames: 'part-[name].js',
          banner: (chunk) => (chunk.name === 'cli' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  });
}

/**
 * Writes the module for browsers, and the WebAssembly beside it.
 * @param {string} outDir
 * @param {string} dataPath where the releases are, from `outDir`
 * @returns {Promise<void>}
 */
export async function bundleForBrowsers(outDir, dataPath) {
  await build({
    ...sharedConfig,
    define: { DATA_PATH: JSON.stringify(dataPath) },
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry: 'wasm/browser.ts', formats: ['es'], fileName: 'browser' },
    },
  });
  for (const name of readdirSync(join(root, 'build/wasm')).filter((file) =>
    file.endsWith('.wasm'),
  )) {
    cpSync(join(root, 'build/wasm', name), join(outDir, name));
  }
}

/** @returns {Promise<void>} */
export async function buildPackage() {
  rmSync(lib, { recursive: true, force: true });
  await bundleForNode({ node: 'wasm/node.ts', cli: 'wasm/cli/main.ts' }, lib);
  await bundleForBrowsers(lib, '../public/data/');
  chmodSync(join(lib, 'cli.js'), 0o755);
}

/** @returns {void} */
export function buildTypes() {
  run('tsc', ['--project', 'wasm/tsconfig.types.json']);
}
