import { expose } from 'comlink';
import type { Door } from '../../../wasm/door.js';
import type { DataFile } from '../../../wasm/files/data-file.js';
import { readLine } from '../../../wasm/files/poverty-lines.js';
import { checkSize, readFile } from '../../../wasm/files/read-file.js';
import { importance, impute, type Imputed } from '../../../wasm/lab/imputing.js';
import { runJob, type Job } from '../../../wasm/lab/jobs.js';
import { profile } from '../../../wasm/lab/profile.js';
import { readSurvey, usedColumns, type Survey } from '../../../wasm/lab/survey.js';
import { labTool, openLab } from '../../../wasm/lab/tool.js';
import { rankTrials, type Preferences } from '../../../wasm/lab/trials.js';
import * as tuning from '../../../wasm/lab/tuning.js';
import type * as Types from '../../../wasm/lab/types.js';
import type { Source, Spec } from './source.js';

export interface Imputing {
  line: string;
  model: Types.LearnerName;
  onto?: Source;
}

export interface Columns extends Types.UsedColumns {
  answered: number;
  /** The predictors that are counts or amounts. */
  numbers: string[];
}

let door: Door;
const files = new Map<number, DataFile>();
let prepared: { key: string; survey: Survey } | undefined;

async function bytesOf(file: File | undefined): Promise<Uint8Array> {
  if (!file) return new TextEncoder().encode(labTool(door).syntheticSurvey());
  checkSize(file.size, file.name);
  return new Uint8Array(await file.arrayBuffer());
}

/** Keeps the last two, since a second survey is used beside the first. */
async function fileOf({ id, name, file }: Source): Promise<DataFile> {
  const read = files.get(id) ?? (await readFile(await bytesOf(file), name));
  files.delete(id);
  files.set(id, read);
  for (const old of [...files.keys()].slice(0, -2)) files.delete(old);
  return read;
}

async function optionsOf({ source, roles }: Spec): Promise<Types.PredictorOptions> {
  return { ...roles, file: await fileOf(source) };
}

async function surveyOf(spec: Spec): Promise<Survey> {
  const key = JSON.stringify(spec);
  if (prepared?.key !== key) {
    prepared = { key, survey: readSurvey(door, await optionsOf(spec), spec.lineColumns) };
  }
  return prepared.survey;
}

async function imputed(spec: Spec, { onto, ...options }: Imputing): Promise<Imputed> {
  return impute(door, {
    ...(await optionsOf(spec)),
    ...options,
    onto: onto && (await fileOf(onto)),
  });
}

const api = {
  async start(compiled: WebAssembly.Module): Promise<void> {
    door = await openLab(compiled);
  },
  async describe(source: Source): Promise<{ header: string[]; rows: number }> {
    const file = await fileOf(source);
    return { header: file.header.filter(Boolean), rows: file.rowCount() };
  },
  async columns(spec: Spec): Promise<Columns> {
    const survey = await surveyOf(spec);
    const numbers = survey.predictors.filter(
      ({ levels, cells }) => !levels && new Set(cells).size > 2,
    );
    return {
      ...usedColumns(survey),
      answered: survey.answered,
      numbers: numbers.map(({ name }) => name),
    };
  },
  async notes(spec: Spec): Promise<string[]> {
    await surveyOf(spec);
    return [...(await fileOf(spec.source)).notes];
  },
  async job(spec: Spec, job: Job): Promise<unknown> {
    const file = await fileOf(spec.source);
    const survey = await surveyOf(spec);
    const lineRequests = job.lines.map((line) => readLine(file, line).request);
    return runJob(door, { ...survey, lineRequests }, job);
  },
  rank: (trials: Types.TrialRow[], preferences: Preferences) =>
    rankTrials(door, trials, preferences),
  plan: (models: string[], lines: string[], grid: Types.GridName, predictors: number) =>
    tuning.planSearches(door, models, lines, { grid, predictors }),
  summarise: (search: tuning.Search, parts: tuning.GridPartReply[]) =>
    tuning.summarise(door, search, parts),
  impute: async (spec: Spec, options: Imputing) => (await imputed(spec, options)).reply,
  completed: async (spec: Spec, options: Imputing) => (await imputed(spec, options)).csv(),
  importance: async (spec: Spec, model: Types.LearnerName) =>
    importance(door, { ...(await optionsOf(spec)), model }, spec.lineColumns).rows,
  profile: async (spec: Spec, line: string, by?: string) =>
    profile(door, { ...(await optionsOf(spec)), line, by }),
  syntheticCsv: () => labTool(door).syntheticSurvey(),
};

export type WorkerApi = typeof api;

expose(api);
