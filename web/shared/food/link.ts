import type { FoodSeries } from '../../../wasm/food/types.js';
import { toQuery } from '../address.js';
import { linkTo } from '../site.js';

const lists = import.meta.glob<Record<FoodSeries, string[]>>(
  '../../../public/data/*/food/codes.json',
  { eager: true, import: 'default' },
);

export function isInSeries(code: string, series: FoodSeries, release: string): boolean {
  return lists[`../../../public/data/${release}/food/codes.json`]?.[series].includes(code) ?? false;
}

/** A country's food page, if it has one. */
export function foodLink(code: string, release: string): string | undefined {
  const query = toQuery([
    ['place', code],
    ['release', release],
  ]);
  return isInSeries(code, 'ipc', release) ? linkTo(`food/${query}`) : undefined;
}
