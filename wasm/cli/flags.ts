import { Option } from 'commander';
import { InputError } from '../errors.js';

type Parser = (field: string, text: string) => unknown;

export const asText: Parser = (_, text) => text;

export function listOf<Value>(
  parse: (field: string, text: string) => Value,
): (field: string, text: string) => Value[] {
  return (field, text) => text.split(',').map((part) => parse(field, part));
}

/** A flag whose errors name it. Giving it twice is an error, since one value would be dropped. */
export function parsedFlag(flags: string, help: string, parse: Parser): Option {
  const option = new Option(flags, help);
  return option.argParser((text, previous: unknown) => {
    if (previous === undefined) return parse(option.name(), text);
    throw new InputError(
      option.name(),
      `--${option.name()} is given twice. Give it once; a list takes commas.`,
    );
  });
}
