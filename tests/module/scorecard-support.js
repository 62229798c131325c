import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { load } from '../../lib/node.js';
import { root, sources } from './support.js';

export const povcast = await load();

export const bangladesh = JSON.parse(
  readFileSync(join(root, 'public/cards/bangladesh-2005.json'), 'utf8'),
);

export const bytesOf = (text) => new TextEncoder().encode(text);
export const fileOf = (text, name = 'test.csv') => povcast.readFile(bytesOf(text), name);
export const tableOf = (rows) => fileOf(Papa.unparse(rows));

export const sourcePath = (name) => join(sources, 'households', name);
export const sourceFile = (name) => povcast.readFile(readFileSync(sourcePath(name)), name);

/** A survey's rows, with every cell as the text that the file has. */
export function surveyRows(name) {
  const text = gunzipSync(readFileSync(sourcePath(name))).toString();
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

/** Answers to the Bangladesh card, by the score that they add up to. */
export const letters = {
  0: 'AAAAAAAAAA',
  20: 'BAAAAABBAA',
  25: 'BAAAAABBBA',
  30: 'BBAAAABBAA',
  35: 'BBAAAABBBA',
  40: 'CBAABAABBB',
  45: 'CBBABAABBB',
  100: 'EBBCCCCBBB',
};

export function answering(score, others = {}) {
  const answers = [...letters[score]].map((letter, index) => [`q${index + 1}`, letter]);
  return { ...others, ...Object.fromEntries(answers) };
}
