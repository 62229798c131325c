import Papa from 'papaparse';
import { InputError, quoted } from '../errors.js';

/** The cells below a header, with empty rows left out. */
export interface Sheet {
  file: string;
  header: string[];
  rows: string[][];
  /** Each row's number in the file, as a spreadsheet would show it. */
  rowNumbers: number[];
}

const separators = [',', ';', '\t', '|'];
const mostRowsAboveHeader = 30;

function headingKey(heading: string): string {
  return heading.trim().toLowerCase();
}

function findHeader(
  text: string,
  file: string,
  required: string[],
): { delimiter: string; index: number } {
  let fewestAbsent = required;
  for (const delimiter of separators) {
    const { data } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      preview: mostRowsAboveHeader,
    });
    for (const [index, row] of data.entries()) {
      const headings = new Set(row.map(headingKey));
      const absent = required.filter((name) => !headings.has(headingKey(name)));
      if (absent.length === 0) return { delimiter, index };
      if (absent.length < fewestAbsent.length) fewestAbsent = absent;
    }
  }
  throw new InputError(
    file,
    `${file} needs the columns ${fewestAbsent.map(quoted).join(', ')}. Save it as UTF-8 CSV with a header row.`,
  );
}

/** Finds the separator and the header by looking for the required columns, in any letter case. */
export function readCsv(bytes: Uint8Array, file: string, required: string[]): Sheet {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const { delimiter, index } = findHeader(text, file, required);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const [fault] = errors;
  if (fault) {
    throw new InputError(
      file,
      `${file}, row ${String((fault.row ?? 0) + 1)}: a quotation mark is out of place.`,
    );
  }
  const sheet: Sheet = { file, header: data[index] ?? [], rows: [], rowNumbers: [] };
  const width = sheet.header.length;
  data.forEach((row, position) => {
    if (position <= index || row.every((cell) => cell.trim() === '')) return;
    if (row.length > width && row.slice(width).some((cell) => cell.trim() !== '')) {
      throw new InputError(
        file,
        `${file}, row ${String(position + 1)} has more cells than the header. Put quotation marks round any cell that holds the separator.`,
      );
    }
    sheet.rows.push(row);
    sheet.rowNumbers.push(position + 1);
  });
  return sheet;
}

export function textsOf(sheet: Sheet, column: string): string[] {
  const keys = sheet.header.map(headingKey);
  const index = keys.indexOf(headingKey(column));
  if (index !== keys.lastIndexOf(headingKey(column))) {
    throw new InputError(
      sheet.file,
      `${sheet.file} has two columns called ${quoted(column)}. Remove one.`,
    );
  }
  return sheet.rows.map((row) => row[index]?.trim() ?? '');
}
