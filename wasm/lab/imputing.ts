import { withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import { rowCount, type Column } from '../table.js';
import { learners } from './names.js';
import { withSecondSurvey } from './second-survey.js';
import { readSurvey, tablesOf, usedColumns, type Survey } from './survey.js';
import type { ImputeOptions, ImputeReply, LabTool, LearnerName } from './types.js';

function settingsFor(model: LearnerName = 'linear'): object {
  if (Object.hasOwn(learners, model)) return { learner: model };
  const choices = Object.keys(learners).join(', ');
  throw new InputError('model', `There is no model ${quoted(model)}. Use ${choices}.`);
}

function welfareOf({ households }: Survey): Float64Array {
  return households.columns[0]?.cells ?? new Float64Array();
}

function unseenIn(
  { name, cells, levels = [] }: Column,
  welfare: Float64Array,
  first: number,
): ImputeReply['unseen'] {
  if (levels.length === 0) return [];
  const seen = new Set(cells.filter((_, row) => !Number.isNaN(welfare[row])));
  const strange = cells.subarray(first).filter((code) => !Number.isNaN(code) && !seen.has(code));
  const answers = [...new Set(strange)].map((code) => levels[code] ?? '');
  return strange.length > 0 ? [{ column: name, answers, households: strange.length }] : [];
}

export interface Imputed {
  reply: ImputeReply;
  /** The file whose rate was estimated, as pieces of CSV, with three more columns. */
  csv: () => string[];
}

export function impute(door: Door, options: ImputeOptions): Imputed {
  const { file, onto, imputations, seed } = options;
  const settings = settingsFor(options.model);
  const source = readSurvey(door, options, [options.line]);
  const survey = onto ? withSecondSurvey(source, options, onto) : source;
  const ontoRow = onto && rowCount(source.households);
  const request = { lines: survey.lineRequests, settings, imputations, seed, ontoRow };
  const { fields, tables } = door('impute', request, tablesOf(survey, survey.predictors));
  const [welfare, chance] = tables.pop()?.columns.map(({ cells }) => cells) ?? [];
  const given = welfareOf(survey);
  const unseen = survey.predictors.flatMap((column) => unseenIn(column, given, ontoRow ?? 0));
  const reply = {
    ...(withRows({ fields, tables }) as ImputeReply),
    unseen,
    ...usedColumns(survey),
  };

  const name = file.heading(options.welfare);
  const csv = (): string[] =>
    (onto ?? file).withColumns([`${name}_completed`, `${name}_imputed`, 'chance_poor'], (index) => {
      const own = given[index + (ontoRow ?? 0)] ?? NaN;
      const [drawn = NaN, likelihood = NaN] = [welfare?.[index], chance?.[index]];
      const risk = Number.isNaN(likelihood) ? '' : likelihood;
      if (!Number.isNaN(own)) return [own, 'no', risk];
      return Number.isNaN(drawn) ? ['', 'no', ''] : [Number(drawn.toPrecision(6)), 'yes', risk];
    });
  return { reply, csv };
}

export function importance(
  door: Door,
  options: Parameters<LabTool['importance']>[0],
  lines: ImputeOptions['line'][] = [],
): ReturnType<LabTool['importance']> {
  const survey = readSurvey(door, options, lines);
  const request = { settings: settingsFor(options.model), seed: options.seed };
  return withRows(door('importance', request, tablesOf(survey, survey.predictors))) as never;
}
