import { InputError } from '../errors.js';
import type { Column, Table } from '../table.js';
import type { FoodSeries } from './types.js';

export const foodSeries = ['ipc', 'fewsnet'] as const satisfies FoodSeries[];

const format = 1;

interface Stored {
  format: number;
  release: string;
  tables: { name: string; columns: (Omit<Column, 'cells'> & { cells: (number | null)[] })[] }[];
}

/** From a release's folder. */
export function seriesFile(series: string): string {
  return `food/${series}.json`;
}

/** Six figures are more than the sources hold, and keep the file small. */
export function storedText(release: string, tables: Table[]): string {
  const rounded = (cell: number): number =>
    Math.abs(cell) >= 1e5 ? Math.round(cell) : Number(cell.toPrecision(6));
  return JSON.stringify({ format, release, tables }, (_, value: unknown) =>
    value instanceof Float64Array ? Array.from(value, rounded) : value,
  );
}

export function parseStored(text: string): { release: string; tables: Table[] } {
  const stored = JSON.parse(text) as Stored;
  if (stored.format !== format) {
    throw new InputError('data', `Its format, ${stored.format}, needs another version of Povcast.`);
  }
  const tables = stored.tables.map(({ name, columns }) => {
    if (new Set(columns.map(({ cells }) => cells.length)).size > 1)
      throw new InputError('data', `The columns of its table ${name} differ in length.`);
    return {
      name,
      columns: columns.map((column) => ({
        ...column,
        cells: Float64Array.from(column.cells, (cell) => cell ?? NaN),
      })),
    };
  });
  return { release: stored.release, tables };
}
