import { InputError } from '../errors.js';
import { readCsv } from '../files/read-csv.js';
import { rowCount } from '../table.js';
import { rowsWhere } from './columns.js';
import { layouts } from './layouts.js';
import type { FoodFile } from './types.js';

const mostMegabytes = 200;

export function checkFileSize(bytes: number, name: string): void {
  if (bytes > mostMegabytes * 1e6)
    throw new InputError('file', `${name} is over the limit of ${mostMegabytes} MB.`);
}

export function readFoodFile(bytes: Uint8Array, name: string): FoodFile {
  checkFileSize(bytes.length, name);
  const opening = new TextDecoder().decode(bytes.subarray(0, 20_000)).toLowerCase();
  const layout = layouts.find(({ required: [own = ''] }) => opening.includes(own.toLowerCase()));
  if (!layout) {
    throw new InputError(
      'file',
      `${name} is not a file that Povcast knows. Give one of HDX's national IPC files (long, wide or HAPI), or FEWS NET districts with the columns iso3, month, pop and fews_ipc, as UTF-8 CSV.`,
    );
  }
  const sheet = readCsv(bytes, name, layout.required);
  const isTagRow = (index: number): boolean =>
    sheet.rows[index]?.every((cell) => /^\s*(#|$)/.test(cell)) ?? false;
  const table = layout.read(rowsWhere(sheet, (index) => !isTagRow(index)));
  if (rowCount(table) === 0) throw new InputError('file', `${name} has no national figures.`);
  return { name, series: layout.series, table };
}
