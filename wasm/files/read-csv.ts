import Papa from 'papaparse';
import { InputError, quoted } from '../errors.js';
import {
  folded,
  gridOf,
  headerPosition,
  mostRowsAboveHeader,
  type Grid,
  type Scan,
} from './grid.js';

/** The cells below a header, with empty rows left out. */
export interface Sheet {
  file: string;
  header: string[];
  rows: string[][];
  /** Each row's number in the file, as a spreadsheet would show it. */
  rowNumbers: number[];
}

/** The top of the file as one separator would split it. */
interface Reading {
  separator: string;
  top: string[][];
  /** The header's, or -1. */
  position: number;
}

const separators = [',', ';', '\t', '|'];
const sampledRows = 300;
const sampledCharacters = 2 ** 20;
const chunkSize = 2 ** 18;
const remedy = 'Save it as UTF-8 CSV with a header row.';

function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(file, `${file} is not UTF-8 text. ${remedy}`);
  }
}

/** A carriage return before a line feed stays on the last cell, and goes when that is trimmed. */
function newlineOf(text: string): '\n' | '\r' {
  return text.includes('\n') ? '\n' : '\r';
}

function readingsOf(text: string, findHeader: (top: string[][]) => number): Reading[] {
  return separators.map((separator) => {
    const { data: top } = Papa.parse<string[]>(text.slice(0, sampledCharacters), {
      delimiter: separator,
      newline: newlineOf(text),
      preview: sampledRows,
    });
    return { separator, top, position: findHeader(top) };
  });
}

function gridFrom(text: string, file: string, { separator, top, position }: Reading): Grid {
  const scan: Scan = (visit, onProgress) => {
    let row = 0;
    const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>): void => {
      // A row cut short by the end of a chunk can look faulty. The next chunk has it whole.
      const fault = errors.find((error) => (error.row ?? 0) < data.length);
      if (fault) {
        const place = `${file}, row ${row + (fault.row ?? 0) + 1}`;
        throw new InputError(file, `${place}: a quotation mark is out of place.`);
      }
      for (const cells of data) visit(cells, ++row);
      onProgress?.(meta.cursor / text.length);
    };
    // Papa reads a string in chunks as it does a file, though its types allow only the file.
    const config = { delimiter: separator, newline: newlineOf(text), chunkSize, chunk };
    Papa.parse<string[]>(text, config as Papa.ParseConfig<string[]>);
  };
  return gridOf(file, top, position, scan, separator);
}

/** Takes the separator that gives many rows the header's width, and after that a wide header. */
export function csvGrid(bytes: Uint8Array, file: string): Grid {
  const text = decode(bytes, file);
  const merit = ({ top, position }: Reading): number => {
    const width = top[position]?.length ?? 0;
    return width * top.filter((cells) => cells.length === width).length ** 2;
  };
  const [best] = readingsOf(text, headerPosition).sort((a, b) => merit(b) - merit(a));
  if (!best || best.position < 0) {
    throw new InputError(file, `${file} holds no table of two or more columns. ${remedy}`);
  }
  return gridFrom(text, file, best);
}

/** Finds the separator and the header by looking for the required columns, in any letter case. */
export function readCsv(bytes: Uint8Array, file: string, required: string[]): Sheet {
  const text = decode(bytes, file);
  let fewestAbsent = required;
  const isHeader = (cells: string[]): boolean => {
    const headings = new Set(cells.map(folded));
    const absent = required.filter((name) => !headings.has(folded(name)));
    if (absent.length < fewestAbsent.length) fewestAbsent = absent;
    return absent.length === 0;
  };
  const reading = readingsOf(text, (top) =>
    top.slice(0, mostRowsAboveHeader).findIndex(isHeader),
  ).find(({ position }) => position >= 0);
  if (!reading) {
    const absent = fewestAbsent.map(quoted).join(', ');
    throw new InputError(file, `${file} needs the columns ${absent}. ${remedy}`);
  }
  const { header, scan } = gridFrom(text, file, reading);
  const sheet: Sheet = {
    file,
    header: header.map((name) => name.trim()),
    rows: [],
    rowNumbers: [],
  };
  scan((cells, row) => {
    sheet.rows.push(cells);
    sheet.rowNumbers.push(row);
  });
  return sheet;
}

/** The position of a heading in any letter case, or -1. Throws if two columns have it. */
export function positionOf(header: string[], file: string, column: string): number {
  const keys = header.map(folded);
  const index = keys.indexOf(folded(column));
  if (index !== keys.lastIndexOf(folded(column))) {
    throw new InputError(file, `${file} has two columns called ${quoted(column)}. Remove one.`);
  }
  return index;
}

export function textsOf(sheet: Sheet, column: string): string[] {
  const index = positionOf(sheet.header, sheet.file, column);
  return sheet.rows.map((row) => row[index]?.trim() ?? '');
}
