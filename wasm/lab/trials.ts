import { withRows, type Door } from '../door.js';
import { numberColumn, textColumn } from '../table.js';
import type { Job } from './jobs.js';
import { isBinary } from './names.js';
import type { Objectives, Ranking, TrialName, TrialReply, TrialRow } from './types.js';

export interface TrialJob extends Job {
  options: { model: string; missing: string; inSample: boolean; curves: boolean };
  /** Tells apart jobs that differ only in their predictors. */
  label?: string;
}

/** A model of welfare serves every line with one fit. A model of status needs a fit for each. */
export function lineSets(model: string, lines: string[]): string[][] {
  return isBinary(model) ? lines.map((line) => [line]) : [lines];
}

export function trialJobs(
  models: string[],
  patterns: string[],
  lines: string[],
  { inSample = false, curves = false } = {},
): TrialJob[] {
  return patterns.flatMap((missing) =>
    models.flatMap((model) =>
      lineSets(model, lines).map((own) => ({
        operation: 'trial' as const,
        options: { model, missing, inSample, curves },
        lines: own,
      })),
    ),
  );
}

export function patternJob(missing: string, lines: string[]): Job {
  return { operation: 'patterns', options: { missing }, lines };
}

export function trialNames({
  options: { model, missing, inSample },
  lines,
}: TrialJob): TrialName[] {
  const sample = inSample ? 'in-sample' : 'held-out';
  return lines.map((lineName) => ({ model, missing, lineName, sample }));
}

export function trialRows(job: TrialJob, reply: TrialReply | undefined): TrialRow[] {
  return trialNames(job).flatMap((name, index) => {
    const score = reply?.rows[index];
    return score ? { ...name, ...score } : [];
  });
}

const rankedFields = [
  'trueRate',
  'predictedRate',
  'truePositives',
  'falseNegatives',
  'falsePositives',
  'trueNegatives',
  'effectiveSize',
] as const;

export interface Preferences {
  positiveWeight?: number;
  negativeWeight?: number;
}

export function rankTrials(door: Door, trials: TrialRow[], preferences: Preferences = {}): Ranking {
  const keys = (...fields: (keyof TrialName)[]): string[] =>
    trials.map((row) => JSON.stringify(Object.fromEntries(fields.map((key) => [key, row[key]]))));
  const series = textColumn('series', keys('model', 'lineName', 'sample'));
  const columns = [
    series,
    textColumn('group', keys('missing', 'lineName', 'sample')),
    ...rankedFields.map((field) =>
      numberColumn(
        field,
        trials.map((row) => row[field]),
      ),
    ),
  ];
  const { values, ranks, averages } = withRows(
    door('rank', preferences, [{ name: 'trials', columns }]),
  ) as { values: Objectives[]; ranks: Objectives[]; averages: Ranking['averages'] };
  return {
    rows: trials.map((row, index) => ({ ...row, ...values[index], ranks: ranks[index] }) as never),
    averages: averages.map((row, index) => ({
      ...(JSON.parse(series.levels?.[index] ?? '') as object),
      ...row,
    })),
  };
}

/** For a spreadsheet, where each rank needs a column of its own. */
export function withFlatRanks({ ranks, ...row }: { ranks?: Objectives }): object {
  const flat = Object.entries(ranks ?? {}).map(([name, rank]) => [`${name}Rank`, rank] as const);
  return { ...row, ...Object.fromEntries(flat) };
}
