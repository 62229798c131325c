import { InputError, quoted } from '../errors.js';
import type { DataFile } from '../files/data-file.js';
import { folded } from '../files/grid.js';
import { rowCount, type Column, type Table } from '../table.js';
import { readHouseholds } from './households.js';
import { checkCells, readCategories, without, type Survey } from './survey.js';
import type { ImputeOptions } from './types.js';

/** The second's categories take the first's codes, whatever their letter case. */
function stacked(first: Column, second: Column): Column {
  const cells = new Float64Array(first.cells.length + second.cells.length);
  cells.set(first.cells);
  if (!first.levels || !second.levels) {
    cells.set(second.cells, first.cells.length);
    return { ...first, cells };
  }
  const levels = [...first.levels];
  const known = new Map(levels.map((level, code) => [folded(level), code]));
  const codes = second.levels.map((level) => known.get(folded(level)) ?? levels.push(level) - 1);
  cells.set(
    second.cells.map((code) => codes[code] ?? NaN),
    first.cells.length,
  );
  return { ...first, cells, levels };
}

/** A column that only one table has is blank in the other's rows. */
function stackedTable(first: Table, second: Table, rows: [number, number]): Table {
  const names = new Set([...first.columns, ...second.columns].map(({ name }) => name));
  const from = (table: Table, name: string, count: number): Column =>
    table.columns.find((column) => column.name === name) ?? {
      name,
      kind: 'number',
      cells: new Float64Array(count).fill(NaN),
    };
  const columns = [...names].map((name) =>
    stacked(from(first, name, rows[0]), from(second, name, rows[1])),
  );
  return { name: first.name, columns };
}

/** The survey, followed by the households of `onto` with their welfare blank. */
export function withSecondSurvey(first: Survey, options: ImputeOptions, onto: DataFile): Survey {
  const has = (name: string): boolean => onto.header.some((own) => folded(own) === folded(name));
  const names = first.predictors.map(({ name }) => name);
  if (!names.some(has)) {
    throw new InputError(
      'onto',
      `${onto.name} has none of the predictors, such as ${quoted(names[0] ?? '')}. Give the two files the same headings.`,
    );
  }
  const second = readHouseholds({ ...options, file: onto, welfare: undefined }, [options.line]);
  const rows: [number, number] = [rowCount(first.households), rowCount(second.households)];
  checkCells(onto, rows[1]);
  onto.columns(names.filter(has));
  const isAsked = (name: string): boolean => has(name) && onto.column(name).levels.some(Boolean);
  const survey = without(
    first,
    names
      .filter((name) => !isAsked(name))
      .map((column) => ({ column, reason: 'The second survey does not have it.', canKeep: false })),
  );
  return {
    ...survey,
    households: stackedTable(first.households, second.households, rows),
    lines: stackedTable(first.lines, second.lines, rows),
    predictors: survey.predictors.map((column) =>
      stacked(
        column,
        column.levels ? readCategories(onto, column.name) : onto.answers(column.name),
      ),
    ),
  };
}
