import type { Job } from '../../../wasm/lab/jobs.js';
import { modelLabel } from '../../../wasm/lab/names.js';
import { trialRows, type Preferences, type TrialJob } from '../../../wasm/lab/trials.js';
import type { Ranking, TrialReply, TrialRow } from '../../../wasm/lab/types.js';
import { useAnswer } from '../../shared/use-answer.js';
import { quickHand } from './hand.js';
import { task, useTasks, type Outcome } from './pool.js';
import type { Spec } from './source.js';

export function useJobs<Reply>(spec: Spec, jobs: Job[]): Outcome<Reply>[] {
  return useTasks(jobs.map((job) => task('job', spec, job))) as Outcome<Reply>[];
}

export interface Trials {
  /** Those that have finished. */
  rows: TrialRow[];
  replies: (TrialReply & { job: TrialJob })[];
  /** Why others could not be run. */
  problems: string[];
  isDone: boolean;
}

export function useTrials(spec: Spec, jobs: TrialJob[]): Trials {
  const outcomes = useJobs<TrialReply>(spec, jobs);
  const replies = jobs.flatMap((job, index) => {
    const reply = outcomes[index]?.value;
    return reply ? { ...reply, job } : [];
  });
  const failed = new Map<string, Set<string>>();
  jobs.forEach(({ options }, index) => {
    const error = outcomes[index]?.error;
    if (error)
      failed.set(error, (failed.get(error) ?? new Set<string>()).add(modelLabel(options.model)));
  });
  return {
    rows: replies.flatMap((reply) => trialRows(reply.job, reply)),
    replies,
    problems: [...failed].map(([error, models]) =>
      replies.length > 0 ? `Some runs of ${[...models].join('; ')} were skipped. ${error}` : error,
    ),
    isDone: outcomes.every(({ value, error }) => value ?? error),
  };
}

/** The ranking of the rows, or of those that it had a moment ago. */
export function useRanking(
  rows: TrialRow[],
  preferences: Preferences = {},
): Ranking & { error?: string } {
  const { value, error } = useAnswer(JSON.stringify([rows, preferences]), () =>
    quickHand().ask('rank', rows, preferences),
  );
  return value && !error && rows.length > 0 ? value : { rows: [], averages: [], error };
}
