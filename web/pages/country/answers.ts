import type {
  Bin,
  Estimate,
  IncomeGroup,
  Money,
  Place,
  Survey,
  TrackRecord,
  Working,
} from '../../../wasm/nowcast/types.js';
import { yearsBetween } from '../../../wasm/values.js';
import type { Core } from '../../shared/nowcast/core.js';
import { officialLines, type SharedView } from '../../shared/nowcast/view.js';

export interface CountryAnswer {
  core: Core;
  place: Place;
  /** The line that fits the country's income group. */
  ownLine: number;
  row: Estimate;
  official: Estimate[];
  path: Estimate[];
  /** Those that stand for the nation. */
  surveys: Survey[];
  bins: Bin[];
  money: Money;
  working: Working;
  track: TrackRecord;
}

const [low, middle, high] = officialLines;
const linesByGroup: Record<IncomeGroup, number> = { LIC: low, LMC: middle, UMC: high, HIC: high };

export async function answerCountry(
  core: Core,
  code: string,
  view: SharedView,
): Promise<CountryAnswer> {
  const place = (await core.places({ places: code })).rows[0] as Place;
  const ownLine = linesByGroup[place.incomeGroup ?? 'LIC'];
  const { year, line = ownLine } = view;
  const { firstYear, lastYear } = core.info;
  const [now, official, path, surveys, bins, money, working, track] = await Promise.all([
    core.nowcast({ places: code, year, line }),
    core.nowcast({ places: code, year, line: [...officialLines], detail: 'brief' }),
    core.nowcast({ places: code, year: yearsBetween(firstYear, lastYear), line, detail: 'brief' }),
    core.surveys({ place: code, line }),
    core.histogram({ place: code, year }),
    core.money({ place: code, year, line }),
    core.working({ place: code, year, line }),
    core.trackRecord({ place: code, line }),
  ]);
  return {
    core,
    place,
    ownLine,
    row: now.rows[0] as Estimate,
    official: official.rows,
    path: path.rows,
    surveys: surveys.rows.filter((survey) => survey.standsForNation),
    bins: bins.rows,
    money,
    working,
    track,
  };
}
