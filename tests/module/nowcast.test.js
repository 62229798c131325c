import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, load } from '../../lib/node.js';
import { range, sum } from './support.js';

fc.configureGlobal({ seed: 2026, numRuns: 40 });

const povcast = await load({ thisYear: 2027 });
const row = (options) => povcast.nowcast(options).rows[0];
const anyYear = fc.integer({ min: 1981, max: 2050 });
const anyLine = fc.integer({ min: 0, max: 600 }).map((step) => 0.01 * 10 ** (step / 100));

describe('any place, year and line', () => {
  test('has ordered measures that never fall as the line rises', async () => {
    await fc.assert(
      fc.property(anyYear, anyLine, anyLine, (year, one, other) => {
        const line = [0.01, Math.min(one, other), Math.max(one, other), 10000];
        const { rows } = povcast.nowcast({ all: true, year, line, detail: 'brief' });
        const isSound = ({ severity, gap, rate, low, high, mean }, index) =>
          0 <= severity &&
          severity <= gap &&
          gap <= rate &&
          rate <= 1 &&
          Number.isFinite(mean) &&
          (low === null || (0 <= low && low <= rate && rate <= high && high <= 1)) &&
          (index % line.length === 0 || rate >= rows[index - 1].rate);
        expect(rows).toHaveLength(230 * line.length);
        expect(rows.filter((each, index) => !isSound(each, index))).toEqual([]);
      }),
    );
  });

  test('has economies, regions and income groups that each sum to the world', async () => {
    await fc.assert(
      fc.property(anyYear, anyLine, (year, line) => {
        const { rows } = povcast.nowcast({ all: true, year, line, detail: 'brief' });
        for (const kind of ['economy', 'region', 'incomeGroup']) {
          const parts = rows.filter((each) => each.kind === kind);
          expect(sum(parts.map(({ poor }) => poor))).toBeCloseTo(rows[0].poor, 2);
        }
      }),
    );
  });

  test('has a range in every year of the forecast, and none after', () => {
    const { rows } = povcast.nowcast({ all: true, year: range(2026, 2033), line: 8.3 });
    expect(rows.filter(({ year, low, high }) => year <= 2031 !== high > low)).toEqual([]);
  });

  test('has full measures that are finite', () => {
    for (const each of povcast.nowcast({ all: true, detail: 'full' }).rows) {
      const deciles = range(1, 10).map((tenth) => each[`decile${tenth}`]);
      const others = [each.watts, each.meanLogDeviation, each.prosperityGap, each.societalRate];
      expect(sum(deciles)).toBeCloseTo(1, 9);
      expect([each.median, each.gini, ...others].every(Number.isFinite)).toBe(true);
    }
  });
});

describe('what a row rests on', () => {
  test.each([
    ['PRY', 2022, 'survey', 2022],
    ['NGA', 2020, 'interpolated', 2018],
    ['NGA', 2027, 'nowcast', 2022],
    ['NGA', 2028, 'projected', 2022],
    ['LBY', 2024, 'modelled', null],
    ['VEN', 2020, 'modelled', null],
  ])('%s in %i is %s', (places, year, basis, surveyYear) => {
    expect(row({ places, year })).toMatchObject({ basis, surveyYear });
  });

  test("the default is the clock's year, at $3.00, for the world", async () => {
    const [first] = (await load()).nowcast().rows;
    expect(first).toMatchObject({ code: 'WLD', line: 3, year: new Date().getFullYear() });
  });

  test('the working gives the same rate', async () => {
    const places = povcast.places().rows.filter(({ kind }) => kind === 'economy');
    await fc.assert(
      fc.property(fc.constantFrom(...places), anyYear, ({ code }, year) => {
        const { parts } = povcast.working({ place: code, year, line: 8.3 });
        expect(sum(parts.map(({ weight, rate }) => weight * rate))).toBeCloseTo(
          row({ places: code, year, line: 8.3 }).rate,
          12,
        );
      }),
    );
  });
});

describe('places', () => {
  test.each([
    ['Ivory Coast', 'CIV'],
    ["cote d'ivoire", 'CIV'],
    ['Turkey', 'TUR'],
    ['Türkiye', 'TUR'],
    ['DRC', 'COD'],
    ['Namibia', 'NAM'],
    ['Niger', 'NER'],
    ['Kosovo', 'XKX'],
    ['sub-saharan africa', 'SSF'],
  ])('%s is %s', (name, code) => {
    expect(row({ places: name }).code).toBe(code);
    expect(povcast.places({ search: name }).rows[0].code).toBe(code);
  });
});

describe('local money', () => {
  // Official exchange rates of 2021, in today's units. A PPP lies somewhat below each.
  test.each([
    ['NGA', 'NGN', 401],
    ['BLR', 'BYN', 2.54],
    ['HRV', 'EUR', 0.85],
    ['BGR', 'EUR', 0.85],
    ['LBR', 'LRD', 166],
    ['MRT', 'MRU', 36],
    ['PSE', 'ILS', 3.23],
    ['SLE', 'SLE', 10.4],
    ['CHN', 'CNY', 6.45],
  ])('%s is in %s', (place, currency, exchangeRate) => {
    const money = povcast.money({ place, year: 2021 });
    expect(money.currency).toBe(currency);
    expect(money.perDollar / exchangeRate).toBeGreaterThan(0.2);
    expect(money.perDollar / exchangeRate).toBeLessThan(1);
  });

  test('is left out, with the reason, where it cannot be trusted', () => {
    expect(povcast.money({ place: 'ZWE' }).obstacle).toMatch(/currency/);
  });

  test('puts a household on the line at the poverty rate', () => {
    const [{ month }] = povcast.money({ place: 'KEN' }).rows;
    const position = povcast.position({ place: 'KEN', amount: 5 * month, householdSize: 5 });
    expect(position.dollarsADay).toBeCloseTo(3, 9);
    expect(position.shareBelow).toBeCloseTo(row({ places: 'KEN' }).rate, 9);
  });
});

describe('bad input', () => {
  test.each([
    [{ places: 'Nigria' }, /Nigria.*Did you mean Nigeria/],
    [{ line: 0 }, /line cannot be 0.*0\.01 to 10000/],
    [{ line: NaN }, /line cannot be NaN/],
    [{ line: '3' }, /line/],
    [{ year: 1980 }, /1980.*1981 to 2050/],
    [{ yeer: 2020 }, /yeer/],
    [{ growth: 2 }, /200%/],
    [{ undercoverage: 0.1 }, /without a transfer/],
    [{ all: true, year: range(1981, 2050), line: range(1, 40) }, /limit is 500000/],
  ])('%j is named, and the next request works', (options, message) => {
    expect(() => povcast.nowcast(options)).toThrow(InputError);
    expect(() => povcast.nowcast(options)).toThrow(message);
    expect(row({ places: 'NGA' }).code).toBe('NGA');
  });

  test('an unknown release is named, with the ones there are', async () => {
    await expect(load({ release: 'pip1999' })).rejects.toThrow(/pip1999.*pip202603/);
  });
});
