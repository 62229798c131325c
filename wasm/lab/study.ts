import type { Door } from '../door.js';
import { InputError } from '../errors.js';
import { runJob } from './jobs.js';
import { paperModels, readModels, readPatterns } from './names.js';
import { readSurvey, usedColumns } from './survey.js';
import { patternJob, rankTrials, trialJobs, trialNames, trialRows } from './trials.js';
import type { PatternReply, StudyOptions, StudyReply, TrialReply } from './types.js';

export function study(door: Door, options: StudyOptions): StudyReply {
  const { positiveWeight, negativeWeight } = options;
  const models = readModels(options.models ?? paperModels);
  const names = readPatterns(options.missing ?? 'none');
  const survey = readSurvey(door, options, [options.line ?? '50%'].flat());
  const lines = [...new Set(survey.lineRequests.map(({ id }) => id))];
  const patterns = names.map((missing) => {
    const reply = runJob(door, survey, patternJob(missing, lines)) as PatternReply;
    const { rule, observed, hidden, observedRates } = reply;
    return { missing, rule, observed, hidden, observedRates };
  });
  const jobs = trialJobs(models, names, lines);
  if (options.inSample) jobs.push(...trialJobs(models, ['none'], lines, { inSample: true }));

  const skipped: StudyReply['skipped'] = [];
  const trials = jobs.flatMap((job) => {
    try {
      return trialRows(job, runJob(door, survey, job) as TrialReply);
    } catch (error) {
      // A pattern can leave too few poor households for one trial, which need not stop the rest.
      if (!(error instanceof InputError) || error.field !== 'line') throw error;
      skipped.push(...trialNames(job).map((name) => ({ ...name, reason: error.message })));
      return [];
    }
  });
  if (trials.length === 0) throw new InputError('line', skipped[0]?.reason ?? '');
  return {
    ...rankTrials(door, trials, { positiveWeight, negativeWeight }),
    households: survey.answered,
    patterns,
    skipped,
    ...usedColumns(survey),
  };
}
