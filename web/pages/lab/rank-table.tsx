import type { ComponentChildren, JSX } from 'preact';
import { isBinary, learnerLabel } from '../../../wasm/lab/names.js';
import { withFlatRanks } from '../../../wasm/lab/trials.js';
import { decimals } from '../../../wasm/lab/wording.js';
import { Action } from '../../shared/controls/action.js';
import { DataTable } from '../../shared/data-table.js';
import { saveCsv } from '../../shared/save.js';

export interface RankedCell {
  text: string;
  rank?: number | null;
}

export interface RankRow {
  label: string;
  /** Undefined while the model is being fitted. */
  cell: (model: string) => RankedCell | undefined;
}

interface RankTableProps {
  title: string;
  /** Heads the first column. */
  corner: string;
  models: string[];
  rows: RankRow[];
  /** What its download holds. */
  records: object[];
  children?: ComponentChildren;
}

function Cell({ cell }: { cell?: RankedCell }): JSX.Element {
  if (!cell) return <span class="aside">…</span>;
  const { text, rank = null } = cell;
  return (
    <span class={rank === 1 ? 'best' : undefined}>
      {text}
      <small>{rank !== null && `(${decimals(rank, Number.isInteger(rank) ? 0 : 1)})`}</small>
    </span>
  );
}

/** A column for each model, as in the paper's tables, with ranks in brackets. */
export function RankTable({
  title,
  corner,
  models,
  rows,
  records,
  children,
}: RankTableProps): JSX.Element {
  const columns = models.map((model) => ({
    heading: (
      <>
        {learnerLabel(model)}
        <small>
          {isBinary(model) ? 'status' : 'income'}, {model}
        </small>
      </>
    ),
    cell: (row: RankRow) => <Cell cell={row.cell(model)} />,
  }));
  return (
    <section class="ranks">
      <h2>{title}</h2>
      {children}
      <DataTable
        label={title}
        rows={rows}
        columns={[{ heading: corner, cell: (row) => row.label, isText: true }, ...columns]}
      />
      <div class="tools">
        <Action run={() => saveCsv('povcast-lab.csv', records.map(withFlatRanks))}>
          Download CSV
        </Action>
      </div>
    </section>
  );
}
