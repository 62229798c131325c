// The WebAssembly through the module, and the command line.
import { execFileSync } from 'node:child_process';
import { load } from '../../lib/node.js';
import { report, timesOf } from './timing.js';

const povcast = await load({ thisYear: 2027 });
const year = Array.from({ length: 70 }, (_, index) => 1981 + index);
const lineFor = (call) => 2 + (call % 50) / 8;

for (const [name, calls, operation, options] of [
  ['The world, one year', 2000, 'nowcast', {}],
  ['The world, one year, brief', 2000, 'nowcast', { detail: 'brief' }],
  ['The world, all years', 100, 'nowcast', { year }],
  ['The world, all years, brief', 100, 'nowcast', { year, detail: 'brief' }],
  ['Every place, one year', 200, 'nowcast', { all: true }],
  ['Every place, all years', 10, 'nowcast', { all: true, year }],
  ['The world with a Gini change, and its range', 200, 'nowcast', { giniChange: -0.01 }],
  ['Who gains from it', 50, 'impact', { year: 2030, giniChange: -0.01 }],
  ['Solve for growth', 50, 'solve', { target: 0.03, year: 2040, giniChange: -0.01 }],
  ['Solve for the Gini', 50, 'solve', { target: 0.07, year: 2035, for: 'gini' }],
  ['Solve for the year', 50, 'solve', { target: 0.03, for: 'year', giniChange: -0.01 }],
]) {
  report(
    name,
    timesOf((call) => povcast[operation]({ line: lineFor(call), ...options }), calls),
  );
}

for (const args of [
  '-e 0',
  'lib/cli.js nowcast NGA',
  'lib/cli.js nowcast --all --year 1981:2050',
]) {
  report(
    `node ${args}`,
    timesOf(() => execFileSync(process.execPath, args.split(' '), { stdio: 'ignore' }), 5),
  );
}
