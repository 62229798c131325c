import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { fileOf, smallSurvey } from './lab-data.js';

const povcast = await load();
const rows = smallSurvey();
const file = await fileOf(povcast, rows);
const predictors = [
  file.texts('roof'),
  ...['members', 'age', 'land'].map((name) => file.numbers(name)),
];
const weights = rows.map((row) => row.weight);
const income = { predictors, weights, outcome: rows.map((row) => Math.log(row.income)) };
const status = { ...income, binary: true, outcome: rows.map((row) => Number(row.income < 700)) };

/** In the order: intercept, age, land, members, a straw roof, a tile roof. */
function expectCoefficients(options, expected, tolerance) {
  const { coefficients } = povcast.learn(options);
  expect(coefficients).toHaveLength(expected.length);
  coefficients.forEach(({ value }, i) =>
    expect(Math.abs(value - expected[i])).toBeLessThan(tolerance),
  );
}

describe('against statsmodels', () => {
  test('OLS agrees with WLS', () => {
    const expected = [
      6.931731152, 0.008412054, 0.006872683, -0.13479615, -0.311467079, 0.473436946,
    ];
    expectCoefficients(income, expected, 1e-8);
  });

  test('the logit agrees with a binomial GLM', () => {
    const expected = [
      -1.241493213, -0.025576213, -0.009228389, 0.411832311, 0.785301497, -2.001757798,
    ];
    expectCoefficients(status, expected, 1e-7);
  });
});

describe('against glmnet 5.0, with thresh = 1e-16', () => {
  test.each([
    [0, [6.981319, 0.0077795, -0.0124339, -0.1079401, -0.298323, 0.4457116]],
    [0.5, [6.972018, 0.0066675, -0.0006825, -0.11272, -0.2611119, 0.4236537]],
    [1, [6.998387, 0.0054415, 0, -0.1070738, -0.2214714, 0.4001954]],
  ])('the elastic net agrees at alpha %d', (mixing, expected) => {
    const settings = { learner: 'elastic-net', mixing, penalty: 0.05 };
    expectCoefficients({ ...income, settings }, expected, 1e-5);
  });

  test.each([
    [0, [-1.388597, -0.0214457, 0.0598221, 0.2915125, 0.7276814, -1.61248]],
    [0.5, [-1.32126, -0.0190291, 0.0260265, 0.3094058, 0.6457987, -1.567993]],
    [1, [-1.296478, -0.0164565, 0, 0.3227533, 0.5604152, -1.523619]],
  ])('the logistic elastic net agrees at alpha %d', (mixing, expected) => {
    const settings = { learner: 'elastic-net', mixing, penalty: 0.02 };
    expectCoefficients({ ...status, settings }, expected, 1e-5);
  });
});

test('one call searches a grid, cross-validates and ranks the columns', () => {
  const reply = povcast.learn({
    ...income,
    groups: rows.map((row) => row.cluster),
    settings: [{ learner: 'forest', trees: 5, depth: 1 }, { learner: 'linear' }],
    crossValidate: true,
    importance: true,
  });
  expect(reply.best).toBe(1);
  // The noise is a sum of three uniforms, so its variance is a quarter.
  expect(reply.errors[1]).toBeCloseTo(0.25, 1);
  expect(reply.predictions.every(Number.isFinite)).toBe(true);
  expect(reply.importance.indexOf(Math.min(...reply.importance))).toBe(3);
});

test.each([
  [{ settings: { learner: 'svm' } }, /svm/],
  [{ settings: { tres: 5 } }, /no option "tres"/],
  [{ settings: { trees: 0 } }, /trees/],
  [{ weights: [1, 2] }, /as long as the outcome/],
  [{ weights: weights.with(3, -1) }, /weight above zero/],
  [{ outcome: income.outcome.with(3, Infinity) }, /finite/],
  [{ binary: true }, /0 or 1/],
  [{ binary: true, outcome: rows.map(() => 1) }, /same side/],
  [{ predictors: [] }, /at least one predictor/],
])('bad input is refused in words: %#', (changes, message) => {
  expect(() => povcast.learn({ ...income, ...changes })).toThrow(message);
});
