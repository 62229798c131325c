import readExcelFile from 'read-excel-file/universal';
import { InputError } from '../errors.js';
import { gridOf, headerPosition, type Grid } from './grid.js';

export interface Worksheet {
  name: string;
  rows: string[][];
}

const mostBytes = 50e6;

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    // A workbook's times have no zone, and its fractions of a day fall just short of the second.
    const toSecond = new Date(Math.round(cell.getTime() / 1000) * 1000);
    return toSecond.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
  }
  return typeof cell === 'object' ? '' : (cell as string | number | boolean).toString();
}

export async function readWorkbook(bytes: Uint8Array, file: string): Promise<Worksheet[]> {
  if (bytes.length > mostBytes) {
    throw new InputError(file, `${file} is over 50 MB, the limit for a workbook. Save it as CSV.`);
  }
  try {
    const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map(textOf)),
    }));
  } catch {
    throw new InputError(
      file,
      `${file} is damaged, has a password, or is not an .xlsx workbook. Save it again as .xlsx.`,
    );
  }
}

/** The sheet with the widest table, since notes and rosters have fewer columns than households. */
export async function workbookGrid(bytes: Uint8Array, file: string): Promise<Grid> {
  const grids = (await readWorkbook(bytes, file)).flatMap(({ rows }) => {
    const top = rows.slice(0, 300);
    const position = headerPosition(top);
    if (position < 0 || position === rows.length - 1) return [];
    return gridOf(file, top, position, (visit) => {
      rows.forEach((cells, index) => visit(cells, index + 1));
    });
  });
  const [widest] = grids.sort((one, other) => other.header.length - one.header.length);
  if (widest) return widest;
  throw new InputError(file, `${file} has no sheet with a header row and rows below it.`);
}
