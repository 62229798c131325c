import type { Difference, Estimate } from '../../../wasm/nowcast/types.js';
import type { Core } from '../../shared/nowcast/core.js';
import { usualYearsBack, type CompareView } from './view.js';

export interface Pair extends Difference {
  row: Estimate;
  other: Estimate;
}

export interface CompareAnswer {
  core: Core;
  rows: Estimate[];
  /** Each place against itself where there are two years, and then places against each other. */
  pairs: Pair[];
}

/** A place on its own has only itself to be compared with. */
function otherYear({ places, year, against }: CompareView, firstYear: number): number | undefined {
  if (places.length > 1 || (against !== undefined && against !== year)) return against;
  return year - usualYearsBack < firstYear ? year + usualYearsBack : year - usualYearsBack;
}

export async function answerCompare(core: Core, view: CompareView): Promise<CompareAnswer> {
  const named = (await core.places({ places: view.places })).rows;
  const places = [...new Set(named.map(({ code }) => code))];
  const years = [
    ...new Set([otherYear({ ...view, places }, core.info.firstYear) ?? view.year, view.year]),
  ];
  const { rows, differences } = await core.compare({ places, year: years, line: view.line });
  const find = (code: string, year: number): Estimate =>
    rows.find((row) => row.code === code && row.year === year) as Estimate;
  const pairs = differences.map((pair) => ({
    ...pair,
    row: find(pair.code, pair.year),
    other: find(pair.otherCode, pair.otherYear),
  }));
  const isOnePlace = (pair: Pair): number => Number(pair.code === pair.otherCode);
  return { core, rows, pairs: pairs.sort((one, other) => isOnePlace(other) - isOnePlace(one)) };
}
