import type { Estimate } from '../../../wasm/nowcast/types.js';
import { yearsBetween } from '../../../wasm/values.js';
import type { Core } from '../../shared/nowcast/core.js';
import type { WorldView } from './view.js';

export interface WorldAnswer {
  core: Core;
  /** The view that the rows belong to, which a moving control may have left behind. */
  view: WorldView;
  world: Estimate;
  rows: Estimate[];
}

export async function answerWorld(core: Core, view: WorldView): Promise<WorldAnswer> {
  const { rows } = await core.nowcast({
    all: true,
    year: view.year,
    line: view.line,
    detail: 'brief',
  });
  return { core, view, world: rows[0] as Estimate, rows };
}

export type TrendRow = Pick<Estimate, 'code' | 'year' | 'line' | 'rate' | 'low' | 'high'>;

export async function computeTrends(core: Core, line: number): Promise<TrendRow[]> {
  const places = (await core.places()).rows.filter(
    ({ kind }) => kind === 'world' || kind === 'region',
  );
  const { rows } = await core.nowcast({
    places: places.map(({ code }) => code),
    year: yearsBetween(core.info.firstYear, core.info.lastYear),
    line,
    detail: 'brief',
  });
  return rows.map(({ code, year, rate, low, high }) => ({ code, year, line, rate, low, high }));
}

/** The build writes the trends at the official lines, so that a first visit needs no past survey. */
export function trendsFile(release: string, line: number): string {
  return `trends/${release}/${line}.json`;
}
