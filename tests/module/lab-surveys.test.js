import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import {
  fileOf,
  imputeBlanked,
  nonResponse,
  realSurvey,
  realSurveys,
  smallSurvey,
} from './lab-data.js';
import { command, commandJson, hasSources, mean, scratchFolder } from './support.js';

const povcast = await load();
const rows = smallSurvey();
const blanked = rows.map((row, index) =>
  index % 2 && row.members < 6 ? { ...row, income: '' } : row,
);
const base = { welfare: 'income', line: 700 };
const rateOf = (some) => mean(some.map((row) => row.income < 700));

describe('impute', () => {
  test('covers the rate that blanks hide, and reports that of those who answered', async () => {
    const reply = povcast.impute({ ...base, file: await fileOf(povcast, blanked) });
    expect(reply.observedRate).toBeCloseTo(rateOf(blanked.filter((row) => row.income)), 12);
    expect(reply.low).toBeLessThan(rateOf(rows));
    expect(reply.high).toBeGreaterThan(rateOf(rows));
    expect(reply.modelError).toBeGreaterThan(0);
    expect(reply.sensitivity.find(({ shift }) => shift === 0).rate).toBe(reply.rate);
  });

  test('gives the counted rate when nothing is blank', async () => {
    const reply = povcast.impute({ ...base, file: await fileOf(povcast, rows) });
    expect(reply.rate).toBeCloseTo(rateOf(rows), 12);
    expect(reply).toMatchObject({ imputed: 0, modelError: 0 });
  });

  test('matches a second survey by heading and answer, not by position or case', async () => {
    const file = await fileOf(povcast, rows);
    const poorer = rows.filter((row) => row.roof !== 'tile');
    const plain = poorer.map(({ age, members, land, roof }) => ({ age, members, land, roof }));
    const odd = plain.map(({ roof, ...rest }) => ({ ROOF: roof.toUpperCase(), ...rest }));
    const reply = povcast.impute({ ...base, file, onto: await fileOf(povcast, plain) });
    expect(povcast.impute({ ...base, file, onto: await fileOf(povcast, odd) })).toEqual(reply);
    expect(Math.abs(reply.rate - rateOf(poorer))).toBeLessThan(0.04);
    expect(reply.leftOut.map(({ column }) => column)).toContain('zone');
  });

  test('names answers that the model never saw', async () => {
    const onto = await fileOf(povcast, rows.with(0, { ...rows[0], roof: 'slate' }));
    const { unseen } = povcast.impute({ ...base, file: await fileOf(povcast, rows), onto });
    expect(unseen).toEqual([{ column: 'roof', answers: ['slate'], households: 1 }]);
  });

  test.for(Object.keys(realSurveys))(
    'is within a point on %s with half blanked',
    async (name, { skip }) => {
      skip(!hasSources);
      const file = await realSurvey(povcast, name);
      for (const pattern of Object.keys(nonResponse)) {
        const { rate, low, high, truth } = imputeBlanked(povcast, file, pattern, 1);
        expect(Math.abs(rate - truth)).toBeLessThan(0.01);
        expect(low < truth && truth < high).toBe(true);
      }
    },
  );
});

describe('profile', () => {
  test("agrees with statsmodels' clustered errors, counting people", async () => {
    const file = await fileOf(povcast, rows);
    const [all] = povcast.profile({ ...base, file, weight: 'weight', size: 'members' }).rows;
    expect(all.rate).toBeCloseTo(0.4141488577745024, 12);
    expect(all.rateError).toBeCloseTo(0.02465556410999944, 12);
    expect(all.gap).toBeCloseTo(0.1437629224128855, 12);
    expect(all.gapError).toBeCloseTo(0.011770966438437879, 12);
  });

  test('takes a line for each group', async () => {
    const line = 'zone:North=700;South=1';
    const reply = povcast.profile({ ...base, file: await fileOf(povcast, rows), line, by: 'zone' });
    const north = rateOf(rows.slice(0, 200));
    expect(reply.rows.map(({ group }) => group)).toEqual(['All', 'north', 'south']);
    [north / 3, north, 0].forEach((rate, i) => expect(reply.rows[i].rate).toBeCloseTo(rate, 12));
  });

  test('names a negative weight', async () => {
    const file = await fileOf(povcast, rows.with(4, { ...rows[4], weight: -2 }));
    expect(() => povcast.profile({ ...base, file, weight: 'weight' })).toThrow(
      /row 6.*below zero/i,
    );
  });

  test.skipIf(!hasSources)("reproduces Paraguay's official rates", () => {
    const flags =
      '--welfare income_per_person --line poverty_line --weight weight --size household_size --by year';
    const reply = commandJson('profile', realSurveys.paraguay, ...flags.split(' '));
    expect(reply.rows.slice(1).map(({ rate }) => (100 * rate).toFixed(2))).toEqual([
      '25.04',
      '22.26',
      '20.09',
    ]);
  });
});

describe('the command line', () => {
  const saved = (some, options) => {
    const path = join(scratchFolder(), 'survey.csv');
    writeFileSync(path, Papa.unparse(some, options));
    return path;
  };
  const flags = ['--welfare', 'income', '--line', '700'];

  test('lab has a row for each model, pattern and line', () => {
    const more = '--line 25%,50% --missing mcar50,MNAR --models ols,pct'.split(' ');
    const reply = commandJson('lab', saved(rows), ...flags, ...more);
    expect(reply.rows).toHaveLength(12);
    expect(reply.rows[0]).toMatchObject({ model: 'wcn', missing: 'MCAR50', line: 700 });
    expect(reply.rows[0].trueRate).toBeCloseTo(rateOf(rows), 12);
  });

  test('impute writes the completed file, and marks what it imputed', () => {
    const path = saved(blanked, { delimiter: ';' });
    expect(command('impute', path, ...flags, '--out', `${path}.out`).stdout).toMatch(/90% range/);
    const { data } = Papa.parse(readFileSync(`${path}.out`, 'utf8').trim(), { header: true });
    expect(data.map((row) => row.income_imputed)).toEqual(
      blanked.map((row) => (row.income ? 'no' : 'yes')),
    );
    expect(
      data.every(
        (row) => row.income_completed > 0 && [row.income_completed, ''].includes(row.income),
      ),
    ).toBe(true);
  });

  test('impute will not write over its input', () => {
    const path = saved(blanked);
    expect(command('impute', path, ...flags, '--out', path)).toMatchObject({
      status: 2,
      stdout: '',
    });
    expect(readFileSync(path, 'utf8')).toBe(Papa.unparse(blanked));
  });
});
