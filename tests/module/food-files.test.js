import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { districtFile, hapiFile, longFile, periods, wideFile } from './food-files.js';
import { command, commandJson, hasSources, scratchFolder, sources } from './support.js';

const povcast = await load();
const read = (text) => povcast.readFoodFile(Buffer.from(text), 'mine.csv');
const startOf = (text, places = 'SOM') =>
  povcast.foodCountries({ file: read(text), places }).rows[0];
const long = longFile();
const dayFirst = long.replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3/$2/$1');

test.each(
  Object.entries({
    long,
    wide: wideFile(),
    HAPI: hapiFile(),
    'CRLF, with a row of tags': long
      .replace('\n', '\n#date,#country,,,,,#affected\n')
      .replaceAll('\n', '\r\n'),
    'semicolons, under a title': `IPC\n\n${long.replaceAll(',', ';')}`,
    'lower case': long.toLowerCase(),
    'thousands separators': long.replace(/,(\d+)000000$/gm, ',"$1,000,000"'),
    'day first': dayFirst,
    'a date as a count of days': long.replaceAll('Nov 2026', '46327'),
    'month first': long
      .replace(/(\d{4})-(\d\d)-(\d\d)/g, '$2/$3/$1')
      .replaceAll('Nov 2026', 'Nov-26'),
  }),
)('an IPC file gives its round and its projection: %s', (_, text) => {
  expect(startOf(text)).toMatchObject({
    start: '2026-11',
    origin: 'file',
    population: 1e7,
    phase1: 0.4,
    phase3plus: 0.3,
  });
  expect(povcast.foodHistory({ file: read(text), places: 'SOM' }).projections).toMatchObject([
    { from: '2027-01', to: '2027-04', phase3plus: 0.6 },
  ]);
});

test("a file's rounds follow the release's, and leave other countries alone", () => {
  const months = (file) =>
    povcast.foodHistory({ file, places: 'SOM' }).rows.map((row) => row.month);
  expect(months(read(long))).toEqual([...months(), '2026-11']);
  expect(startOf(long, 'KEN').origin).toBe('release');
});

test('an older file leaves the later rounds standing', () => {
  expect(startOf(long.replaceAll('Nov 2026', 'Nov 2023'))).toMatchObject({
    origin: 'release',
    start: '2026-08',
  });
});

test('districts count a phase worse under assistance, and not at all without a phase', () => {
  expect(startOf(districtFile)).toMatchObject({
    population: 1000,
    phase1: 0.5,
    phase2: 0.3,
    phase3plus: 0.2,
  });
});

test('an all-zero round beside a good one is left out by name', () => {
  const empty = { ...periods[0], analysis: 'Dec 2026', people: [0, 0, 0, 0, 0] };
  const reply = povcast.foodCountries({ file: read(longFile([...periods, empty])), places: 'SOM' });
  expect(reply.rows[0].start).toBe('2026-11');
  expect(reply.skipped).toMatchObject([{ code: 'SOM', month: '2026-12' }]);
});

test.each([
  [districtFile.replace(',4,0', ',99,0'), /Row 5: phase 99 is an unclassified code/],
  [long.replace(',5,0', ',99,0'), /row 8: phase "99" is an unclassified code/],
  [longFile([{ ...periods[0], people: [0, 0, 0, 0, 0] }]), /SOM 2026-11, every phase is zero/],
  [long.replace(',1,4000000', ',1,-4'), /-4 cannot be a number of people/],
  [long.replace(',2,3000000', ',2,'), /missing for phase2/],
  [long.replace(',2,3000000', ',2,many'), /row 5, column "Number": "many"/],
  [long.replace(',2,3000000', ',2,300000'), /SOM 2026-11, the phases sum to 73%/],
  [longFile([{ ...periods[0], from: '01/11/2026', to: '02/12/2026' }]), /either way round/],
  [longFile([periods[1]]), /no current round/],
  [long.replaceAll('Nov 2026', 'Nov 2062'), /2062-11, which is in the future/],
  [long.replaceAll('SOM', 'Somalia'), /three-letter code/],
  ['a,b\n1,2\n', /not a file that Povcast knows/],
])('a faulty file gets a message, case %#', (text, message) => {
  expect(() => startOf(text)).toThrow(message);
});

test('the two series are never joined', () => {
  expect(() => povcast.food({ file: read(long), series: 'fewsnet' })).toThrow(/cannot be joined/);
});

test('the command reads a file, and names one that is not there', () => {
  const path = join(scratchFolder(), 'ipc.csv');
  expect(command('food', '--file', path)).toMatchObject({ status: 2, stdout: '' });
  writeFileSync(path, long);
  expect(commandJson('food', 'SOM', '--file', path).rows[0].month).toBe('2026-12');
});

describe.skipIf(!hasSources)("HDX's own samples", () => {
  // The release has later rounds for Afghanistan, so the samples get codes that it lacks.
  const sample = (name) =>
    gunzipSync(readFileSync(join(sources, `food/ipc/sample_${name}.csv.gz`)))
      .toString()
      .replaceAll('AFG', 'XAF')
      .replaceAll('AGO', 'XAG');

  test('agree with each other, and with their own totals', () => {
    const [inLong, inWide] = ['long', 'wide'].map(
      (layout) =>
        povcast.foodCountries({ file: read(sample(`ipc_global_national_${layout}`)) }).rows,
    );
    expect(inWide).toEqual(inLong);
    expect(inLong.find(({ code }) => code === 'XAF').people).toBeCloseTo(17_213_584, 0);
    expect(startOf(sample('hdx_hapi_food_security'), 'XAG').people).toBeCloseTo(1_315_532, -1);
  });
});
