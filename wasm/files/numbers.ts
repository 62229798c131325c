import { InputError, quoted } from '../errors.js';
import { shiftDecimal } from '../values.js';
import { textsOf, type Sheet } from './read-csv.js';

type Mark = '.' | ',';

const blank = /^(|na|n\/a|nan|null|#n\/a|\.{1,2}|-{1,2})$/i;

const spellings: Record<Mark, RegExp> = {
  '.': /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
};

function digitsOf(text: string): string {
  return text.replace(/[\s'’]|%$/g, '').replace('−', '-');
}

/** The decimal mark of the first cell that can be read only one way. "1,234" is not such a cell. */
function decimalMark(sheet: Sheet): Mark | undefined {
  for (const row of sheet.rows) {
    for (const digits of row.map(digitsOf)) {
      const withPoint = spellings['.'].test(digits);
      if (withPoint !== spellings[','].test(digits)) return withPoint ? '.' : ',';
    }
  }
  return undefined;
}

/** Gives a function that reads one of the sheet's columns as numbers, with NaN for blanks. */
export function numberReader(sheet: Sheet): (column: string) => number[] {
  const mark = decimalMark(sheet);
  return (column) =>
    textsOf(sheet, column).map((text, index) => {
      if (blank.test(text)) return NaN;
      const refuse = (problem: string): never => {
        const place = `${sheet.file}, row ${String(sheet.rowNumbers[index])}, column ${quoted(column)}`;
        throw new InputError(sheet.file, `${place}: ${quoted(text)} ${problem}.`);
      };
      const digits = digitsOf(text);
      if (!mark && digits.includes(','))
        refuse('could have a decimal comma or a thousands separator');
      if (!spellings[mark ?? '.'].test(digits))
        refuse(`is not a number with the file's decimal mark, "${mark ?? '.'}"`);
      const value = Number(
        mark === ',' ? digits.replaceAll('.', '').replace(',', '.') : digits.replaceAll(',', ''),
      );
      return text.endsWith('%') ? shiftDecimal(value, -2) : value;
    });
}
