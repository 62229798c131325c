import { count, percent, plainPercent } from '../../../wasm/format.js';
import type { Estimate } from '../../../wasm/nowcast/types.js';
import type { Point } from '../charts/line-chart.js';
import type { TableColumn } from '../data-table.js';
import { basisCell, isTooFewToCount, rangeCell } from './wording.js';

export function peopleCell(people: number): string {
  return people < 100 ? '<100' : count(people).replace(' million', 'm').replace(' billion', 'bn');
}

export const columns = {
  name: { heading: 'Place', cell: (row) => row.name, isText: true },
  year: { heading: 'Year', cell: (row) => row.year, isText: true },
  rate: { heading: 'Rate', cell: (row) => percent(row.rate) },
  range: { heading: '90% range', cell: rangeCell },
  poor: {
    heading: 'People',
    cell: (row) => (isTooFewToCount(row) ? 'Very few' : peopleCell(row.poor)),
  },
  basis: { heading: 'Rests on', cell: basisCell, isText: true },
} satisfies Record<string, TableColumn<Estimate>>;

export const figureColumns = [columns.rate, columns.range, columns.poor, columns.basis];

export const rateAxis = {
  yText: (share: number): string => plainPercent(share, 3),
  valueText: (share: number): string => percent(share),
};

export function pointOf({ year, rate, low, high, low50, high50 }: Estimate): Point {
  return { x: year, y: rate, low, high, low50, high50 };
}
