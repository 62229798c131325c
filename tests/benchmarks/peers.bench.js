// Our WebAssembly against scikit-learn, LightGBM, glmnet and ranger, one thread each. Arguments
// pick data sets and tasks by name; "alone" skips the peers.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '../../lib/node.js';
import { datasets } from './peers/data.js';
import { runPeer } from './peers/run.js';
import { percentile } from './timing.js';

const asked = process.argv.slice(2);
const povcast = await load();
const runs = { mostRuns: 5, enoughSeconds: 1.5 };

function chosen(choices) {
  const named = Object.entries(choices).filter(([name]) => asked.includes(name));
  return named.length > 0 ? named : Object.entries(choices);
}

function tasksFor({ trees, rounds, epochs }) {
  const tasks = {
    forest: { binary: true, settings: { learner: 'forest', trees, leaf: 5 } },
    'elastic net': { binary: false, settings: { learner: 'elastic-net' } },
    'logistic elastic net': { binary: true, settings: { learner: 'elastic-net' } },
    logit: { binary: true, settings: { learner: 'linear' } },
    boosting: { binary: true, settings: { learner: 'boosting', trees: rounds } },
    network: { binary: true, settings: { learner: 'network', epochs } },
  };
  return Object.fromEntries(chosen(tasks));
}

/** The Mann-Whitney statistic, which scores us and the peers alike. */
function auc(risks, poor) {
  const tallies = new Map();
  risks.forEach((risk, row) => {
    if (!tallies.has(risk)) tallies.set(risk, [0, 0]);
    tallies.get(risk)[poor[row]]++;
  });
  let [others, found, pairs] = [0, 0, 0];
  for (const [, [nonPoor, isPoor]] of [...tallies].sort(([one], [other]) => one - other)) {
    pairs += isPoor * (others + nonPoor / 2);
    others += nonPoor;
    found += isPoor;
  }
  return pairs / (others * found);
}

function timeOurs({ predictors, logs, isTest }, poor, { binary, settings }) {
  const outcome = (binary ? poor : logs).map((value, row) => (isTest[row] ? NaN : value));
  const times = [];
  let predictions;
  while (times.length < runs.mostRuns && times.reduce((a, b) => a + b, 0) < runs.enoughSeconds) {
    const start = process.cpuUsage();
    ({ predictions } = povcast.learn({ predictors, outcome, binary, settings }));
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1e6);
  }
  const risks = [...predictions.filter((_, row) => isTest[row])].map((y) => (binary ? y : -y));
  return { seconds: Math.min(...times), risks };
}

function timePeers({ predictors, logs, isTest }, poor, job) {
  const folder = mkdtempSync(join(tmpdir(), 'povcast-peers-'));
  try {
    const columns = [logs, poor, isTest, ...predictors.map(({ cells }) => cells)];
    writeFileSync(join(folder, 'cells'), Buffer.concat(columns.map((c) => Buffer.from(c.buffer))));
    const isCategory = predictors.map(({ kind }) => kind === 'text');
    writeFileSync(
      join(folder, 'job.json'),
      JSON.stringify({ ...job, ...runs, isCategory, rows: logs.length }),
    );
    return Object.entries({ python: 'peers.py', Rscript: 'peers.R' }).flatMap(
      ([program, script]) => {
        const args = [join(import.meta.dirname, 'peers', script), folder];
        return JSON.parse(runPeer(program, args));
      },
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const [name, read] of chosen(datasets)) {
  const data = await read(povcast);
  if (!data) {
    console.log(`\n${name}: skipped, since ../shared/data is absent`);
    continue;
  }
  const line = percentile(data.logs, 0.25);
  const poor = data.logs.map((log) => log < line);
  const heldOut = poor.filter((_, row) => data.isTest[row]);
  const rows = poor.length - heldOut.length;
  // A tenth of the work on the largest set keeps the peers to minutes.
  const share = rows > 100_000 ? 0.1 : 1;
  const sizes = { trees: 200 * share, rounds: 300 * share, epochs: 20 * share };
  const tasks = tasksFor(sizes);
  const peers = asked.includes('alone') ? [] : timePeers(data, poor, { ...sizes, tasks });
  console.log(
    `\n${name}: ${rows} rows; CPU seconds to fit and predict, best of up to 5; held-out AUC`,
  );
  for (const [task, options] of Object.entries(tasks)) {
    const ours = { peer: 'Povcast', ...timeOurs(data, poor, options) };
    for (const { peer, seconds, risks } of [ours, ...peers.filter((each) => each.task === task)]) {
      const lead = peer === ours.peer ? '' : `  ${(seconds / ours.seconds).toFixed(1)} times ours`;
      const figures = `${seconds.toFixed(4).padStart(8)}  ${auc(risks, heldOut).toFixed(4)}`;
      console.log(`${task.padEnd(21)}${peer.padEnd(30)}${figures}${lead}`);
    }
  }
}
