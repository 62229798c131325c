import { buildCore } from './lib/cmake.js';
import { run, StepError } from './lib/shell.js';
import { setUp } from './lib/toolchain.js';

// Steps that use npm packages are imported after set-up has installed them.
const packaging = () => import('./lib/package.js');
const site = () => import('./lib/site.js');
const lint = () => import('./lib/lint.js');

/** @returns {Promise<void>} */
async function buildModule() {
  buildCore('wasm');
  await (await packaging()).buildPackage();
}

/** @returns {Promise<void>} */
async function buildPackage() {
  await buildModule();
  (await packaging()).buildTypes();
}

/** @returns {Promise<void>} */
async function buildAll() {
  await buildPackage();
  await (await site()).buildSite();
}

/** @type {Record<string, () => void | Promise<void>>} */
const checks = {
  lint: async () => (await lint()).checkScripts(),
  core: () => {
    buildCore('sanitize', 'core_tests');
    run('build/sanitize/core_tests', ['--gtest_brief=1']);
  },
  tidy: async () => (await lint()).checkCpp(),
  module: () => run('vitest', ['run']),
  browser: async () => {
    (await import('./lib/browser.js')).findBrowser();
    run('playwright', ['test']);
  },
};

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  module: buildModule,
  package: buildPackage,
  build: buildAll,
  format: async () => (await lint()).format(),
  start: async () => {
    await buildAll();
    const { address } = await (
      await import('./lib/server.js')
    ).serve(Number(process.env.PORT ?? 4173));
    console.log(`\nPovcast is at ${address}`);
  },
  test: async (names) => {
    await buildAll();
    for (const name of names.length > 0 ? names : Object.keys(checks)) {
      const check = checks[name];
      if (!check)
        throw new StepError(`There is no check "${name}". Use ${Object.keys(checks).join(', ')}.`);
      const start = Date.now();
      console.error(`\n== ${name}`);
      await check();
      console.error(`== ${name} passed in ${((Date.now() - start) / 1000).toFixed(0)} s`);
    }
  },
  bench: async (names) => {
    await buildAll();
    (await import('./lib/bench.js')).runBenchmarks(names);
  },
};

try {
  const [name = '', ...args] = process.argv.slice(2);
  const command = commands[name];
  if (!command) throw new StepError(`Use one of: ${Object.keys(commands).join(', ')}.`);
  setUp();
  await command(args);
} catch (error) {
  if (!(error instanceof StepError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
