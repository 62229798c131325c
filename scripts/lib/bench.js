import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './browser.js';
import { buildCore } from './cmake.js';
import { root, run, StepError } from './shell.js';

/**
 * Runs `native` (Google Benchmark) and each tests/benchmarks/<name>.bench.js, or those named.
 * @param {string[]} names
 * @returns {void}
 */
export function runBenchmarks(names) {
  const scripts = readdirSync(join(root, 'tests/benchmarks')).flatMap(
    (file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? [],
  );
  const all = ['native', ...scripts];
  findBrowser();
  for (const name of names.length > 0 ? names : all) {
    if (!all.includes(name))
      throw new StepError(`There is no benchmark "${name}". Use ${all.join(', ')}.`);
    console.error(`\n== ${name}`);
    if (name === 'native') {
      buildCore('native', 'core_benchmarks');
      run('build/native/core_benchmarks', []);
    } else {
      run(process.execPath, [`tests/benchmarks/${name}.bench.js`]);
    }
  }
}
