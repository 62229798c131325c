import { InputError, quoted } from '../errors.js';
import { shiftDecimal } from '../values.js';
import { textsOf, type Sheet } from './read-csv.js';

export type Mark = '.' | ',';

const blank =
  /^(|na|n\/a|nan|null|#n\/a|\.[a-z.]?|-{1,2}|dk|don['’]t know|refused|missing|no answer|unknown)$/i;

const spellings: Record<Mark, RegExp> = {
  '.': /^[+-]?(\d+|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
};

function digitsOf(text: string): string {
  return text.replace(/[\s'’\p{Sc}]|%$/gu, '').replace('−', '-');
}

/** Empty, or one of the ways in which people and programs write that a value is missing. */
export function isBlank(text: string): boolean {
  return blank.test(text);
}

export function looksLikeNumber(text: string): boolean {
  const digits = digitsOf(text);
  return spellings['.'].test(digits) || spellings[','].test(digits);
}

/** The decimal mark of the first cell that can be read only one way. "1,234" is not such a cell. */
export function decimalMark(rows: string[][]): Mark | undefined {
  for (const row of rows) {
    for (const text of row) {
      const digits = digitsOf(text);
      const withPoint = spellings['.'].test(digits);
      if (withPoint !== spellings[','].test(digits)) return withPoint ? '.' : ',';
    }
  }
  return undefined;
}

/**
 * A cell's number, NaN if it is blank, or else what is wrong with it. With no `mark`, a cell is
 * refused if it holds one of the `doubtful` characters.
 */
export function readNumber(text: string, mark: Mark | undefined, doubtful = /,/): number | string {
  if (isBlank(text)) return NaN;
  const digits = digitsOf(text);
  if (!mark && doubtful.test(digits) && looksLikeNumber(text)) {
    const name = digits.includes(',') ? 'comma' : 'point';
    return `could have a decimal ${name} or a thousands separator`;
  }
  if (!looksLikeNumber(text)) return 'is not a number. Correct it, or empty the cell';
  const value = Number(
    mark === ',' ? digits.replaceAll('.', '').replace(',', '.') : digits.replaceAll(',', ''),
  );
  if (!spellings[mark ?? '.'].test(digits) || !Number.isFinite(value)) {
    return `is not a number with the file's decimal mark, "${mark ?? '.'}"`;
  }
  return text.endsWith('%') ? shiftDecimal(value, -2) : value;
}

export interface Place {
  file: string;
  row: number | undefined;
  column: string;
}

export function cellError({ file, row, column }: Place, text: string, problem: string): InputError {
  const place = `${file}, row ${String(row)}, column ${quoted(column)}`;
  return new InputError(file, `${place}: ${quoted(text)} ${problem}.`);
}

/** Gives a function that reads one of the sheet's columns as numbers, with NaN for blanks. */
export function numberReader(sheet: Sheet): (column: string) => number[] {
  const mark = decimalMark(sheet.rows);
  return (column) =>
    textsOf(sheet, column).map((text, index) => {
      const value = readNumber(text, mark);
      if (typeof value === 'number') return value;
      throw cellError({ file: sheet.file, row: sheet.rowNumbers[index], column }, text, value);
    });
}
