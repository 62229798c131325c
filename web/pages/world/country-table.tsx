import type { JSX } from 'preact';
import type { Estimate } from '../../../wasm/nowcast/types.js';
import { Action } from '../../shared/controls/action.js';
import { DataTable, type TableColumn } from '../../shared/data-table.js';
import { columns } from '../../shared/nowcast/columns.js';
import { countryLink, sharedQuery } from '../../shared/nowcast/view.js';
import { creditOf, onLessThan } from '../../shared/nowcast/wording.js';
import { saveCsv } from '../../shared/save.js';
import type { Update } from '../../shared/use-view.js';
import type { WorldAnswer } from './answers.js';
import type { SortKey, WorldView } from './view.js';

const topRows = 15;
const alphabet = new Intl.Collator('en');

/** Modelled economies take no place in a ranking. They follow it, by name. */
function sorted(economies: Estimate[], { sort, order }: WorldView): Estimate[] {
  const sign = order === 'up' ? 1 : -1;
  const byName = (one: Estimate, other: Estimate): number => alphabet.compare(one.name, other.name);
  if (sort === 'name') return economies.toSorted((one, other) => sign * byName(one, other));
  const ranked = economies.filter(({ basis }) => basis !== 'modelled');
  return [
    ...ranked.sort(
      (one, other) => sign * ((one[sort] ?? 0) - (other[sort] ?? 0)) || byName(one, other),
    ),
    ...economies.filter(({ basis }) => basis === 'modelled').sort(byName),
  ];
}

export function CountryTable({
  answer,
  update,
}: {
  answer: WorldAnswer;
  update: Update<WorldView>;
}): JSX.Element {
  const { core, view, world } = answer;
  const rows = sorted(
    answer.rows.filter(({ kind }) => kind === 'economy'),
    view,
  );
  const query = sharedQuery(view);
  const sortable = (key: SortKey, column: TableColumn<Estimate>): TableColumn<Estimate> => {
    const isSorted = view.sort === key;
    const order = (isSorted ? view.order === 'down' : key === 'name') ? 'up' : 'down';
    return {
      ...column,
      heading: (
        <button type="button" onClick={() => update({ sort: key, order })}>
          {column.heading}
        </button>
      ),
      sort: isSorted ? (view.order === 'up' ? 'ascending' : 'descending') : undefined,
    };
  };
  const showsAll = view.rows === 'all';
  return (
    <section>
      <h2>Countries in {world.year}</h2>
      <p class="note">
        People living {onLessThan(world.line)}. Choose a heading to sort. Where ranges overlap, the
        order is uncertain. Modelled economies are not ranked, and come last.
      </p>
      <DataTable
        label="Countries"
        rows={showsAll ? rows : rows.slice(0, topRows)}
        columns={[
          sortable('name', {
            heading: 'Country',
            cell: ({ code, name }) => <a href={countryLink(code, query)}>{name}</a>,
            isText: true,
          }),
          sortable('rate', columns.rate),
          columns.range,
          sortable('poor', columns.poor),
          sortable('surveyYear', columns.basis),
        ]}
      />
      <div class="buttons">
        <button type="button" onClick={() => update({ rows: showsAll ? 'top' : 'all' })}>
          {showsAll ? `Show the first ${topRows}` : `Show all ${rows.length}`}
        </button>
        <Action
          run={() =>
            saveCsv(
              `poverty-${world.year}.csv`,
              answer.rows.map((row) => ({ ...row, ...creditOf(core.info) })),
            )
          }
        >
          Download all as CSV
        </Action>
      </div>
    </section>
  );
}
