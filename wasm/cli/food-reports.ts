import type {
  FoodBacktest,
  FoodCoefficients,
  FoodDrivers,
  FoodHistory,
  FoodPersistence,
  FoodReply,
} from '../food/types.js';
import { figure, measureNote, share } from '../food/wording.js';
import { count, percent } from '../format.js';
import { textTable, type TextColumn } from './output.js';

function text<Row>(heading: string, key: keyof Row): TextColumn<Row> {
  return { heading, cell: (row) => String(row[key]), isText: true };
}

export function backtestText({ rows, horizons }: FoodBacktest): string[] {
  return [
    textTable(rows, [
      text('Series', 'series'),
      text('Next round', 'model'),
      { heading: 'Cases', cell: (row) => String(row.cases) },
      { heading: 'RMSE', cell: (row) => figure(row.rmse, 4) },
      { heading: 'In 90% range', cell: (row) => share(row.coverage) },
      { heading: 'Later RMSE', cell: (row) => figure(row.laterRmse, 4) },
      { heading: 'Other RMSE', cell: (row) => figure(row.otherRmse, 4) },
    ]),
    textTable(horizons, [
      text('Series', 'series'),
      { heading: 'Months on', cell: (row) => String(row.months) },
      { heading: 'Cases', cell: (row) => String(row.cases) },
      { heading: 'Default RMSE', cell: (row) => figure(row.rmse, 4) },
      { heading: 'In 90% range', cell: (row) => share(row.coverage) },
      { heading: 'No change', cell: (row) => figure(row.noChangeRmse, 4) },
    ]),
    measureNote,
  ];
}

export function historyText({ rows }: FoodHistory): string[] {
  return [
    textTable(rows, [
      text('Month', 'month'),
      { heading: 'Phase 1', cell: (row) => share(row.phase1) },
      { heading: 'Phase 2', cell: (row) => share(row.phase2) },
      { heading: 'Phase 3+', cell: (row) => share(row.phase3plus) },
      { heading: 'Analysed', cell: (row) => count(row.population) },
    ]),
  ];
}

export function persistenceText({ rows }: FoodReply<FoodPersistence>): string[] {
  return [
    textTable(rows, [
      text('Country', 'code'),
      text('Series', 'variable'),
      { heading: 'Rounds', cell: (row) => String(row.rounds) },
      { heading: 'AR(1)', cell: (row) => figure(row.slope) },
      { heading: 'p', cell: (row) => figure(row.slopeP) },
      { heading: 'Dickey-Fuller', cell: (row) => figure(row.dickeyFuller) },
      { heading: 'p', cell: (row) => figure(row.dickeyFullerP) },
    ]),
    'A dash marks a series that is too short or never moves.',
  ];
}

export function driversText({ rows, importance }: FoodDrivers): string[] {
  return [
    textTable(rows, [
      text('State', 'state'),
      text('Driver', 'driver'),
      text('Form', 'form'),
      text('Window', 'window'),
      { heading: 'Lag', cell: (row) => String(row.lag) },
      { heading: 'Coefficient', cell: (row) => figure(row.coefficient, 4) },
      { heading: 'Importance', cell: (row) => percent(row.importance) },
    ]),
    textTable(
      importance.filter(({ driver }) => driver === null),
      [
        text('State', 'state'),
        text('Group', 'group'),
        { heading: 'Importance', cell: (row) => percent(row.importance) },
      ],
    ),
  ];
}

export function coefficientsText({ rows }: FoodCoefficients): string[] {
  return [
    textTable(rows, [
      text('State', 'state'),
      text('Term', 'term'),
      { heading: 'Prior', cell: (row) => figure(row.prior) },
      { heading: 'Data', cell: (row) => figure(row.data) },
      { heading: 'Error', cell: (row) => figure(row.dataError) },
      { heading: 'Posterior', cell: (row) => figure(row.posterior) },
      { heading: 'Error', cell: (row) => figure(row.posteriorError) },
    ]),
  ];
}
