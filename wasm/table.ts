/** Cells are numbers, 0 and 1 for flags, or positions in `levels` for text. NaN is empty. */
export interface Column {
  name: string;
  kind: 'number' | 'text' | 'flag';
  cells: Float64Array;
  levels?: string[];
}

export interface Table {
  name: string;
  columns: Column[];
}

export type Cell = number | string | boolean | null;
export type Row = Record<string, Cell>;

export function numberColumn(name: string, values: ArrayLike<number>): Column {
  return { name, kind: 'number', cells: Float64Array.from(values) };
}

export function textColumn(name: string, texts: string[]): Column {
  const codes = new Map<string, number>();
  const cells = Float64Array.from(texts, (text) => {
    if (text === '') return NaN;
    const code = codes.get(text) ?? codes.size;
    codes.set(text, code);
    return code;
  });
  return { name, kind: 'text', cells, levels: [...codes.keys()] };
}

export function rowCount(table: Table): number {
  return table.columns[0]?.cells.length ?? 0;
}

export function toRows(table: Table): Row[] {
  // Copies of one blank row share a shape, which keeps filling them quick.
  const blank: Row = Object.fromEntries(table.columns.map(({ name }) => [name, null]));
  const rows = Array.from({ length: rowCount(table) }, () => ({ ...blank }));
  for (const { name, kind, cells, levels } of table.columns) {
    rows.forEach((row, index) => {
      const cell = cells[index] ?? NaN;
      if (Number.isNaN(cell)) return;
      row[name] =
        kind === 'number' ? cell : kind === 'flag' ? cell !== 0 : (levels?.[cell] ?? null);
    });
  }
  return rows;
}
