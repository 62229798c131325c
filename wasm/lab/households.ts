import { InputError, quoted } from '../errors.js';
import type { DataFile } from '../files/data-file.js';
import { readLine } from '../files/poverty-lines.js';
import { usualColumn } from '../files/roles.js';
import type { Column, Table } from '../table.js';
import type { HouseholdColumns, LabLine } from './types.js';

export interface LineRequest {
  id: string;
  kind: string;
}

export interface Households {
  /** What the core calls "households" and "lines". */
  households: Table;
  lines: Table;
  lineRequests: LineRequest[];
  /** The headings that have a part to play, and so are not predictors. */
  used: string[];
  cluster: string | null;
}

/** Weights and sizes may be blank or zero, which drops the row, but never negative. */
function counts(file: DataFile, name: string): Float64Array {
  const parse = file.numberParser(name);
  return file.values(name, (text) => {
    const value = parse(text);
    return typeof value === 'number' && value < 0 ? 'is below zero' : value;
  });
}

/** Without `welfare`, every household's is blank. */
export function readHouseholds(
  options: Omit<HouseholdColumns, 'welfare'> & { welfare?: string },
  givenLines: LabLine[],
): Households {
  const { file, welfare, weight, size } = options;
  const {
    cluster = usualColumn(file.header, 'cluster'),
    stratum = usualColumn(file.header, 'stratum'),
  } = options;
  const named = [welfare, weight, cluster, stratum].flatMap((name) =>
    name ? file.heading(name) : [],
  );
  file.columns(size ? [...named, size] : named);
  const columns: Column[] = [];
  const add = (name: string, cells: Float64Array): number =>
    columns.push({ name, kind: 'number', cells });
  add(
    'welfare',
    welfare ? file.answers(welfare).cells : new Float64Array(file.rowCount()).fill(NaN),
  );
  if (weight) add('weight', counts(file, weight));
  if (size) add('size', counts(file, size));
  if (cluster) add('cluster', file.texts(cluster).cells);
  if (stratum) add('stratum', file.texts(stratum).cells);

  const lines = givenLines.map((line) => readLine(file, line));
  const odd = lines.find(({ request }) => !/^(amount|percentile|column)$/.test(request.kind));
  if (odd) {
    throw new InputError(
      'line',
      `The line cannot be ${quoted(odd.request.id)} here. Give an amount, a percentile or a column.`,
    );
  }
  return {
    households: { name: 'households', columns },
    lines: { name: 'lines', columns: lines.flatMap(({ column }) => column ?? []) },
    lineRequests: lines.map(({ request }) => request),
    used: [...named, ...lines.flatMap(({ source }) => source ?? [])],
    cluster: cluster ? file.heading(cluster) : null,
  };
}

export function requireWelfare({ welfare }: { welfare?: string }): void {
  if (!welfare) throw new InputError('welfare', 'Choose the column of income or spending.');
}
