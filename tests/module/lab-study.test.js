import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { fileOf, realSurvey, smallSurvey } from './lab-data.js';
import { hasSources, mean } from './support.js';

const povcast = await load();
const text = povcast.syntheticSurvey();
const file = await povcast.readFile(new TextEncoder().encode(text), 'synthetic.csv');
const synthetic = { file, welfare: 'income_per_person' };
const small = { file: await fileOf(povcast, smallSurvey()), welfare: 'income' };

describe('the synthetic survey', () => {
  const { data } = Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true });

  test.each(
    Object.entries({
      income_per_person: [13118, 500],
      age: [51.64, 0.5],
      household_size: [5.14, 0.1],
      male: [0.82],
      married: [0.83],
      skilled: [0.19],
      area: [0.6],
      salaried: [0.39],
      self_employed: [0.31],
      secondary_sector: [0.17],
      tertiary_sector: [0.33],
      out_of_labour_force: [0.26],
    }),
  )('has the mean of %s in table 2', (name, [published, tolerance = 0.02]) => {
    const values = data.map(
      (row) => ({ Yes: 1, No: 0, Urban: 1, Rural: 0 })[row[name]] ?? row[name],
    );
    expect(Math.abs(mean(values) - published)).toBeLessThan(tolerance);
  });

  test('gives a logit near that of table 4', () => {
    const median = data.map((row) => row.income_per_person).toSorted((a, b) => a - b)[3531];
    const { coefficients } = povcast.learn({
      predictors: file.header
        .slice(2)
        .map((name) => (file.holdsNumbers(name) ? file.numbers(name) : file.texts(name))),
      outcome: data.map((row) => Number(row.income_per_person < median)),
      binary: true,
    });
    const of = (name) => coefficients.find(({ column }) => column === name).value;
    // Within four of the table's standard errors.
    expect(Math.abs(of('household_size') - 0.356)).toBeLessThan(4 * 0.0147);
    expect(Math.abs(of('skilled') + 1.32)).toBeLessThan(4 * 0.0818);
    expect(Math.abs(of('salaried') - 1.298)).toBeLessThan(4 * 0.16);
  });
});

test('the forest wins in-sample, as in table 5, and loses held out', () => {
  const { rows } = povcast.lab({ ...synthetic, models: ['logit', 'rct'], inSample: true });
  const find = (model, sample) => rows.find((row) => row.model === model && row.sample === sample);
  expect(Math.abs(find('rct', 'in-sample').accuracy - 0.8768)).toBeLessThan(0.03);
  expect(Math.abs(find('pct', 'in-sample').accuracy - 0.7099)).toBeLessThan(0.03);
  expect(find('rct', 'in-sample').ranks.accuracy).toBe(1);
  expect(find('rct', 'held-out').ranks.accuracy).toBe(2);
});

test('OLS follows table 6 at the 25% line', () => {
  const missing = ['MCAR95', 'MCAR75', 'MCAR50', 'MCAR25'];
  const { rows, averages } = povcast.lab({ ...synthetic, models: 'ols', line: '25%', missing });
  [0.245, 0.219, 0.182, 0.152].forEach((published, index) => {
    expect(Math.abs(rows[index].predictedRate - published)).toBeLessThan(0.02);
    expect(Math.abs(rows[index].adjustedRate - 0.25)).toBeLessThan(0.015);
  });
  expect(averages[0].predictedRate).toBeCloseTo(mean(rows.map((row) => row.predictedRate)), 12);
});

test('every model runs under every pattern, and a run can be repeated in parts', () => {
  const whole = povcast.lab({ ...small, models: 'all', missing: 'all', weight: 'weight' });
  expect(whole.rows).toHaveLength(16 * 8);
  const [part] = povcast.lab({
    ...small,
    models: 'nct',
    missing: 'mar-mnar',
    weight: 'weight',
  }).rows;
  const same = whole.rows.find((row) => row.model === 'nct' && row.missing === 'MAR_MNAR');
  expect({ ...part, ranks: null }).toEqual({ ...same, ranks: null });
});

test('the weights on true positives and negatives apply both ways round', () => {
  const [row] = povcast.lab({
    ...small,
    models: 'logit',
    positiveWeight: 2,
    negativeWeight: 0,
  }).rows;
  expect(row.preferPositives).toBeCloseTo((2 * row.truePositives) / 600, 12);
  expect(row.preferNegatives).toBeCloseTo((2 * row.trueNegatives) / 600, 12);
});

test('a trial with nobody poor to learn from is skipped, and the rest are run', () => {
  const { rows, skipped } = povcast.lab({
    ...small,
    models: 'linear',
    line: '1%',
    missing: 'MCAR1',
  });
  expect(rows.map((row) => row.model)).toEqual(['wcn']);
  expect(skipped).toMatchObject([{ model: 'pct', reason: expect.stringMatching(/same side/) }]);
});

test('columns that give the outcome away are left out, unless kept', async () => {
  const rows = smallSurvey().map((row, id) => ({
    ...row,
    id,
    group: row.income < 800 ? 'A' : 'B',
  }));
  const options = { file: await fileOf(povcast, rows), welfare: 'income', models: 'ols' };
  expect(povcast.lab(options).leftOut.map(({ column }) => column)).toEqual([
    'weight',
    'id',
    'group',
  ]);
  expect(povcast.lab({ ...options, keep: ['Group'] }).predictors).toContain('group');
});

test('tuning reaches the accuracy of table 11', () => {
  const { rows } = povcast.tune({ ...synthetic, models: ['rcn', 'ect'], line: '25%' });
  expect(rows.map((row) => row.candidates)).toEqual([96, 6]);
  for (const row of rows) {
    expect(Math.abs(row.max - 0.78)).toBeLessThan(0.02);
    expect(row.heldOut).toBeLessThanOrEqual(row.max + 1e-12);
  }
});

test.each([
  [{ models: 'svm' }, /no model "svm"/],
  [{ missing: 'MCAR0' }, /no pattern/],
  [{ line: 1 }, /same side of the line "1"/],
  [{ welfare: 'roof' }, /row 2/i],
  [{ ignore: ['age', 'members', 'land', 'roof', 'zone'] }, /No column is left/],
  [{ modls: 'ols' }, /no option "modls"/],
])('bad input is refused in words: %j', (changes, message) => {
  expect(() => povcast.lab({ ...small, ...changes })).toThrow(message);
});

test.skipIf(!hasSources)(
  "the logit matches scikit-learn's AUC on Mexico, and beats the forest",
  async () => {
    const { rows } = povcast.lab({
      file: await realSurvey(povcast, 'mexico'),
      welfare: 'income_per_person',
      weight: 'weight',
      line: '25%',
      models: ['pct', 'rct'],
    });
    expect(rows[0].line).toBe(1336.34);
    expect(Math.abs(rows[0].auc - 0.908)).toBeLessThan(0.004);
    expect(rows[1].auc).toBeLessThan(rows[0].auc);
  },
);
