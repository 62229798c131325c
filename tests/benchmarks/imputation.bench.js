// How far `impute` is from the truth with half of the incomes blanked. The argument is the number
// of seeds.
import { load } from '../../lib/node.js';
import { imputeBlanked, nonResponse, realSurvey, realSurveys } from '../module/lab-data.js';

const povcast = await load();
const seeds = Number(process.argv[2] ?? 100);
const z = 1.645;

for (const name of Object.keys(realSurveys)) {
  const file = await realSurvey(povcast, name);
  if (!file) console.log(`${name}: skipped, since ../shared/data is absent`);
  for (const pattern of file ? Object.keys(nonResponse) : []) {
    const runs = Array.from({ length: seeds }, (_, seed) =>
      imputeBlanked(povcast, file, pattern, seed + 1),
    );
    const mean = (of) => ((100 * runs.reduce((sum, run) => sum + of(run), 0)) / seeds).toFixed(2);
    const miss = (run) => Math.abs(run.rate - run.truth);
    console.log(`\n${name}, ${pattern}, ${seeds} seeds`);
    console.table({
      'bias, points': mean((run) => run.rate - run.truth),
      'mean miss, points': mean(miss),
      'worst miss, points': (100 * Math.max(...runs.map(miss))).toFixed(2),
      'within 1 point, %': mean((run) => miss(run) < 0.01),
      'range covers, %': mean((run) => run.low <= run.truth && run.truth <= run.high),
      'model error alone covers, %': mean((run) => miss(run) < z * run.modelError),
      'bias of those who answered, points': mean((run) => run.observedRate - run.truth),
      'bias of plain predictions, points': mean((run) => run.plainRate - run.truth),
    });
  }
}
