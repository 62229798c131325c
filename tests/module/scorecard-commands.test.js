import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { answering } from './scorecard-support.js';
import { command, commandJson, scratchFolder } from './support.js';

function written(text) {
  const path = join(scratchFolder(), 'households.csv');
  writeFileSync(path, text);
  return path;
}

const households = Papa.unparse([
  answering(20, { size: 6 }),
  { ...answering(0, { size: 9 }), q4: '' },
  answering(30, { size: 5 }),
  answering(40, { size: 3 }),
]);

test('score gives each row, those set aside and the rates', () => {
  const path = written(households);
  expect(commandJson('score', path, '--card', 'bangladesh-2005', '--size', 'size')).toMatchObject({
    households: [{ row: 1, score: 20, likelihood: 0.731 }, { row: 3 }, { row: 4 }],
    skipped: [{ row: 2, reason: '"q4" is blank' }],
    rate: expect.closeTo(0.5, 4),
    personRate: expect.closeTo(0.5491, 4),
  });
  expect(command('score', path, '--line', '1.25').stdout).toContain('Poor households: 64.1%');
});

test('accuracy gives the first IRIS example', () => {
  expect(command('accuracy', '--counts', '40,20,80,60').stdout).toMatch(/BPAC\) +−33\.33/);
});

test('a built card serves score, target, change and export-card', () => {
  const path = written(command('demo-survey', '--households', '600').stdout);
  const card = `${path}.json`;
  const survey = [path, '--welfare', 'spending_per_person', '--line', '25%'];
  const built = commandJson('build-card', ...survey, '--questions', '4', '--out', card);
  expect(JSON.parse(readFileSync(card, 'utf8'))).toEqual(built.card);
  expect(commandJson('score', path, '--card', card).rate).toBeCloseTo(0.25, 1);
  expect(command('target', path, '--card', card).stdout).toContain('expected counts for 600');
  expect(commandJson('change', path, path, '--card', card).change).toBe(0);
  command('export-card', '--card', card, '--out', `${path}.html`);
  expect(readFileSync(`${path}.html`, 'utf8')).toContain(built.card.questions[3].text);
});

test('build-card never writes over the survey', () => {
  const text = command('demo-survey', '--households', '600').stdout;
  const path = written(text);
  const flags = ['--welfare', 'spending_per_person', '--line', '100', '--out', path];
  expect(command('build-card', path, ...flags).status).toBe(2);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test.for([
  ['score FILE --line national', /no line "national".*national-upper/],
  ['score FILE --weight wt', /no column "wt"/],
  ['score absent.csv', /absent.csv cannot be read/],
  ['accuracy --counts 1,2,3', /four counts/],
  ['build-card FILE --welfare size --line 25% --out x.json', /Only 4 households/],
])('%s fails with one message', ([line, message]) => {
  const path = written(households);
  const result = command(...line.split(' ').map((word) => (word === 'FILE' ? path : word)));
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
