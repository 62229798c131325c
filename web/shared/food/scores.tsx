import type { JSX } from 'preact';
import type { FoodBacktest, FoodSeries } from '../../../wasm/food/types.js';
import { figure, seriesNames, share } from '../../../wasm/food/wording.js';
import { DataTable, type TableColumn } from '../data-table.js';

type Score = FoodBacktest['rows'][number];

const names: Record<string, string | undefined> = {
  default: 'Povcast’s model',
  'default-projection': 'With the analysts’ projection',
  'default-same-coverage': 'Assuming the same people',
  'default-known-coverage': 'If the population analysed were known',
  'no-change': 'Assume no change',
  'country-mean': 'The country’s mean',
  'half-and-half': 'Half of each',
  analysts: 'The analysts’ projection alone',
  paper: 'The paper’s panel model',
  'paper-no-drivers': 'The same without drivers',
  country: 'The paper’s single-country model',
  'country-weak-prior': 'With a weak prior',
  'country-strong-prior': 'With a strong prior',
};

const fewsnetColumns: TableColumn<Score>[] = [
  { heading: 'Later', cell: ({ laterRmse }) => figure(laterRmse) },
  { heading: 'Other', cell: ({ otherRmse }) => figure(otherRmse) },
];

/** How well each model forecast the next round. */
export function ScoreTable({ rows, series }: { rows: Score[]; series: FoodSeries }): JSX.Element {
  return (
    <DataTable
      label={`Errors in forecasts of ${seriesNames[series]}`}
      rows={Object.keys(names).flatMap((model) =>
        rows.filter((row) => row.series === series && row.model === model),
      )}
      columns={[
        { heading: seriesNames[series], cell: ({ model }) => names[model], isText: true },
        { heading: 'Error', cell: ({ rmse }) => figure(rmse) },
        { heading: 'In 90% range', cell: ({ coverage }) => share(coverage) },
        ...(series === 'fewsnet' ? fewsnetColumns : []),
      ]}
    />
  );
}
