import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { table6 } from './food-table-6.js';
import { commandJson, hasSources, mean, sourceRows } from './support.js';

const povcast = await load();
const { rows, horizons } = commandJson('food', '--backtest');
const scoreOf = (series, model) => rows.find((row) => row.series === series && row.model === model);
const near = (value, digits = 3) => expect.closeTo(value, digits);

test.each(Object.entries(table6))("the paper's table 6 for %s", (places, printed) => {
  const own = povcast.foodPersistence({ series: 'fewsnet', places }).rows;
  const figures = [...own.map((row) => row.slope), ...own.map((row) => row.dickeyFuller)];
  expect(figures).toEqual(printed.map((value) => near(value)));
});

test("the transform gives South Sudan's states of February 2019", () => {
  const { phase1, phase2, phase3plus } = povcast
    .foodHistory({ series: 'fewsnet', places: 'SSD' })
    .rows.find(({ month }) => month === '2019-02');
  expect(povcast.foodTransform({ shares: [phase1, phase2, phase3plus] }).states).toEqual([
    near(-0.41299, 4),
    near(-1.10361, 4),
  ]);
});

test.each([
  ['fewsnet', 'no-change', 0.149],
  ['fewsnet', 'country-mean', 0.174],
  ['fewsnet', 'half-and-half', 0.141],
  ['ipc', 'no-change', 0.071],
  ['ipc', 'country-mean', 0.075],
  ['ipc', 'half-and-half', 0.066],
])('the back-test of %s gives the known error of %s', (series, model, rmse) => {
  expect(scoreOf(series, model)).toMatchObject({ cases: 300, rmse: near(rmse) });
});

test.each([
  ['fewsnet', 'default', 0.133],
  ['fewsnet', 'default-projection', 0.095],
  ['fewsnet', 'paper', 0.199],
  ['ipc', 'default', 0.066],
])('on %s, %s errs by less than %d, and its ranges hold', (series, model, bar) => {
  const { rmse, coverage } = scoreOf(series, model);
  expect(rmse).toBeLessThan(bar);
  expect(Math.abs(coverage - 0.9)).toBeLessThanOrEqual(0.05);
});

test('the default beats no change later, elsewhere and further ahead', () => {
  const [ours, unchanged] = ['default', 'no-change'].map((model) => scoreOf('fewsnet', model));
  expect(unchanged.laterRmse).toBeCloseTo(0.156, 3);
  expect(ours.laterRmse).toBeLessThan(unchanged.laterRmse);
  expect(ours.otherRmse).toBeLessThan(unchanged.otherRmse);
  expect(horizons).toHaveLength(6);
  for (const { rmse, noChangeRmse, coverage } of horizons) {
    expect(rmse).toBeLessThan(noChangeRmse);
    expect(Math.abs(coverage - 0.9)).toBeLessThanOrEqual(0.05);
  }
});

describe.skipIf(!hasSources)('against the sources', () => {
  test('districts add up to the national shares', () => {
    const national = sourceRows('food/fewsnet/national_shares');
    for (const { code } of povcast.foodCountries({ series: 'fewsnet' }).rows) {
      const expected = national
        .filter(({ iso3, month }) => iso3 === code && month >= '2009-10')
        .map(({ month, mid, high }) => ({
          month,
          phase2: near(mid, 5),
          phase3plus: near(high, 5),
        }));
      expect(povcast.foodHistory({ series: 'fewsnet', places: code }).rows).toMatchObject(expected);
    }
  });

  test("the IPC error is that of the stored forecasts against the publisher's rounds", () => {
    const rounds = sourceRows('food/ipc/national_series');
    const squares = povcast
      .foodCountries()
      .rows.flatMap(({ code }) => povcast.foodHistory({ places: code }).forecasts)
      .filter(({ model }) => model === 'default')
      .map(({ code, month, phase3plus }) => {
        const round = rounds.find((each) => each.iso3 === code && each.month === month);
        return (phase3plus - round.share3plus) ** 2;
      });
    expect(Math.sqrt(mean(squares))).toBeCloseTo(scoreOf('ipc', 'default').rmse, 5);
  });
});
