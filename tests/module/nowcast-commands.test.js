import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { command, commandJson, root, scratchFolder } from './support.js';

const povcast = await load();
const words = (text) => text.split(' ');

describe('a command gives what the module gives', () => {
  test.each([
    [
      'nowcast NGA India --year 2020:2022 --line 3,4.2',
      { places: ['NGA', 'IND'], year: [2020, 2021, 2022], line: [3, 4.2] },
    ],
    [
      'nowcast --year 2030 --from 2027 --growth 2% --pass-through 1 --gini-change=-1% --curve linear',
      { year: 2030, from: 2027, growth: 0.02, passThrough: 1, giniChange: -0.01, curve: 'linear' },
    ],
    ['nowcast --year 2040 --preset growth-4', { year: 2040, growth: 0.04 }],
    [
      'nowcast SSF --year 2040 --override NGA:growth=5%',
      { places: 'SSF', year: 2040, overrides: [{ places: 'NGA', growth: 0.05 }] },
    ],
    ['nowcast --mean 5 --gini 0.4', { distribution: { mean: 5, gini: 0.4 } }],
    ['surveys NGA --line 3,4.2', { place: 'NGA', line: [3, 4.2] }],
    ['solve WLD --target 3% --year 2040 --for growth', { target: 0.03, year: 2040 }],
    ['compare KEN UGA', { places: ['KEN', 'UGA'] }],
    ['impact NGA --transfer 0.5', { place: 'NGA', transfer: 0.5 }],
    ['backtest', {}],
  ])('%s', (line, options) => {
    const [name] = words(line);
    expect(commandJson(...words(line))).toEqual(povcast[name](options));
    const { stdout } = command(...words(line));
    expect(stdout).toContain(povcast.info.release);
    expect(stdout).not.toMatch(/NaN|undefined|null/);
  });
});

test('CSV has every figure at full precision, and the release', () => {
  const { data } = Papa.parse(command('nowcast', 'CIV', '--csv').stdout, {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  const { rows, release } = povcast.nowcast({ places: 'CIV' });
  expect(data).toEqual([{ ...rows[0], release }]);
});

describe('bad input exits with 2 and one message', () => {
  test.each([
    ['nowcast Atlantis', /Atlantis.*Nigeria or NGA/],
    ['nowcast --line abc', /abc/],
    ['nowcast --line -3', /-3/],
    ['nowcast --year 2051', /2051.*1981 to 2050/],
    ['nowcast --year 2020 --year 2021', /twice/],
    ['nowcast --growth 2', /200%/],
    ['nowcast --curve wavy', /wavy.*convex or linear/],
    ['nowcast --colour', /--colour/],
    ['nowcast --release pip1999', /pip1999/],
    ['nowcast --data nowhere', /nowhere/],
    ['solve NGA', /--target/],
  ])('%s', (line, message) => {
    const { status, stdout, stderr } = command(...words(line));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  test('a damaged data file is named', () => {
    const data = scratchFolder();
    cpSync(join(root, 'public/data'), data, { recursive: true });
    writeFileSync(join(data, povcast.info.release, 'past/N.json'), '{"format": 1, "rel');
    const { status, stderr } = command('surveys', 'NGA', '--data', data);
    expect(status).toBe(2);
    expect(stderr).toContain('N.json');
  });
});
