import { InputError } from '../../../wasm/errors.js';
import { parseDollars, parseNumber } from '../../../wasm/values.js';
import { optional, toQuery } from '../address.js';
import { linkTo } from '../site.js';
import { releaseIn } from './core.js';

export const officialLines = [3, 4.2, 8.3] as const;
export const extremeLine = officialLines[0];

/** What every nowcast page keeps in its address. */
export interface SharedView {
  year: number;
  line?: number;
  release: string;
}

export const sharedKeys = ['year', 'line', 'release'];

export function parseYear(field: string, text: string): number {
  const year = parseNumber(field, text, 'a year, such as 2030');
  if (Number.isInteger(year)) return year;
  throw new InputError(field, `The ${field} cannot be ${year}. Give a whole year.`);
}

export function readShared(
  query: URLSearchParams,
  usualYear = new Date().getFullYear(),
): SharedView {
  return {
    year: optional(query, 'year', parseYear) ?? usualYear,
    line: optional(query, 'line', parseDollars),
    release: releaseIn(query),
  };
}

export function writeShared({
  year,
  line,
  release,
}: SharedView): [string, string | number | undefined][] {
  return [
    ['year', year],
    ['line', line],
    ['release', release],
  ];
}

export function sharedQuery(view: SharedView): string {
  return toQuery(writeShared(view));
}

/** A search leaves out the usual line, so that the country leads with its income group's own. */
export function searchQuery(view: SharedView): string {
  return sharedQuery({ ...view, line: view.line === extremeLine ? undefined : view.line });
}

export function countryLink(code: string, query: string): string {
  return linkTo(`country/${code}/${query}`);
}
