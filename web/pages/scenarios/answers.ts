import { messageOf } from '../../../wasm/errors.js';
import type { BriefImpact, Estimate, Impact, Place } from '../../../wasm/nowcast/types.js';
import { yearsBetween } from '../../../wasm/values.js';
import type { Core } from '../../shared/nowcast/core.js';
import type { Plan } from './scenario-text.js';
import { optionsFor, shownPlan, type ScenarioView } from './view.js';

export interface Outcome {
  impact: BriefImpact;
  path: Estimate[];
}

/** What keeps up with a moving slider. */
export interface ScenarioAnswer {
  core: Core;
  view: ScenarioView;
  places: Place[];
  baseline: Estimate[];
  /** One for each plan. A plan that the core refuses has its reason instead. */
  outcomes: (Outcome | string)[];
}

/** What follows once the slider rests. */
export interface Details {
  view: ScenarioView;
  impact: Impact;
  /** With every year, where the quick ones skip some. */
  paths: Estimate[][];
}

const yearsOfHistory = 3;
const mostQuickYears = 4;

function everyYear({ info }: Core, { from, year }: ScenarioView): number[] {
  return yearsBetween(
    Math.min(from - 1, Math.max(info.lastMeasuredYear, from - yearsOfHistory)),
    year,
  );
}

async function pathOf(
  core: Core,
  view: ScenarioView,
  years: number[],
  plan?: Plan,
): Promise<Estimate[]> {
  const { place, ...options } = optionsFor(view, plan);
  return (await core.nowcast({ ...options, places: place, year: years, detail: 'brief' })).rows;
}

export async function answerScenario(core: Core, view: ScenarioView): Promise<ScenarioAnswer> {
  const years = yearsBetween(view.from - 1, view.year);
  const stride = Math.ceil(years.length / mostQuickYears);
  const quickYears = years.filter(
    (year, index) =>
      index % stride === 0 || year === view.year || year === core.info.lastForecastYear,
  );
  const outcomeOf = async (plan: Plan): Promise<Outcome> => {
    const [impact, path] = await Promise.all([
      core.briefImpact(optionsFor(view, plan)),
      pathOf(core, view, quickYears, plan),
    ]);
    return { impact, path };
  };
  const [places, baseline, outcomes] = await Promise.all([
    core.places(),
    pathOf(core, view, everyYear(core, view)),
    Promise.all(view.plans.map((plan) => outcomeOf(plan).catch(messageOf))),
  ]);
  return { core, view, places: places.rows, baseline, outcomes };
}

export async function answerDetails({ core, view, outcomes }: ScenarioAnswer): Promise<Details> {
  const years = yearsBetween(view.from - 1, view.year);
  const [impact, ...paths] = await Promise.all([
    core.impact(optionsFor(view, shownPlan(view))),
    ...view.plans.map(async (plan, index) =>
      typeof outcomes[index] === 'string' ? [] : pathOf(core, view, years, plan),
    ),
  ]);
  return { view, impact, paths };
}
