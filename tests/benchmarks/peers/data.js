import { realSurvey, uniforms } from '../../module/lab-data.js';

/** Twenty correlated numbers, and an outcome with a bend and an interaction. */
function generated(trainingRows) {
  const rows = trainingRows + Math.max(2000, trainingRows / 4);
  const uniform = uniforms(trainingRows);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const shared = Float64Array.from({ length: rows }, normal);
  const predictors = Array.from({ length: 20 }, (_, index) => ({
    name: `x${index}`,
    kind: 'number',
    cells: shared.map((part) => 0.5 * part + normal()),
  }));
  const logs = shared.map((_, row) => {
    const x = predictors.slice(0, 10).map(({ cells }) => cells[row]);
    const linear = x.reduce((sum, value, index) => sum + value / (2 + index), 0);
    return linear + 0.3 * x[0] * x[1] + 0.4 * Math.abs(x[2]) + normal();
  });
  return { predictors, logs, isTest: shared.map((_, row) => row >= trainingRows) };
}

/** A real survey, with its fifth fold held out. */
async function survey(povcast, name, firstIndicator) {
  const file = await realSurvey(povcast, name);
  if (!file) return undefined;
  file.columns(file.header);
  const names = ['household_size', ...file.header.slice(file.header.indexOf(firstIndicator))];
  return {
    predictors: names.map((each) =>
      file.holdsNumbers(each) ? file.numbers(each) : file.texts(each),
    ),
    logs: file.numbers('income_per_person').cells.map((income) => Math.log(Math.max(income, 10))),
    isTest: file.numbers('fold').cells.map((fold) => fold === 5),
  };
}

export const datasets = {
  mexico: (povcast) => survey(povcast, 'mexico', 'state'),
  paraguay: (povcast) => survey(povcast, 'paraguay', 'department'),
  1000: () => generated(1000),
  30000: () => generated(30_000),
  300000: () => generated(300_000),
};
