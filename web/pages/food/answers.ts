import type {
  FoodCountry,
  FoodFile,
  FoodHistory,
  FoodOperations,
  FoodQuery,
  FoodRow,
  FoodSimulation,
} from '../../../wasm/food/types.js';
import type { Update } from '../../shared/use-view.js';
import { methodOf, mostMonths, type FoodView } from './view.js';

/** The module's operations, answered by a worker on the page and by Node during the build. */
export type FoodCore = {
  [Name in keyof FoodOperations]: (
    ...options: Parameters<FoodOperations[Name]>
  ) => Promise<ReturnType<FoodOperations[Name]>>;
};

export interface FoodAnswer {
  core: FoodCore;
  view: FoodView;
  /** The country in view, with the user's file and start. */
  query: FoodQuery;
  countries: FoodCountry[];
  simulation: FoodSimulation;
  history: FoodHistory;
  country: FoodSimulation['countries'][number];
  /** The month in view. */
  row: FoodRow;
}

/** Controls show `view`, and results show `answer`, which may be a moment behind. */
export interface FoodProps {
  answer: FoodAnswer;
  view: FoodView;
  update: Update<FoodView>;
}

export async function answerFood(
  core: FoodCore,
  view: FoodView,
  usersFile?: FoodFile,
): Promise<FoodAnswer> {
  const { series, people, shocks } = view;
  const file = usersFile?.series === series ? usersFile : undefined;
  const query = { series, file, places: view.place, start: view.start };
  // The history comes first, since it refuses a place that is not one country.
  const [history, countries, simulation] = await Promise.all([
    core.foodHistory(query),
    core.foodCountries({ series, file }),
    core.food({ ...query, ...methodOf(view), months: mostMonths, people, shocks, detail: true }),
  ]);
  return {
    core,
    view,
    query,
    countries: countries.rows.toSorted((one, other) => one.name.localeCompare(other.name, 'en')),
    simulation,
    history,
    country: simulation.countries[0] as FoodAnswer['country'],
    row: simulation.rows[view.months - 1] as FoodRow,
  };
}
