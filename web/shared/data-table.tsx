import type { ComponentChild, JSX } from 'preact';

export interface TableColumn<Row> {
  heading: ComponentChild;
  cell: (row: Row) => ComponentChild;
  /** Numbers line up on the right, which is the default. */
  isText?: boolean;
  /** Text that may run over several lines. */
  wraps?: boolean;
  sort?: 'ascending' | 'descending';
}

interface DataTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: TableColumn<Row>[];
}

/** The first column heads each row. A wide table scrolls sideways within the page. */
export function DataTable<Row>({ label, rows, columns }: DataTableProps<Row>): JSX.Element {
  const classOf = (column: TableColumn<Row>): string | undefined =>
    column.wraps ? 'text wraps' : column.isText ? 'text' : undefined;
  return (
    <div class="table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col" class={classOf(column)} aria-sort={column.sort}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {columns.map((column, index) =>
                index === 0 ? (
                  <th scope="row" class={classOf(column)}>
                    {column.cell(row)}
                  </th>
                ) : (
                  <td class={classOf(column)}>{column.cell(row)}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
