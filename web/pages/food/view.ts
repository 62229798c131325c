import { InputError } from '../../../wasm/errors.js';
import { parseMonth } from '../../../wasm/food/months.js';
import { parsePeople } from '../../../wasm/food/people.js';
import { parseShocks } from '../../../wasm/food/shocks.js';
import { foodSeries } from '../../../wasm/food/stored.js';
import type { FoodOptions, FoodQuery, FoodSeries, FoodShock } from '../../../wasm/food/types.js';
import { parseNumber, parseRate } from '../../../wasm/values.js';
import { oneOf, optional, type Codec } from '../../shared/address.js';
import { releaseIn } from '../../shared/nowcast/core.js';

export const mostMonths = 36;
export const mostCompared = 5;

/** The options that apply to every country alike. */
export type Method = Pick<
  FoodOptions,
  'model' | 'errors' | 'coverage' | 'projection' | 'persistence' | 'seed'
> & { prior?: number };

export interface FoodView extends Method {
  place: string;
  series: FoodSeries;
  /** After the start. */
  months: number;
  people?: number;
  shocks: FoodShock[];
  start?: FoodQuery['start'];
  unit: 'people' | 'share';
  /** The countries whose curves are drawn beside this one's. */
  against: string[];
  release: string;
}

function parseMonths(field: string, text: string): number {
  const months = parseNumber(field, text);
  if (Number.isInteger(months) && months >= 1 && months <= mostMonths) return months;
  throw new InputError(
    field,
    `The ${field} cannot be ${months}. Give a whole number from 1 to ${mostMonths}.`,
  );
}

function readStart(query: URLSearchParams): FoodView['start'] {
  const shares = optional(query, 'shares', (field, text) =>
    text.split(',').map((part) => parseRate(field, part)),
  );
  const month = optional(query, 'asOf', parseMonth);
  const population = optional(query, 'population', parsePeople);
  // Without its month, an old link would pass for today's figures.
  if (shares && month) return { shares, month, population };
  if ((shares ?? month ?? population) === undefined) return undefined;
  throw new InputError('shares', 'A start of your own needs both shares and asOf, its month.');
}

function shockPart({ driver, size, start = 1, length = 6 }: FoodShock): string {
  return [driver, size, start, length].join(':');
}

export const foodCodec: Codec<FoodView> = {
  keys: [
    ...['place', 'series', 'months', 'people', 'shocks', 'shares', 'asOf', 'population', 'unit'],
    ...['against', 'model', 'errors', 'coverage', 'projection', 'prior', 'persistence', 'seed'],
    'release',
  ],
  read: (query) => ({
    place: query.get('place') ?? 'SOM',
    series: optional(query, 'series', oneOf(foodSeries)) ?? 'ipc',
    months: optional(query, 'months', parseMonths) ?? 12,
    people: optional(query, 'people', parsePeople),
    shocks: optional(query, 'shocks', parseShocks) ?? [],
    start: readStart(query),
    unit: optional(query, 'unit', oneOf(['people', 'share'])) ?? 'people',
    against: query.get('against')?.split(',') ?? [],
    model: optional(query, 'model', oneOf(['default', 'paper', 'country'])),
    errors: optional(query, 'errors', oneOf(['normal', 'fat'])),
    coverage: optional(query, 'coverage', oneOf(['same', 'changing'])),
    projection: optional(query, 'projection', oneOf(['yes', 'no'])) === 'yes',
    prior: optional(query, 'prior', parseNumber),
    persistence: optional(query, 'persistence', parseRate),
    seed: optional(query, 'seed', parseNumber),
    release: releaseIn(query),
  }),
  write: (view) => [
    ['place', view.place],
    ['series', view.series],
    ['months', view.months],
    ['people', view.people],
    ['shocks', view.shocks.map(shockPart).join() || undefined],
    ['shares', view.start?.shares.join()],
    ['asOf', view.start?.month],
    ['population', view.start?.population],
    ['unit', view.unit === 'share' ? view.unit : undefined],
    ['against', view.against.join() || undefined],
    ['model', view.model],
    ['errors', view.errors],
    ['coverage', view.coverage],
    ['projection', view.projection ? 'yes' : undefined],
    ['prior', view.prior],
    ['persistence', view.persistence],
    ['seed', view.seed],
    ['release', view.release],
  ],
};

export function methodOf(view: FoodView): Method {
  const { model, errors, coverage, projection, prior, persistence, seed } = view;
  return {
    model,
    errors,
    coverage,
    projection,
    prior,
    persistence: prior ? persistence : undefined,
    seed,
  };
}

/** The changes that go with another country or series, whose people are not the last one's. */
export function moveTo(place: string, series: FoodSeries): Partial<FoodView> {
  return { place, series, people: undefined, start: undefined, against: [] };
}
