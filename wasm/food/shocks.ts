import { InputError, quoted } from '../errors.js';
import { parseNumber, parseRate } from '../values.js';
import type { FoodDriver, FoodShock } from './types.js';

export const foodDrivers = ['prices', 'rainfall', 'conflict'] as const satisfies FoodDriver[];

/** The core's limit. */
export const mostShocks = 12;

/** Shocks parted by commas. A comma before a digit is a decimal comma. */
export function parseShocks(field: string, text: string): FoodShock[] {
  return text.split(/,(?!\d)/).map((part) => parseShock(field, part));
}

/** "prices:30%:1:6" is driver, size, start and length. The last two may be left out. */
function parseShock(field: string, text: string): FoodShock {
  const [name = '', size, ...timing] = text.split(':');
  const driver = foodDrivers.find((each) => each === name.trim().toLowerCase());
  if (!driver || size === undefined || timing.length > 2) {
    throw new InputError(
      field,
      `The ${field} cannot be ${quoted(text)}. Give prices, rainfall or conflict, then its size, start and length, such as rainfall:-30%:1:6.`,
    );
  }
  const [start, length] = timing.map((part) => parseNumber(field, part, 'a number of months'));
  return { driver, size: parseRate(field, size), start, length };
}
