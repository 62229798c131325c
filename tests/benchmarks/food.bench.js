// The food simulator through the module and the command line, and against NumPy.
import { execFileSync } from 'node:child_process';
import { load } from '../../lib/node.js';
import { runPeer } from './peers/run.js';
import { percentile, report, timesOf } from './timing.js';

const povcast = await load();

function inNumpy(calls, places = []) {
  const file = `public/data/${povcast.info.release}/food/ipc.json`;
  const args = ['tests/benchmarks/food_numpy.py', file, calls, ...places];
  return JSON.parse(runPeer('python', args));
}

function race(name, calls, places) {
  const run = () => povcast.food({ places, months: 36, detail: true });
  const [ours, theirs] = [[], []];
  let reply;
  // They take turns, so that both meet the same load.
  for (let turn = 0; turn < 3; turn++) {
    ours.push(...timesOf(run, calls));
    theirs.push(...(reply = inNumpy(calls, places)).times);
  }
  report(name, ours);
  report('  in NumPy', theirs);
  const gaps = run()
    .rows.filter(({ ahead }) => ahead === 36)
    .flatMap(({ code, phase3plus, low, high }) =>
      [phase3plus, low, high].map((value, index) => Math.abs(value - reply.last[code][index])),
    );
  const ratio = percentile(theirs, 0) / percentile(ours, 0);
  console.log(
    `  ${ratio.toFixed(2)} times as fast; results differ by at most ${Math.max(...gaps).toFixed(4)}`,
  );
}

race('One country, 10,000 paths of 36 months', 50, ['SOM']);
race('All 52', 2);

for (const [name, calls, options] of [
  ['With a shock and its baseline', 30, { shocks: [{ driver: 'prices', size: 0.3 }] }],
  ["The paper's panel model", 30, { model: 'paper' }],
  ['A million paths of 120 months', 1, { draws: 1e6, months: 120 }],
]) {
  report(
    name,
    timesOf(() => povcast.food({ places: 'NGA', months: 36, detail: true, ...options }), calls),
  );
}

for (const args of ['lib/cli.js food SOM', 'lib/cli.js food --months 36']) {
  report(
    `node ${args}`,
    timesOf(() => execFileSync(process.execPath, args.split(' '), { stdio: 'ignore' }), 3),
  );
}
