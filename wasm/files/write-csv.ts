import Papa from 'papaparse';

/** Text that a spreadsheet would run as a formula, which a signed number is not. */
const formula = /^(?![+-]\d[\d.,]*(e[+-]?\d+)?$)[=+\-@\t\r]/i;

/**
 * Rows are objects, whose keys make a header, or lists of cells. Text that a spreadsheet would run
 * as a formula gets an apostrophe before it.
 */
export function toCsv(rows: object[], separator = ','): string {
  return `${Papa.unparse(rows, { escapeFormulae: formula, newline: '\n', delimiter: separator })}\n`;
}
