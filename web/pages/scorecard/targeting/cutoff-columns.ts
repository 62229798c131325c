import { criterionText, share } from '../../../../wasm/scorecard/labels.js';
import type { CutoffRow } from '../../../../wasm/scorecard/types.js';
import type { TableColumn } from '../../../shared/data-table.js';

export const cutoffColumn: TableColumn<CutoffRow> = {
  heading: 'Score up to',
  cell: ({ cutoff }) => cutoff,
  isText: true,
};

export const outcomes = [
  { key: 'included', name: 'Inclusion', meaning: 'poor, and reached' },
  { key: 'missed', name: 'Undercoverage', meaning: 'poor, but missed' },
  { key: 'leaked', name: 'Leakage', meaning: 'not poor, but reached' },
  { key: 'excluded', name: 'Exclusion', meaning: 'not poor, and left out' },
] as const;

/** The outcomes are shares of all households. */
export const cutoffColumns: TableColumn<CutoffRow>[] = [
  cutoffColumn,
  ...outcomes.map(({ key, name }) => ({
    heading: name,
    cell: (row: CutoffRow) => share(row[key]),
  })),
  { heading: 'Total accuracy', cell: (row) => share(row.totalAccuracy) },
  { heading: 'BPAC', cell: (row) => criterionText(row, 'bpac') },
];
