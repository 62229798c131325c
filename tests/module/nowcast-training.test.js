import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { load } from '../../lib/node.js';
import { binnedSurveys } from './binned-surveys.js';
import { command, hasSources, mean, root, scratchFolder, sourceRows, sources } from './support.js';

const surveyTable = 'poverty/pip_2026_03/pip_survey';

/** Trains on the usual sources, with another table of surveys. */
function trainOn(surveys) {
  const folder = scratchFolder();
  cpSync(join(sources, 'poverty'), join(folder, 'poverty'), { recursive: true });
  writeFileSync(join(folder, `${surveyTable}.csv`), Papa.unparse(surveys));
  const out = join(folder, 'out');
  return { out, ...command('train', '--sources', join(folder, 'poverty'), '--out', out) };
}

test('train names the table that a folder lacks', () => {
  const { status, stderr } = command('train', '--sources', root, '--out', scratchFolder());
  expect(status).toBe(2);
  expect(stderr).toContain('pip_2026_03');
});

describe.skipIf(!hasSources)('train', () => {
  test('writes the shipped release, byte for byte', () => {
    const out = scratchFolder();
    expect(command('train', '--sources', sources, '--out', out).status).toBe(0);
    const files = readdirSync(out, { recursive: true }).filter((name) =>
      statSync(join(out, name)).isFile(),
    );
    const differs = (name) =>
      !readFileSync(join(out, name)).equals(readFileSync(join(root, 'public/data', name)));
    expect(files.length).toBeGreaterThan(2);
    expect(files.filter(differs)).toEqual([]);
  });

  test('names the row and column of an impossible figure, and writes nothing', () => {
    const surveys = sourceRows(surveyTable);
    surveys[0].headcount = 40;
    const { out, status, stderr } = trainOn(surveys);
    expect(status).toBe(2);
    expect(stderr).toContain('headcount in data row 1 of pip_survey');
    expect(() => readdirSync(out)).toThrow();
  });

  test('fits curves that give the rates at percentiles it has not seen', async ({ annotate }) => {
    const binned = binnedSurveys();
    const { out, stderr } = trainOn([...sourceRows(surveyTable), ...binned.flatMap((b) => b.rows)]);
    expect(stderr).toBe('');
    const povcast = await load({ data: out });
    const errors = binned.map(({ rows: [{ country_code, year }], percentiles }) => {
      const fitted = povcast
        .surveys({ place: country_code, line: percentiles.map(({ line }) => line) })
        .rows.filter((row) => row.year === year);
      return mean(percentiles.map(({ rate }, index) => Math.abs(fitted[index].rate - rate)));
    });
    await annotate(`${(100 * mean(errors)).toFixed(3)} points, over ${errors.length} surveys`);
    expect(errors.length).toBeGreaterThan(900);
    expect(mean(errors)).toBeLessThanOrEqual(0.0015);
  });
});
