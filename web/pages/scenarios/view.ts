import { InputError } from '../../../wasm/errors.js';
import type { Lever, OwnDistribution, Scenario, View } from '../../../wasm/nowcast/types.js';
import { parseRate } from '../../../wasm/values.js';
import { oneOf, optional, type Codec } from '../../shared/address.js';
import {
  extremeLine,
  parseYear,
  readShared,
  sharedKeys,
  writeShared,
  type SharedView,
} from '../../shared/nowcast/view.js';
import { readOwn, readPlan, writeOwn, writePlan, type Plan } from './scenario-text.js';

export interface ScenarioView extends SharedView {
  line: number;
  place: string;
  /** Replaces the place. */
  own?: OwnDistribution;
  from: number;
  plans: Plan[];
  /** The position of the plan that is being edited and described. */
  shown: number;
  target: number;
  lever: Lever;
}

export const planKeys = ['a', 'b', 'c', 'd'];
const levers: Lever[] = ['growth', 'gini', 'transfer', 'year'];
const goalYear = 2030;

export function planName(index: number): string {
  return `Scenario ${planKeys[index]?.toUpperCase() ?? ''}`;
}

function read(query: URLSearchParams): ScenarioView {
  const from = optional(query, 'from', parseYear) ?? new Date().getFullYear();
  const shared = readShared(query, Math.max(goalYear, from + 3));
  if (shared.year < from) {
    throw new InputError(
      'year',
      `The year, ${shared.year}, is before the scenario starts in ${from}. Give a later year.`,
    );
  }
  const given = planKeys.filter((key) => query.has(key));
  const keys = given.length > 0 ? given : ['a'];
  return {
    ...shared,
    line: shared.line ?? extremeLine,
    place: query.get('place') ?? 'WLD',
    own: optional(query, 'own', readOwn),
    from,
    plans: keys.map((key) => readPlan(query.get(key) ?? 'growthOffset:-0.01')),
    shown: keys.indexOf(optional(query, 'show', oneOf(keys)) ?? keys[0] ?? ''),
    target: optional(query, 'target', parseRate) ?? 0.03,
    lever: optional(query, 'for', oneOf(levers)) ?? 'growth',
  };
}

export const scenarioCodec: Codec<ScenarioView> = {
  keys: ['place', 'own', 'from', ...planKeys, 'show', 'target', 'for', ...sharedKeys],
  read,
  write: (view) => [
    view.own ? ['own', writeOwn(view.own)] : ['place', view.place],
    ...view.plans.map((plan, index): [string, string] => [planKeys[index] ?? '', writePlan(plan)]),
    ['show', view.shown === 0 ? undefined : planKeys[view.shown]],
    ['from', view.from],
    ...writeShared(view),
    ['target', view.target],
    ['for', view.lever],
  ],
};

export function shownPlan(view: ScenarioView): Plan {
  return view.plans[view.shown] ?? { overrides: [] };
}

/** The core's options for the view, under one plan. */
export function optionsFor(
  { own, place, year, line, from }: ScenarioView,
  plan?: Plan,
): View & Scenario & { place: string } {
  // A visitor's own distribution has no countries to pick from.
  const where = own && { distribution: own, scope: undefined, overrides: undefined };
  return { place: own ? 'OWN' : place, year, line, from, ...plan, ...where };
}
