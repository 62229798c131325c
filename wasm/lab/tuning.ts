import { withRows, type Door } from '../door.js';
import { numberColumn } from '../table.js';
import { runJob, type Job } from './jobs.js';
import { readModels, tunableModels, tunedLines } from './names.js';
import { readSurvey, usedColumns } from './survey.js';
import { lineSets } from './trials.js';
import type { GridName, LabTool, TunedRow, TuneOptions } from './types.js';

interface Grid {
  model: string;
  grid: GridName;
  /** How many the survey has. */
  predictors: number;
}

/** The search for one model, at the lines that share its fits. */
export interface Search {
  grid: Grid;
  lines: string[];
  jobs: Job[];
}

export interface GridPartReply {
  rows: Record<'line' | 'candidate' | 'first' | 'second', number>[];
}

export function planSearches(
  door: Door,
  models: string[],
  lines: string[],
  common: Omit<Grid, 'model'>,
): Search[] {
  return models.flatMap((model) => {
    const grid = { model, ...common };
    const length = door('gridParts', grid).fields.parts as number;
    return lineSets(model, lines).map((own) => ({
      grid,
      lines: own,
      jobs: Array.from({ length }, (_, part) => ({
        operation: 'gridPart' as const,
        options: { ...grid, part },
        lines: own,
      })),
    }));
  });
}

export function summarise(door: Door, { grid, lines }: Search, parts: GridPartReply[]): TunedRow[] {
  return lines.map((lineName, index) => {
    const rows = parts.flatMap((part) => part.rows).filter(({ line }) => line === index);
    const columns = (['candidate', 'first', 'second'] as const).map((field) =>
      numberColumn(
        field,
        rows.map((row) => row[field]),
      ),
    );
    const summary = withRows(door('gridSummary', grid, [{ name: 'scores', columns }]));
    return { model: grid.model, lineName, ...(summary as Omit<TunedRow, 'model' | 'lineName'>) };
  });
}

export function tune(door: Door, options: TuneOptions): ReturnType<LabTool['tune']> {
  const models = readModels(options.models ?? tunableModels);
  const survey = readSurvey(door, options, [options.line ?? tunedLines].flat());
  const lines = survey.lineRequests.map(({ id }) => id);
  const grid = { grid: options.grid ?? 'quick', predictors: survey.predictors.length };
  const rows = planSearches(door, models, lines, grid).flatMap((search) =>
    summarise(door, search, search.jobs.map((job) => runJob(door, survey, job)) as GridPartReply[]),
  );
  return { rows, ...usedColumns(survey) };
}
