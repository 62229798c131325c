import { parseAmount, parseNumber, shiftDecimal } from '../values.js';

/** "2,500,000", "2.5m" or "2.5 million". */
export function parsePeople(field: string, text: string): number {
  const [, millions] = /^(.+?)\s*(m|million)\s*$/i.exec(text) ?? [];
  return millions ? shiftDecimal(parseNumber(field, millions), 6) : parseAmount(field, text);
}
