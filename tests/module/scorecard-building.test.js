import { describe, expect, test } from 'vitest';
import { povcast, surveyRows, tableOf } from './scorecard-support.js';
import { hasSources, mean, sum } from './support.js';

const keysOf = (card) => card.questions.map(({ key }) => key);

describe('on the synthetic survey', async () => {
  const rows = povcast.demoSurvey().rows.map((row) => ({
    ...row,
    prices: row.region === 'Capital' ? 150 : 100,
    v17: row.spending_per_person < 100 ? 'a' : 'b',
  }));
  const survey = { file: await tableOf(rows), welfare: 'spending_per_person', line: 100 };
  const build = (options) => povcast.buildCard({ ...survey, bootstraps: 0, ...options });

  test('identifiers, weights and what gives the outcome away are left out, and named', () => {
    const { leftOut, card, cluster } = build({});
    expect(leftOut.map(({ column }) => column)).toEqual(['household_id', 'weight', 'poor', 'v17']);
    expect(cluster).toBe('cluster');
    expect(keysOf(card)).toHaveLength(10);
    expect(keysOf(build({ keep: ['v17'] }).card)[0]).toBe('v17');
  });

  test('columns can be pinned and banned', () => {
    const [best] = keysOf(build({}).card);
    const keys = keysOf(build({ pin: ['head_age', 'bicycle'], ignore: [best] }).card);
    expect(keys.slice(0, 2)).toEqual(['head_age', 'bicycle']);
    expect(keys).not.toContain(best);
  });

  test('each kind of line marks the households that its definition does', () => {
    const shareBelow = (lineOf) =>
      mean(rows.map((row) => +(row.spending_per_person < lineOf(row))));
    const meanPrice = mean(rows.map(({ prices }) => prices));
    const amounts = { Hills: 80, Delta: 80, Plains: 80, Capital: 120 };
    const line = [
      100,
      '40%',
      'prices',
      '90*prices',
      'region: hills=80; Delta=80; Plains=80; Capital=120',
      'median-below',
    ];
    const rates = (lines) =>
      build({ line: lines, bootstraps: 100 }).validation.map(({ trueRate }) => trueRate);
    const expected = [
      shareBelow(() => 100),
      0.4,
      shareBelow(({ prices }) => prices),
      shareBelow(({ prices }) => (90 * prices) / meanPrice),
      shareBelow(({ region }) => amounts[region]),
      shareBelow(() => 100) / 2,
    ].map((rate) => expect.closeTo(rate, 2));
    expect(rates(line)).toEqual(expected);
    expect(
      rates([
        { amount: 90, prices: 'prices' },
        { stratum: 'region', amounts },
      ]),
    ).toEqual(expected.slice(3, 5));
  });

  test('a built card scores its own survey, and a survey generated for it', async () => {
    const { card } = build({ pin: ['household_size', 'head_age'] });
    const own = povcast.score({ file: survey.file, card, truth: 'poor' });
    expect(own.skippedCount).toBe(0);
    expect(own.rate).toBeCloseTo(own.trueRate, 3);
    const file = await tableOf(povcast.demoSurvey({ card }).rows);
    expect(povcast.score({ file, card, size: 'household_size' }).skippedCount).toBe(0);
  });

  test("the paper's split gives ranges of five scores, and follows the seed", () => {
    const thirds = (seed) => build({ split: 'thirds', bootstraps: 100, seed }).card;
    expect(thirds(1).lines[0].lookup).toHaveLength(20);
    expect(thirds(1)).toEqual(thirds(1));
    expect(thirds(1)).not.toEqual(thirds(2));
  });

  test('six methods are ranked by held-out BPAC, with 5, 10 and 15 indicators', () => {
    const results = povcast.compareMethods(survey).rows;
    expect(new Set(results.map(({ method }) => method)).size).toBe(6);
    expect(new Set(results.map(({ size }) => size))).toEqual(new Set([5, 10, 15]));
    expect(results).toEqual(results.toSorted((one, other) => other.bpac - one.bpac));
  });

  test.for([
    [{ line: 0.5 }, /0 of 3000 households are below the line/],
    [{ line: 'lots' }, /cannot be "lots"/],
    [{ line: 'region: Hills=80' }, /column "region": "Delta" has no amount/],
    [{ welfare: 'region' }, /row 2, column "region": "Hills" is not a number/],
    [{ pin: ['cluster'] }, /cannot be pinned/],
    [{ cluster: 'region' }, /only 4 clusters/],
    [{ question: 5 }, /"question"/],
  ])('%j is refused', ([options, message]) => {
    expect(() => build(options)).toThrow(message);
  });
});

describe.skipIf(!hasSources)('on real surveys', () => {
  const paraguay = (year) =>
    surveyRows('paraguay/paraguay_ephc_2022_2024.csv.gz').filter((row) => row.year === year);
  const columns = { welfare: 'income_per_person', weight: 'weight' };

  test.for([
    ['Mexico', 1336.34, 0.895, () => surveyRows('mexico/mexico_enigh_2010.csv.gz')],
    ['Paraguay', 965_471, 0.87, () => paraguay('2024')],
  ])('a card for %s holds on the fifth that it never saw', async ([name, line, bar, read]) => {
    const rows = read();
    const training = await tableOf(rows.filter(({ fold }) => fold !== '5'));
    const { card } = povcast.buildCard({ file: training, ...columns, line });
    const unseen = rows
      .filter(({ fold }) => fold === '5')
      .map((row) => ({ ...row, poor: row.income_per_person < line }));
    const reply = povcast.score({
      file: await tableOf(unseen),
      card,
      weight: 'weight',
      truth: 'poor',
    });
    const { auc } = povcast.targeting({ tallies: reply.tallies });
    const weightOf = (some) => sum(some.map(({ weight }) => Number(weight)));
    const truth = weightOf(unseen.filter(({ poor }) => poor)) / weightOf(unseen);
    const { rate, low, high, skippedCount } = reply;
    console.log(name, { auc, rate, low, high, truth, skippedCount }, keysOf(card).join());
    expect(auc).toBeGreaterThanOrEqual(bar);
    expect(truth).toBeGreaterThan(low);
    expect(truth).toBeLessThan(high);
    expect(skippedCount / unseen.length).toBeLessThan(0.02);
  });

  test("a card from Paraguay's 2022 survey sees that poverty fell by 2024", async () => {
    const [before, after] = [await tableOf(paraguay('2022')), await tableOf(paraguay('2024'))];
    const { card } = povcast.buildCard({ file: before, ...columns, line: 'poverty_line' });
    const reply = povcast.change({ before, after, card, weight: 'weight' });
    console.log('The true change is -0.0405', reply);
    expect(reply.before).toBeCloseTo(0.2015, 2);
    expect(reply.high).toBeLessThan(0);
  });
});
