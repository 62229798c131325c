import { InputError, messageOf } from '../errors.js';
import { numberReader } from '../files/numbers.js';
import { textsOf, type Sheet } from '../files/read-csv.js';
import { dateOrder, parseMonth } from './months.js';

/** A sheet's columns by kind. A column that the sheet lacks reads as empty. */
export interface Columns {
  rowNumbers: number[];
  texts: (column: string) => string[];
  codes: (column: string) => string[];
  numbers: (column: string) => number[];
  months: (column: string) => string[];
  refuse: (index: number, problem: string) => never;
}

export function rowsWhere(sheet: Sheet, isKept: (index: number) => boolean): Sheet {
  return {
    ...sheet,
    rows: sheet.rows.filter((_, index) => isKept(index)),
    rowNumbers: sheet.rowNumbers.filter((_, index) => isKept(index)),
  };
}

export function columnsOf(sheet: Sheet): Columns {
  const texts = (column: string): string[] => textsOf(sheet, column);
  const refuse = (index: number, problem: string): never => {
    throw new InputError('file', `${sheet.file}, row ${sheet.rowNumbers[index] ?? 0}: ${problem}`);
  };
  const order = dateOrder(sheet.rows.flat());
  const monthIn = (text: string, index: number): string => {
    try {
      return text && parseMonth('date', text, order);
    } catch (error) {
      return refuse(index, messageOf(error));
    }
  };
  return {
    rowNumbers: sheet.rowNumbers,
    texts,
    codes: (column) => texts(column).map((text) => text.toUpperCase()),
    numbers: numberReader(sheet),
    months: (column) => texts(column).map(monthIn),
    refuse,
  };
}
