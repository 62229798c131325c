import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { command, commandJson, root, scratchFolder, sum } from './support.js';

const povcast = await load();
const phasesOf = ({ phase1, phase2, phase3plus }) => [phase1, phase2, phase3plus];
const drought = { driver: 'rainfall', size: -0.4, start: 3, length: 6 };

test.each([
  ['ipc', 'default', 52],
  ['ipc', 'paper', 52],
  ['fewsnet', 'default', 21],
  ['fewsnet', 'paper', 21],
])('every %s country gives sound paths in the %s model', (series, model, countries) => {
  const options = { series, model, months: 36, draws: 300, shocks: [drought], detail: true };
  const { rows, ends, exceedance, peopleExceedance } = povcast.food(options);
  expect(rows).toHaveLength(36 * countries);
  const isUnsound = (shares) =>
    !shares.every((share) => share >= 0 && share <= 1) || Math.abs(sum(shares) - 1) > 1e-12;
  expect([...rows, ...ends].map(phasesOf).filter(isUnsound)).toEqual([]);
  expect(rows.filter((row) => !(row.low <= row.high && row.chance >= row.baselineChance))).toEqual(
    [],
  );
  for (const curves of [exceedance, peopleExceedance]) {
    const rises = (row, index) =>
      (row.share ?? row.people) > 0 && row.probability > curves[index - 1].probability;
    expect(curves.filter(rises)).toEqual([]);
    expect(new Set(curves.map(({ months }) => months))).toEqual(new Set([12, 24, 36]));
  }
});

test('a seed gives the same result in the command, alone or among other countries', () => {
  const { rows } = povcast.food({ places: 'Somalia', seed: 5 });
  expect(commandJson('food', 'KEN', 'SOM', '--seed', '5').rows.slice(12)).toEqual(rows);
  expect(povcast.food({ places: 'SOM', seed: 6 }).rows).not.toEqual(rows);
});

test('the chance of a number of people lies on the curve, and at the ends of the range', () => {
  const { rows, peopleExceedance } = povcast.food({ places: 'UGA' });
  const chanceOf = (people) => povcast.food({ places: 'UGA', people }).rows[11].chance;
  expect(chanceOf(peopleExceedance[30].people)).toBeCloseTo(peopleExceedance[30].probability, 3);
  expect(chanceOf(rows[11].peopleLow)).toBeCloseTo(0.95, 2);
  expect(chanceOf(rows[11].peopleHigh)).toBeCloseTo(0.05, 2);
});

test.each(['ipc', 'fewsnet'])('each shock to %s harms, by more when it is larger', (series) => {
  for (const [driver, size] of Object.entries({ prices: 0.2, rainfall: -0.2, conflict: 1 })) {
    const [small, large] = [size, 2 * size].map((each) =>
      povcast.food({ series, places: 'KEN', shocks: [{ driver, size: each }] }),
    );
    const [{ low, effect, high, pinnedDown, paperWeight }] = small.shocks;
    expect([0, low, effect, high].toSorted((one, other) => one - other)).toEqual([
      0,
      low,
      effect,
      high,
    ]);
    expect(pinnedDown || paperWeight >= 0.5).toBe(true);
    expect(small.rows[5]).toMatchObject({ effect, effectLow: low, effectHigh: high });
    expect(large.rows[5].effect).toBeGreaterThan(small.rows[5].effect);
    expect(large.rows[5].baseline).toBe(povcast.food({ series, places: 'KEN' }).rows[5].phase3plus);
  }
});

test('typed shares become the start', () => {
  const start = { shares: [0.1, 0.2, 0.7], month: '2026-12', population: 2e6 };
  const { countries, rows } = povcast.food({ places: 'ETH', start });
  expect(countries[0]).toMatchObject({ origin: 'typed', start: '2026-12', population: 2e6 });
  expect(rows[0].month).toBe('2027-01');
  expect(rows[0].phase3plus).toBeGreaterThan(0.55);
});

test("only projections for the start's own people are offered", () => {
  for (const { code, population } of povcast.foodCountries().rows) {
    for (const projection of povcast.foodHistory({ places: code }).projections)
      expect(Math.abs(projection.population / population - 1)).toBeLessThanOrEqual(0.2);
  }
});

test("the release holds none of the publishers' counts, only three figures of each total", () => {
  for (const series of ['ipc', 'fewsnet']) {
    const totals = povcast
      .foodCountries({ series })
      .rows.flatMap(({ code }) => povcast.foodHistory({ series, places: code }).rows)
      .map(({ population }) => population);
    expect(totals).toEqual(totals.map((total) => Number(total.toPrecision(3))));
  }
});

test('importance sums to one in each equation, by feature and by group', () => {
  const { rows, importance } = povcast.foodDrivers({ series: 'fewsnet' });
  for (const table of [rows, importance.filter(({ driver }) => driver === null)]) {
    const high = table.filter(({ state }) => state === 'high');
    expect(sum(high.map((row) => row.importance))).toBeCloseTo(1, 4);
  }
});

test('the command says how old a start is, whom it covers, and what it is not', () => {
  expect(command('food', 'Ethiopia', '--people', '20m').stdout).toMatch(
    /May 2021 \(over \d+ years old\).*56\.3 million.*not a forecast from today.*pooled[^]*more than 20 million people[^]*not an IPC classification/,
  );
  const { data } = Papa.parse(command('food', 'ETH', '--csv').stdout, { header: true });
  expect(data[0]).toMatchObject({ code: 'ETH', start: '2021-05', population: '56300000' });
});

test.each([
  ['SOM --history', /2026-08/],
  ['AFG --series fewsnet --autocorrelation', /phase3plus +35 +0\.945/],
  ['--series fewsnet --drivers', /rainfall/],
  ['AFG --series fewsnet --coefficients --prior strong', /low +low +1\.000/],
])('food %s prints its table', (args, pattern) => {
  expect(command('food', ...args.split(' ')).stdout).toMatch(pattern);
});

test.each([
  ['SOM --shares 50%,30%,30%', /sum to 110%/],
  ['SOM --shares 0,0,0', /all zero/],
  ['SOM --shares 0.2,0.3,0.5 --as-of 2099-01', /future/],
  ['ETH --model country', /Ethiopia is too short for the single-country model/],
  ['SOM --prior weak', /only to the paper's models/],
  ['SOM --shocks rainfall:30%', /rainfall.*30%/],
  ['SOM --months 0', /months.*0/],
  ['France', /ipc series.*France/],
])('food %s is refused with its cause', (args, message) => {
  const { status, stdout, stderr } = command('food', ...args.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('a damaged file of coefficients is named', async () => {
  const data = scratchFolder();
  cpSync(join(root, 'public/data'), data, { recursive: true });
  const path = join(data, povcast.info.release, 'food/ipc.json');
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  const { columns } = stored.tables.find(({ name }) => name === 'parameters');
  columns.find(({ name }) => name === 'pooledRounds').cells = [-1];
  writeFileSync(path, JSON.stringify(stored));
  const damaged = await load({ data });
  expect(() => damaged.food({ places: 'SOM' })).toThrow(/ipc\.json cannot be used.*pooledRounds/);
});
