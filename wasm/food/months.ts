import { InputError, quoted } from '../errors.js';

const names = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const numeric = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b/;

/** Which part of a date such as 03/04/2023 is the month. */
export type DateOrder = 'dayFirst' | 'monthFirst' | undefined;

/** The order of the first date that can be read only one way. */
export function dateOrder(texts: string[]): DateOrder {
  for (const text of texts) {
    const [, first, second] = numeric.exec(text) ?? [];
    if (Number(first) > 12) return 'dayFirst';
    if (Number(second) > 12) return 'monthFirst';
  }
  return undefined;
}

function yearAndMonth(text: string, order: DateOrder): [year?: string, month?: string | number] {
  if (/^[3-6]\d{4}$/.test(text)) {
    // A spreadsheet counts days from the end of 1899.
    const date = new Date(Date.UTC(1899, 11, 30 + Number(text)));
    return [String(date.getUTCFullYear()), date.getUTCMonth() + 1];
  }
  const [, first, second, year] = numeric.exec(text) ?? [];
  if (year) return order || first === second ? [year, order === 'dayFirst' ? second : first] : [];
  const name = /[a-z]{3}/i.exec(text.replace(/T\d.*/, ''))?.[0].toLowerCase();
  if (name) return [/\d{4}|\d\d$/.exec(text)?.[0], names.indexOf(name) + 1];
  const yearFirst = /^(\d{4})(?:[-/.](\d\d?)(?!\d)|(\d\d)\d\d$)/.exec(text);
  if (yearFirst) return [yearFirst[1], yearFirst[2] ?? yearFirst[3]];
  const [, month, lastYear] = /^(\d\d?)[-/.](\d{4})$/.exec(text) ?? [];
  return [lastYear, month];
}

/** "2023-04" from a date as publishers, spreadsheets and people write it. */
export function parseMonth(field: string, text: string, order?: DateOrder): string {
  const [year, month] = yearAndMonth(text.trim(), order);
  if (year && Number(month) >= 1 && Number(month) <= 12)
    return `${year.padStart(4, '20')}-${String(Number(month)).padStart(2, '0')}`;
  const problem =
    numeric.test(text) && !order ? 'Its day and month could be either way round. ' : '';
  throw new InputError(
    field,
    `The ${field} cannot be ${quoted(text)}. ${problem}Give a month such as 2026-03 or Mar 2026.`,
  );
}

export function thisMonth(): string {
  const now = new Date();
  return `${now.getFullYear()}-${String(now.getMonth() + 1).padStart(2, '0')}`;
}
