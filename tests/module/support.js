import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { onTestFinished } from 'vitest';

export const root = resolve(import.meta.dirname, '../..');
export const sources = resolve(root, '../shared/data');
export const hasSources = existsSync(sources);

/** The rows of one of the publishers' tables, such as poverty/pip_2026_03/pip_survey. */
export function sourceRows(name) {
  const text = gunzipSync(readFileSync(join(sources, `${name}.csv.gz`))).toString();
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** Runs the command line. */
export function command(...args) {
  return spawnSync(process.execPath, [join(root, 'lib/cli.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

export function commandJson(...args) {
  const { status, stdout, stderr } = command(...args, '--json');
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'povcast-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
