import { withRows, type Door } from '../door.js';
import { tablesOf, type Survey } from './survey.js';

/** One call of the core on a survey. Jobs share nothing, so any worker may take any of them. */
export interface Job {
  operation: 'trial' | 'patterns' | 'gridPart';
  options: object;
  /** The ids of some of the survey's lines. */
  lines: string[];
  /** Some of its predictors, in this order. All, unless given. */
  predictors?: string[];
}

export function runJob(door: Door, survey: Survey, job: Job): unknown {
  const { predictors, lineRequests, seed, sizeColumn } = survey;
  const chosen = job.predictors?.flatMap((name) => predictors.filter((each) => each.name === name));
  const lines = job.lines.map((line) => lineRequests.find(({ id }) => id === line));
  const options = {
    ...job.options,
    lines,
    seed,
    ...(job.operation !== 'gridPart' && { sizeColumn }),
  };
  return withRows(door(job.operation, options, tablesOf(survey, chosen ?? predictors)));
}
