import { withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import { spread, type DataFile } from '../files/data-file.js';
import { usualColumn } from '../files/roles.js';
import type { Column } from '../table.js';
import type { Card } from './card.js';
import { answerFinder, describeMatch, matchFile, requireColumns, type Matched } from './match.js';
import { checkedCard } from './read-card.js';
import { statusColumn } from './status.js';
import type * as Types from './types.js';

/** A file's rows, scored at one line. Scores and likelihoods are NaN where a row was set aside. */
export interface Scored {
  card: Card;
  matches: Matched[];
  scores: Float64Array;
  likelihoods: Float64Array;
  skippedCount: number;
  /** The scores, and the weights if there are any, as the core takes them. */
  columns: Column[];
  reasonAt: (index: number) => string;
}

/** Sending answers a part at a time keeps the core's memory small. */
const rowsInPart = 2 ** 15;

/** How ODK Central and KoboToolbox mark a submission that a supervisor turned down. */
const rejection = /^rejected$|not[ _]approved$/i;

function whyUnanswered({ question, column, answers }: Matched, index: number): string[] {
  const level = column?.codes[index] ?? 0;
  if (!Number.isNaN(answers[level])) return [];
  const text = column?.levels[level] ?? '';
  const name = quoted(column?.name ?? question.key);
  return [text === '' ? `${name} is blank` : `${name} has the unknown answer ${quoted(text)}`];
}

export function scoreRows(
  door: Door,
  file: DataFile,
  options: Types.ReadingOptions,
  others: (string | undefined)[],
): Scored {
  const card = checkedCard(door, options.card);
  const review = usualColumn(file.header, 'review');
  const matches = matchFile(file, card, options, [options.weight, review, ...others]);
  requireColumns(file, matches);
  const weights = options.weight ? file.numbers(options.weight).cells : undefined;
  const rows = matches[0]?.column?.codes.length ?? 0;
  const scores = new Float64Array(rows);
  const likelihoods = new Float64Array(rows);
  for (let start = 0; start < rows; start += rowsInPart) {
    const columns = matches.map(({ question, column, answers }): Column => {
      const codes = column?.codes.subarray(start, start + rowsInPart) ?? new Int32Array();
      return { name: question.key, kind: 'number', cells: spread(codes, answers) };
    });
    const reply = door('scores', { card, line: options.line }, [{ name: 'answers', columns }]);
    const [score, likelihood] = reply.tables[0]?.columns ?? [];
    scores.set(score?.cells ?? [], start);
    likelihoods.set(likelihood?.cells ?? [], start);
  }
  const lacksWeight = (index: number): boolean => !((weights?.[index] ?? 1) >= 0);
  const rejected = review ? file.values(review, (text) => Number(rejection.test(text))) : [];
  let skippedCount = 0;
  for (let index = 0; index < rows; index++) {
    if (lacksWeight(index) || rejected[index]) scores[index] = likelihoods[index] = NaN;
    if (Number.isNaN(scores[index])) skippedCount++;
  }
  const reasonAt = (index: number): string =>
    [
      ...matches.flatMap((match) => whyUnanswered(match, index)),
      ...(lacksWeight(index) ? ['the weight is blank or negative'] : []),
      ...(rejected[index] ? ['it was rejected in review'] : []),
    ].join('; ');
  if (skippedCount === rows) {
    throw new InputError(
      file.name,
      `No row of ${file.name} can be scored. In the first, ${reasonAt(0)}.`,
    );
  }
  const columns: Column[] = [{ name: 'score', kind: 'number', cells: scores }];
  if (weights) {
    if (!weights.some((weight, index) => weight > 0 && !Number.isNaN(scores[index]))) {
      throw new InputError('weight', `Every scored row of ${file.name} has a weight of zero.`);
    }
    columns.push({ name: 'weight', kind: 'number', cells: weights });
  }
  return { card, matches, scores, likelihoods, skippedCount, columns, reasonAt };
}

function scoreFile(door: Door, options: Types.ScoreOptions): Scored {
  return scoreRows(door, options.file, options, [options.size, options.by, options.truth]);
}

function summarise(
  door: Door,
  { card, columns: scored }: Scored,
  { file, size, by, truth, line, bias, confidence, population }: Types.ScoreOptions,
): Types.GroupSummary {
  const columns = [...scored];
  if (size) {
    const cells = file.numbers(size).cells.map((people) => (people > 0 ? people : NaN));
    columns.push({ name: 'size', kind: 'number', cells });
  }
  if (by) columns.push({ ...file.texts(by), name: 'key' });
  if (truth) columns.push(statusColumn('poor', file, truth));
  const options = { card, line, bias, confidence, population };
  const { all, ...summary } = withRows(
    door('rates', options, [{ name: 'households', columns }]),
  ) as {
    all: Partial<Types.GroupSummary['groups'][number]>[];
  };
  delete all[0]?.group;
  return { ...all[0], ...summary } as Types.GroupSummary;
}

function skippedRows({ scores, reasonAt }: Scored, most: number): Types.Skipped[] {
  const skipped: Types.Skipped[] = [];
  for (let index = 0; index < scores.length && skipped.length < most; index++) {
    if (Number.isNaN(scores[index])) skipped.push({ row: index + 1, reason: reasonAt(index) });
  }
  return skipped;
}

export function score(door: Door, options: Types.ScoreOptions): Types.ScoreReply {
  const scored = scoreFile(door, options);
  const { listed = Infinity } = options;
  const households: Types.ScoreReply['households'] = [];
  scored.scores.forEach((total, index) => {
    if (Number.isNaN(total) || households.length >= listed) return;
    households.push({ row: index + 1, score: total, likelihood: scored.likelihoods[index] ?? NaN });
  });
  return {
    ...summarise(door, scored, options),
    households,
    skipped: skippedRows(scored, listed),
    skippedCount: scored.skippedCount,
    match: scored.matches.map(describeMatch),
  };
}

export function scoredCsv(door: Door, options: Types.ScoreOptions): string[] {
  const scored = scoreFile(door, options);
  const { scores, likelihoods, reasonAt } = scored;
  const { line } = summarise(door, scored, { file: options.file, line: options.line });
  return options.file.withColumns(['score', 'likelihood', 'line', 'reason'], (index) =>
    Number.isNaN(scores[index])
      ? ['', '', '', reasonAt(index)]
      : [scores[index] ?? '', likelihoods[index] ?? '', line, ''],
  );
}

export function household(door: Door, options: Types.HouseholdOptions): Types.HouseholdReply {
  const card = checkedCard(door, options.card);
  const given = new Map(Object.entries(options.answers));
  const unanswered = card.questions.map(({ key }) => key).filter((key) => !given.get(key));
  if (unanswered.length > 0) return { rows: [], unanswered };
  const answers = card.questions.map((question) => {
    const text = given.get(question.key) ?? '';
    const position = answerFinder(question)(text);
    if (!Number.isNaN(position)) return position;
    throw new InputError('answers', `${quoted(text)} is no answer to ${quoted(question.text)}.`);
  });
  return {
    ...(withRows(door('household', { card, answers })) as Types.HouseholdReply),
    unanswered,
  };
}
