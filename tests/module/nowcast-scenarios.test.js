import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { range } from './support.js';

fc.configureGlobal({ seed: 2030, numRuns: 60 });

const povcast = await load({ thisYear: 2027 });
const everyPlace = (options) => povcast.nowcast({ all: true, year: 2030, ...options }).rows;
const anyPlace = fc.constantFrom(...povcast.places().rows.map(({ code }) => code));
const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);

describe('a scenario', () => {
  test('that changes nothing equals the baseline exactly', () => {
    const idle = { growthOffset: 0, shock: 0, giniChange: 0, transfer: 0, curve: 'linear' };
    expect(everyPlace(idle)).toEqual(everyPlace());
  });

  test('leaves the years before its start alone', () => {
    const year = range(2024, 2028);
    const bold = { from: 2029, growth: 0.1, giniChange: -0.05, shape: 'log-normal', transfer: 1 };
    expect(everyPlace({ year, ...bold })).toEqual(everyPlace({ year }));
  });

  test.each([
    [{ curve: 'convex' }, -0.02],
    [{ curve: 'convex' }, 0.02],
    [{ curve: 'linear' }, -0.05],
    [{ curve: 'linear' }, 0.02],
    [{ shape: 'log-normal' }, -0.01],
    [{ shape: 'log-logistic' }, 0.01],
  ])("with %j and a Gini change of %f hits every economy's mean and Gini", (method, giniChange) => {
    const before = everyPlace();
    const misses = everyPlace({ ...method, giniChange }).filter(
      ({ kind, mean, gini }, index) =>
        kind === 'economy' &&
        !(
          Math.abs(mean / before[index].mean - 1) < 0.001 &&
          Math.abs(gini / before[index].gini / (1 + giniChange) ** 4 - 1) < 0.001
        ),
    );
    expect(misses).toEqual([]);
  });

  test('refuses, by name, a Gini that a country cannot have', () => {
    expect(() => povcast.nowcast({ places: 'ZAF', year: 2050, giniChange: 0.1 })).toThrow(
      /South Africa would need a Gini/,
    );
  });

  test('never passes for a survey', () => {
    const view = { places: 'BRA', year: 2023, from: 2015 };
    expect(povcast.nowcast(view).rows[0].basis).toBe('survey');
    expect(povcast.nowcast({ ...view, growth: 0.1 }).rows[0].basis).toBe('projected');
  });

  test('moves only its scope, and an override wins', () => {
    const places = ['NGA', 'GHA', 'IND'];
    const rates = (options) =>
      povcast.nowcast({ places, year: 2030, ...options }).rows.map(({ rate }) => rate);
    expect(
      rates({ scope: 'SSF', growth: 0, overrides: [{ places: 'GHA', growth: 0.06 }] }),
    ).toEqual([rates({ growth: 0 })[0], rates({ growth: 0.06 })[1], rates({})[2]]);
  });

  test('splits the change into parts that sum to the whole', async () => {
    const scenarios = fc.record({
      place: anyPlace,
      growthOffset: between(-0.04, 0.04),
      giniChange: between(-0.03, 0.02),
      transfer: fc.constantFrom(0, 0.5),
    });
    await fc.assert(
      fc.property(scenarios, (options) => {
        const impact = povcast.impact({ year: 2030, line: 4.2, ...options });
        const { poorBefore, fromGrowth, fromInequality, fromPopulation, fromTransfer } = impact;
        expect(
          poorBefore + fromGrowth + fromInequality + fromPopulation + fromTransfer,
        ).toBeCloseTo(impact.rows[1].poor, 2);
      }),
    );
  });

  test('costs a transfer by its recipients', () => {
    const options = { place: 'NGA', transfer: 1, undercoverage: 0.2, leakage: 0.5 };
    const { rows, recipients, cost } = povcast.impact(options);
    expect(recipients / rows[0].poor).toBeCloseTo(0.8 + 0.5, 9);
    expect(cost / recipients).toBeCloseTo(365, 9);
  });

  test("runs on a visitor's own deciles", () => {
    // The tenths of an even spread from $1 to $11.
    const deciles = range(1, 10).map((tenth) => (tenth + 0.5) / 60);
    const [own] = povcast.nowcast({ distribution: { mean: 6, deciles }, line: 5 }).rows;
    expect(Math.abs(own.rate - 0.4)).toBeLessThan(0.005);
  });
});

describe('the solver', () => {
  const optionFor = { growth: 'growth', gini: 'giniChange', transfer: 'transfer' };

  test.each(Object.keys(optionFor))(
    'finds a %s that hits the target when fed back',
    async (lever) => {
      let solved = 0;
      await fc.assert(
        fc.property(anyPlace, between(0.3, 0.95), (place, share) => {
          const view = { year: 2030, line: 8.3 };
          const target = share * povcast.nowcast({ places: place, ...view }).rows[0].rate;
          const { value, reason } = povcast.solve({ place, target, for: lever, ...view });
          if (value === null) return void expect(reason).toMatch(/because/);
          solved++;
          const { rows } = povcast.nowcast({ places: place, ...view, [optionFor[lever]]: value });
          expect(Math.abs(rows[0].rate - target)).toBeLessThan(0.00001);
        }),
      );
      expect(solved).toBeGreaterThan(35);
    },
  );

  test('says when a country is on course without it', () => {
    expect(povcast.solve({ place: 'IND', target: 0.03 }).isOnCourse).toBe(true);
    expect(povcast.solve({ place: 'NGA', target: 0.03 }).isOnCourse).toBe(false);
    expect(povcast.solve({ place: 'NOR', target: 0.03 }).reason).toMatch(/^None is needed/);
  });

  test('says why a target is out of reach', () => {
    expect(povcast.solve({ place: 'COD', target: 0.03, year: 2028 })).toMatchObject({
      value: null,
      reason: expect.stringMatching(/^Not reachable, because even growth of 30%/),
    });
  });
});

describe('a comparison', () => {
  test('is too close to call exactly when its range spans zero', () => {
    const { differences } = povcast.compare({ places: ['NGA', 'KEN', 'UGA', 'IND', 'COD', 'BRA'] });
    expect(differences).toHaveLength(15);
    expect(new Set(differences.map(({ tooCloseToCall }) => tooCloseToCall)).size).toBe(2);
    for (const { low, high, tooCloseToCall } of differences)
      expect(tooCloseToCall).toBe(low <= 0 && high >= 0);
  });

  test("marks the break in India's surveys", () => {
    const { differences } = povcast.compare({ places: 'IND', year: [2005, 2023] });
    expect(differences[0].unlikeSurveys).toBe(true);
  });
});
