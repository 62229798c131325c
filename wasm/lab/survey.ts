import { withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import type { DataFile } from '../files/data-file.js';
import { usualColumn } from '../files/roles.js';
import { textColumn, type Column, type Table } from '../table.js';
import { readHouseholds, requireWelfare, type Households } from './households.js';
import type { LabLine, LeftOutColumn, PredictorOptions, UsedColumns } from './types.js';

const mostCells = 30e6;

/** A file, ready for the core. It is plain data, so it can be sent to a worker. */
export interface Survey extends Households {
  predictors: Column[];
  leftOut: LeftOutColumn[];
  /** How many households have a welfare. */
  answered: number;
  sizeColumn?: string;
  seed?: number;
}

export function checkCells(file: DataFile, rows: number): void {
  if (rows * file.header.length <= mostCells) return;
  throw new InputError(
    file.name,
    `${file.name} is over the limit of 30 million cells for fitting models. Drop rows or columns.`,
  );
}

/** Codes are compared as numbers, so that "01" and "1" are one category. */
export function readCategories(file: DataFile, name: string): Column {
  if (!file.holdsNumbers(name)) return file.texts(name);
  const codes = Array.from(file.numbers(name).cells, (code) => (isNaN(code) ? '' : String(code)));
  return textColumn(name, codes);
}

export function tablesOf({ households, lines }: Households, predictors: Column[]): Table[] {
  return [households, lines, { name: 'predictors', columns: predictors }];
}

/** The survey without some predictors. Throws if none is left. */
export function without(survey: Survey, dropped: LeftOutColumn[]): Survey {
  const predictors = survey.predictors.filter(({ name }) =>
    dropped.every(({ column }) => column !== name),
  );
  const leftOut = [...survey.leftOut, ...dropped];
  if (predictors.length > 0) return { ...survey, predictors, leftOut };
  const reasons = leftOut.slice(0, 5).map(({ column, reason }) => ` ${quoted(column)}: ${reason}`);
  throw new InputError('ignore', `No column is left to predict with.${reasons.join('')}`);
}

export function readSurvey(door: Door, options: PredictorOptions, lines: LabLine[]): Survey {
  const { file, welfare, size, seed } = options;
  requireWelfare(options);
  const headings = (names: string[] = []): string[] =>
    names.filter(Boolean).map((name) => file.heading(name));
  const [ignored, kept, coded] = [
    headings(options.ignore),
    headings(options.keep),
    headings(options.categories),
  ];
  checkCells(file, file.column(welfare).codes.length);
  const offered = file.header.filter((name) => name !== '' && !ignored.includes(name));
  file.columns(offered);
  const households = readHouseholds(options, lines);
  const predictors = offered
    .filter((name) => !households.used.includes(name))
    .map((name) =>
      file.holdsNumbers(name) && !coded.includes(name)
        ? file.answers(name)
        : readCategories(file, name),
    );
  const screened = withRows(door('screen', {}, tablesOf(households, predictors))) as {
    households: number;
    leftOut: LeftOutColumn[];
  };
  const sizeColumn = size ? file.heading(size) : usualColumn(file.header, 'size');
  return without(
    { ...households, predictors, leftOut: [], answered: screened.households, sizeColumn, seed },
    screened.leftOut.filter(({ column, canKeep }) => !(canKeep && kept.includes(column))),
  );
}

export function usedColumns({ predictors, leftOut, cluster }: Survey): UsedColumns {
  return { predictors: predictors.map(({ name }) => name), leftOut, cluster };
}
