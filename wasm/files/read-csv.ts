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

type Newline = '\n' | '\r';

/** The top of the file as one separator would split it. */
interface Reading {
  separator: string;
  newline: Newline;
  top: string[][];
  /** The header's, or -1. */
  position: number;
}

const separators = [',', ';', '\t', '|'];
const sampledRows = 300;
const sampledBytes = 2 ** 20;
const pieceBytes = 2 ** 16;
const longestRow = 2 ** 22;
const remedy = 'Save it as UTF-8 CSV with a header row.';

function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(file, `${file} is not UTF-8 text. ${remedy}`);
  }
}

/** A carriage return before a line feed stays on the last cell, and goes when that is trimmed. */
function newlineOf(bytes: Uint8Array): Newline {
  return bytes.includes(10) ? '\n' : '\r';
}

/** Where the line that holds `position` ends, which is never inside a character. */
function lineEnd(bytes: Uint8Array, newline: Newline, position: number): number {
  return bytes.indexOf(newline.charCodeAt(0), position) + 1 || bytes.length;
}

function readingsOf(
  bytes: Uint8Array,
  file: string,
  findHeader: (top: string[][]) => number,
): Reading[] {
  const newline = newlineOf(bytes);
  const text = decode(bytes.subarray(0, lineEnd(bytes, newline, sampledBytes)), file);
  return separators.map((delimiter) => {
    const { data: top } = Papa.parse<string[]>(text, { delimiter, newline, preview: sampledRows });
    return { separator: delimiter, newline, top, position: findHeader(top) };
  });
}

/** Parses a piece at a time, so that a large file is never in memory as text too. */
function gridFrom(bytes: Uint8Array, file: string, reading: Reading): Grid {
  const { separator, newline, top, position } = reading;
  const scan: Scan = (visit, onProgress) => {
    const parser = new Papa.Parser({ delimiter: separator, newline });
    let row = 0;
    let unfinished = '';
    for (let start = 0, end; start < bytes.length; start = end) {
      end = lineEnd(bytes, newline, start + pieceBytes);
      const text = unfinished + decode(bytes.subarray(start, end), file);
      const parsed = parser.parse(text, 0, end < bytes.length) as Papa.ParseResult<string[]>;
      unfinished = text.slice(parsed.meta.cursor);
      // A row cut short by the end of a piece can look faulty. The next piece has it whole.
      const fault = parsed.errors.find((error) => (error.row ?? 0) < parsed.data.length);
      if (fault ?? (end < bytes.length && unfinished.length > longestRow)) {
        const place = `${file}, row ${row + (fault?.row ?? parsed.data.length) + 1}`;
        throw new InputError(file, `${place}: a quotation mark is out of place.`);
      }
      for (const cells of parsed.data) visit(cells, ++row);
      onProgress?.(end / bytes.length);
    }
  };
  return gridOf(file, top, position, scan, separator);
}

/** Takes the separator that gives many rows the header's width, and after that a wide header. */
export function csvGrid(bytes: Uint8Array, file: string): Grid {
  const merit = ({ top, position }: Reading): number => {
    const width = top[position]?.length ?? 0;
    return width * top.filter((cells) => cells.length === width).length ** 2;
  };
  const [best] = readingsOf(bytes, file, headerPosition).sort((a, b) => merit(b) - merit(a));
  if (!best || best.position < 0) {
    throw new InputError(file, `${file} holds no table of two or more columns. ${remedy}`);
  }
  return gridFrom(bytes, file, best);
}

/** Finds the separator and the header by looking for the required columns, in any letter case. */
export function readCsv(bytes: Uint8Array, file: string, required: string[]): Sheet {
  let fewestAbsent = required;
  const isHeader = (cells: string[]): boolean => {
    const headings = new Set(cells.map(folded));
    const absent = required.filter((name) => !headings.has(folded(name)));
    if (absent.length < fewestAbsent.length) fewestAbsent = absent;
    return absent.length === 0;
  };
  const reading = readingsOf(bytes, file, (top) =>
    top.slice(0, mostRowsAboveHeader).findIndex(isHeader),
  ).find(({ position }) => position >= 0);
  if (!reading) {
    const absent = fewestAbsent.map(quoted).join(', ');
    throw new InputError(file, `${file} needs the columns ${absent}. ${remedy}`);
  }
  const { header, scan } = gridFrom(bytes, file, reading);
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
