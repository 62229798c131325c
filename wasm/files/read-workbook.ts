import readExcelFile from 'read-excel-file/universal';
import { InputError } from '../errors.js';
import { gridOf, headerPosition, type Grid } from './grid.js';

export interface Worksheet {
  name: string;
  rows: string[][];
}

const mostBytes = 50e6;

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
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

/** The first sheet that holds a table, which is where KoboToolbox and ODK put the households. */
export async function workbookGrid(bytes: Uint8Array, file: string): Promise<Grid> {
  for (const { rows } of await readWorkbook(bytes, file)) {
    const top = rows.slice(0, 300);
    const position = headerPosition(top);
    if (position < 0 || position === rows.length - 1) continue;
    return gridOf(file, top, position, (visit) => {
      rows.forEach((cells, index) => visit(cells, index + 1));
    });
  }
  throw new InputError(file, `${file} has no sheet with a header row and rows below it.`);
}
