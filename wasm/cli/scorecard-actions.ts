import { extname } from 'node:path';
import { readBytes } from '../disk.js';
import { InputError } from '../errors.js';
import { usualColumn } from '../files/roles.js';
import { toCsv } from '../files/write-csv.js';
import { bundledCards, cardText, defaultCard } from '../scorecard/card.js';
import { households } from '../scorecard/labels.js';
import { loadTool } from '../scorecard/node-tool.js';
import type * as Types from '../scorecard/types.js';
import { print, type OutputFlags } from './output.js';
import * as readable from './scorecard-text.js';
import { openFile, save, unusedColumns } from './user-files.js';

type Flags<Options> = OutputFlags & Omit<Options, 'card' | 'file'> & { card?: string };

interface MatchFlags {
  column?: [question: string, column: string][];
  answer?: [question: string, text: string, answer: string][];
}

const tool = await loadTool();

async function openCard(name = defaultCard.id): Promise<Types.Card> {
  const bundled = bundledCards.find(({ id }) => id === name.toLowerCase());
  const remedy = `Give ${defaultCard.id}, a card's file or a workbook.`;
  return bundled ?? tool.readCard(readBytes(name, 'card', remedy), name);
}

/** Turns the flags that say how to read answers into the module's options. */
async function readingOptions<Others>(
  card: string | undefined,
  { column = [], answer = [], ...others }: MatchFlags & Others,
): Promise<Types.Corrections & { card: Types.Card } & Omit<Others, keyof MatchFlags>> {
  const answers = new Map<string, Record<string, string>>();
  for (const [question, text, key] of answer) {
    answers.set(question, { ...answers.get(question), [text]: key });
  }
  return {
    ...others,
    card: await openCard(card),
    columns: Object.fromEntries(column),
    answers: Object.fromEntries(answers),
  };
}

export async function score(
  path: string,
  { json, csv, card, ...flags }: Flags<Types.ScoreOptions> & MatchFlags,
): Promise<void> {
  const options = { ...(await readingOptions(card, flags)), file: await openFile(path) };
  if (csv) {
    for (const part of tool.scoredCsv(options)) process.stdout.write(part);
    return;
  }
  const reply = tool.score({ ...options, listed: json ? Infinity : readable.mostRowsShown });
  await print({ json }, reply, [], () => [
    ...readable.score(reply, options.card, flags.confidence),
    ...unusedColumns(options.file, flags),
  ]);
}

export async function change(
  before: string,
  after: string,
  { json, csv, card, ...flags }: Flags<Types.ChangeOptions> & MatchFlags,
): Promise<void> {
  const files = { before: await openFile(before), after: await openFile(after) };
  const reply = tool.change({ ...(await readingOptions(card, flags)), ...files });
  await print({ json, csv }, reply, [reply], () => readable.change(reply, flags.confidence));
}

export async function sampleSize({
  json,
  csv,
  ...options
}: OutputFlags & Types.SampleSizeOptions): Promise<void> {
  const reply = tool.sampleSize(options);
  const when = (options.design ?? 'once') === 'once' ? '' : ' in each round';
  await print({ json, csv }, reply, [reply], () => [
    `Score ${households(reply.households)}${when}.`,
  ]);
}

export async function target(
  path: string,
  { json, csv, card, ...flags }: Flags<Types.ScoreOptions> & MatchFlags & Types.Stakes,
): Promise<void> {
  const { inclusionBenefit, undercoverageCost, leakageCost, exclusionBenefit, ...reading } = flags;
  const stakes = { inclusionBenefit, undercoverageCost, leakageCost, exclusionBenefit };
  const group = tool.score({
    ...(await readingOptions(card, reading)),
    file: await openFile(path),
  });
  const reply = {
    basis: group.withTruth > 0 ? 'true' : 'expected',
    ...tool.targeting({ tallies: group.tallies, ...stakes }),
    skipped: group.skipped,
  };
  await print({ json, csv }, reply, reply.rows, () => readable.targeting(reply, group));
}

export async function accuracy(
  path: string | undefined,
  flags: OutputFlags & { counts?: number[]; truth?: string; predicted?: string; weight?: string },
): Promise<void> {
  const { counts, weight } = flags;
  const file = path === undefined ? undefined : await openFile(path);
  const truth = flags.truth ?? usualColumn(file?.header ?? [], 'truth');
  const predicted = flags.predicted ?? usualColumn(file?.header ?? [], 'predicted');
  const fromFile = file && truth && predicted ? { file, truth, predicted, weight } : undefined;
  const options = counts ? !(file ?? truth ?? predicted ?? weight) && { counts } : fromFile;
  if (!options) {
    throw new InputError(
      'counts',
      'Give either --counts A,B,C,D, or a file with --truth and --predicted.',
    );
  }
  const reply = tool.accuracy(options);
  await print(flags, reply, [reply], () => readable.accuracy(reply));
}

export async function buildCard(
  path: string,
  { json, csv, out, ...options }: Flags<Types.BuildOptions> & { out: string },
): Promise<void> {
  const reply = tool.buildCard({ ...options, file: await openFile(path) });
  save(out, cardText(reply.card), path);
  await print({ json, csv }, reply, reply.validation, () => readable.built(reply, out));
}

export async function compareMethods(
  path: string,
  { json, csv, ...options }: Flags<Types.SurveyOptions>,
): Promise<void> {
  const reply = tool.compareMethods({ ...options, file: await openFile(path) });
  await print({ json, csv }, reply, reply.rows, () => readable.methods(reply));
}

export async function exportCard(flags: {
  card?: string;
  out: string;
  points: boolean;
}): Promise<void> {
  const card = await openCard(flags.card);
  const writers: Record<string, () => string | Promise<Uint8Array>> = {
    '.json': () => cardText(card),
    '.html': () => tool.cardSheet({ card, points: flags.points }),
    '.xlsx': async () => new Uint8Array(await (await tool.xlsForm({ card })).arrayBuffer()),
  };
  const write = writers[extname(flags.out).toLowerCase()];
  if (!write) throw new InputError('out', 'Give --out a name that ends in .html, .xlsx or .json.');
  save(flags.out, await write(), flags.card);
  process.stdout.write(`Wrote ${flags.out}.\n`);
}

export async function demoSurvey({ card, ...options }: Flags<Types.DemoOptions>): Promise<void> {
  process.stdout.write(toCsv(tool.demoSurvey({ ...options, card: await openCard(card) }).rows));
}
