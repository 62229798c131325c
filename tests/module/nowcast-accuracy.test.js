import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { hasSources, mean, range, sourceRows } from './support.js';

const povcast = await load({ thisYear: 2027 });
const official = [3, 4.2, 8.3];
const rateOf = (options) => povcast.nowcast(options).rows[0].rate;
const points = (share) => `${(100 * share).toFixed(3)} points`;

describe("the World Bank's published figures", () => {
  test.each([
    ['IND', 0.0525],
    ['NGA', 0.4182],
  ])('the 2022 survey of %s', (place, published) => {
    const survey = povcast.surveys({ place }).rows.find(({ year }) => year === 2022);
    expect(Math.abs(survey.rate - published)).toBeLessThan(0.00005);
  });

  test.each([
    [2024, 0.104],
    [2026, 0.0998],
  ])('the world in %i', (year, published) => {
    expect(Math.abs(rateOf({ year }) - published)).toBeLessThan(0.001);
  });

  test.each([
    [{ growth: 0.02 }, 0.0957],
    [{ growth: 0.02, giniChange: -0.01 }, 0.0897],
    [{ growth: 0.02, giniChange: -0.02 }, 0.0839],
    [{ growth: 0.04 }, 0.0867],
  ])('the world in 2030 under %j', (assumptions, published) => {
    expect(Math.abs(rateOf({ year: 2030, ...assumptions }) - published)).toBeLessThan(0.0025);
  });
});

describe('an economy with no GDP', () => {
  test.each([
    ['PRK', 3.6966],
    ['NCL', 22.1938],
  ])("is modelled near the Bank's median: %s", (places, published) => {
    const [{ median }] = povcast.nowcast({ places, year: 2000 }).rows;
    expect(Math.abs(Math.log(median / published))).toBeLessThan(0.15);
  });
});

describe('the back-test', () => {
  const { rows, groups } = povcast.backtest();

  test.each([
    ['no-change', 'countries', 0.0505],
    ['full-pass-through', 'countries', 0.0403],
    ['pass-through', 'countries', 0.0394],
    ['true-mean', 'countries', 0.0196],
    ['pass-through', 'rolling', 0.0331],
  ])('errs as an independent run of %s did (%s)', (method, protocol, reference) => {
    const { mad } = rows.find((row) => row.method === method && row.protocol === protocol);
    expect(Math.abs(mad - reference)).toBeLessThan(0.001);
  });

  test('finds that ranges hold on later surveys, and beat a constant band', () => {
    const all = groups.find(({ group }) => group === 'all lines');
    expect(Math.abs(all.coverage - 0.9)).toBeLessThanOrEqual(0.03);
    expect(all.score).toBeLessThan(0.75 * all.constantScore);
    expect(groups).toHaveLength(12);
    expect(groups.filter(({ coverage }) => coverage < 0.83 || coverage > 0.96)).toEqual([]);
  });
});

describe.skipIf(!hasSources)("the World Bank's tables", () => {
  const table = (name) => sourceRows(`poverty/pip_2026_03/${name}`);
  const byKey = (rows, keyOf) => new Map(rows.map((row) => [keyOf(row).join(), row]));

  test("every survey's rates, mean and Gini", async ({ annotate }) => {
    const ours = byKey(povcast.surveys({ line: official }).rows, (row) => [
      row.code,
      row.year,
      row.level,
      row.welfareType,
      row.line,
    ]);
    const published = table('pip_survey');
    const worst = { rate: 0, mean: 0, gini: 0 };
    for (const row of published) {
      const key = [row.country_code, row.year, row.reporting_level, row.welfare_type];
      const fitted = ours.get([...key, row.poverty_line].join());
      worst.rate = Math.max(worst.rate, Math.abs(fitted.rate - row.headcount));
      worst.mean = Math.max(worst.mean, Math.abs(fitted.mean / row.mean - 1));
      worst.gini = Math.max(worst.gini, Math.abs(fitted.gini - (row.gini ?? fitted.gini)));
    }
    await annotate(`Worst misses: ${JSON.stringify(worst)}`);
    expect(published).toHaveLength(3 * 2584);
    expect(worst.rate).toBeLessThan(0.00005);
    expect(worst.mean).toBeLessThan(0.001);
    expect(worst.gini).toBeLessThan(0.002);
  });

  test('the world in each year from 1990', async ({ annotate }) => {
    const gaps = table('pip_aggregates')
      .filter((row) => row.region_code === 'WLD' && row.poverty_line === 3 && row.year >= 1990)
      .map(({ year, headcount }) => Math.abs(rateOf({ year }) - headcount));
    await annotate(`Largest gap: ${points(Math.max(...gaps))}`);
    expect(gaps).toHaveLength(37);
    expect(Math.max(...gaps)).toBeLessThan(0.003);
  });

  test('surveyed countries in 2024 and 2026', async ({ annotate }) => {
    const published = byKey(table('country_headcounts'), (row) => [
      row.iso3c,
      row.year,
      row.poverty_line,
    ]);
    for (const year of [2024, 2026]) {
      const gaps = povcast
        .nowcast({ all: true, year })
        .rows.filter(({ surveyYear }) => surveyYear !== null)
        .map(({ code, rate }) => Math.abs(rate - published.get(`${code},${year},3`).headcount));
      const near = mean(gaps.map((gap) => Number(gap <= 0.005)));
      await annotate(`${year}: mean gap ${points(mean(gaps))}; ${near.toFixed(3)} within 0.5`);
      expect(gaps).toHaveLength(171);
      expect(mean(gaps)).toBeLessThanOrEqual(0.001);
      expect(near).toBeGreaterThanOrEqual(0.95);
    }
  });

  test('which economies have a recent survey', () => {
    const ours = byKey(povcast.nowcast({ all: true, year: range(1990, 2024) }).rows, (row) => [
      row.code,
      row.year,
    ]);
    const agreements = table('country_headcounts')
      .filter(({ year, poverty_line }) => poverty_line === 3 && year >= 1990 && year <= 2024)
      .map((row) => ours.get(`${row.iso3c},${row.year}`).coverage === +(row.coverage === 'True'));
    expect(mean(agreements.map(Number))).toBeGreaterThan(0.98);
  });
});
