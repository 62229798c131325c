import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';

/** Uniform numbers between 0 and 1, the same for each seed. */
export function uniforms(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  };
}

/** 600 weighted households in 60 clusters, whose log income is linear in the other columns. */
export function smallSurvey() {
  const uniform = uniforms(7);
  return Array.from({ length: 600 }, (_, row) => {
    const age = 20 + Math.floor(60 * uniform());
    const members = 1 + Math.floor(8 * uniform());
    const land = Math.round(100 * (members + 5 * uniform())) / 100;
    const roof = ['tin', 'tin', 'tile', 'straw'][Math.floor(4 * uniform())];
    const effect = { tin: 0, tile: 0.5, straw: -0.4 }[roof];
    const noise = uniform() + uniform() + uniform() - 1.5;
    const income = Math.round(Math.exp(7 + 0.01 * age - 0.15 * members + effect + noise));
    const [cluster, zone] = [Math.floor(row / 10), row < 200 ? 'north' : 'south'];
    const weight = 1 + Math.floor(4 * uniform());
    return { cluster, zone, weight, age, members, land, roof, income };
  });
}

export function fileOf(povcast, rows, name = 'survey.csv') {
  return povcast.readFile(new TextEncoder().encode(Papa.unparse(rows)), name);
}

const households = resolve(import.meta.dirname, '../../../shared/data/households');

export const realSurveys = {
  mexico: resolve(households, 'mexico/mexico_enigh_2010.csv.gz'),
  paraguay: resolve(households, 'paraguay/paraguay_ephc_2022_2024.csv.gz'),
};

/** Mexico, or one year of Paraguay. Undefined where the sources are absent. */
export function realSurvey(povcast, name, year = 2024) {
  if (!existsSync(households)) return undefined;
  const lines = gunzipSync(readFileSync(realSurveys[name])).toString().split('\n');
  const isWanted = (line, row) =>
    name === 'mexico' || row === 0 || line.split(',', 2)[1] === `${year}`;
  return povcast.readFile(
    new TextEncoder().encode(lines.filter(isWanted).join('\n')),
    `${name}.csv`,
  );
}

/** Each household's chance of not answering. About half do not, either way. */
export const nonResponse = {
  'at random': () => 0.5,
  'by size': (size) => (size < 4 ? 0.8 : 0.25),
};

/** What `impute` says at the 25% line with incomes blanked, beside the truth. */
export function imputeBlanked(povcast, file, pattern, seed) {
  const options = { file, welfare: 'income_per_person', weight: 'weight' };
  const { line, rows } = povcast.profile({ ...options, line: '25%' });
  const sizes = file.numbers('household_size').cells;
  const uniform = uniforms(seed);
  const income = file.numbers(options.welfare);
  const cells = income.cells.map((amount, row) =>
    uniform() < nonResponse[pattern](sizes[row]) ? NaN : amount,
  );
  // Swapping the one column saves reading the file again for each seed.
  const read = file.numbers.bind(file);
  file.numbers = (name) => (name === options.welfare ? { ...income, cells } : read(name));
  try {
    return { ...povcast.impute({ ...options, line, seed }), truth: rows[0].rate };
  } finally {
    delete file.numbers;
  }
}
