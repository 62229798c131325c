import { InputError, quoted } from './errors.js';

const decimal = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const mayBeThousands = /^[+-]?[1-9]\d{0,2},\d{3}$/;

function refuse(field: string, text: string, remedy: string): never {
  throw new InputError(field, `The ${field} cannot be ${quoted(text)}. ${remedy}.`);
}

function read(field: string, text: string, digits: string, example: string): number {
  const plain = digits.trim().replace(/^[−–]/, '-');
  if (mayBeThousands.test(plain)) {
    refuse(
      field,
      text,
      `It could be read two ways: write ${plain.replace(',', '')} or ${plain.replace(',', '.')}`,
    );
  }
  const value = decimal.test(plain) ? Number(plain.replace(',', '.')) : NaN;
  return Number.isFinite(value) ? value : refuse(field, text, `Give ${example}`);
}

/** A number as people type it, with a decimal point or a decimal comma. */
export function parseNumber(field: string, text: string, example = 'a number'): number {
  return read(field, text, text, example);
}

export function parseDollars(field: string, text: string): number {
  return read(field, text, text.replace(/^\s*\$/, ''), 'dollars a day, such as 4.20');
}

/** Moves the decimal point without the rounding error of dividing: 2.3 gives 0.023 exactly. */
export function shiftDecimal(value: number, places: number): number {
  return Number((value * 10 ** places).toPrecision(15));
}

/** "2%" or "0.02". */
export function parseRate(field: string, text: string): number {
  const digits = text.replace(/%\s*$/, '');
  const value = read(field, text, digits, 'a rate, such as 2% or 0.02');
  return digits === text ? value : shiftDecimal(value, -2);
}

/** An amount of money, which may have thousands separators: 1,500.50, 1.500,50 or 1 500. */
export function parseAmount(field: string, text: string): number {
  const digits = text.replace(/[\s'’]/g, '');
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    refuse(
      field,
      text,
      `It could be read two ways: write ${digits.replace('.', '')}, or use fewer decimals`,
    );
  }
  const example = 'an amount, such as 1500';
  if (/^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/.test(digits))
    return Number(digits.replaceAll(',', ''));
  const hasDotGroups = /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(digits);
  return read(field, text, hasDotGroups ? digits.replaceAll('.', '') : digits, example);
}

/** Numbers as pasted from a spreadsheet or typed. Commas part them only if nothing else does. */
export function parseNumberList(field: string, text: string): number[] {
  const parts = text
    .replace(/\s*%/g, '')
    .trim()
    .split(/,?\s+|;\s*/);
  const items = parts.length > 1 ? parts : (parts[0] ?? '').split(',');
  return items.filter(Boolean).map((item) => parseNumber(field, item.replace(',', '.')));
}

/** "2027", "2020:2030", or a list of either. */
export function parseYears(field: string, text: string): number[] {
  return text.split(',').flatMap((part) => {
    const [, first, last = first] = /^\s*(\d{4})\s*(?:[:–-]\s*(\d{4})\s*)?$/.exec(part) ?? [];
    const count = Number(last) - Number(first) + 1;
    if (!(count > 0)) refuse(field, text, 'Give a year such as 2027, or a span such as 2020:2030');
    return yearsBetween(Number(first), Number(last));
  });
}

export function yearsBetween(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
