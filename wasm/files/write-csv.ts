import Papa from 'papaparse';

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function toCsv(rows: object[]): string {
  return `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
}
