import { InputError, quoted } from '../errors.js';
import { isInGroup, type Coded, type DataFile } from '../files/data-file.js';
import { folded } from '../files/grid.js';
import { letterOf, type Card, type CardQuestion } from './card.js';
import type { Corrections, QuestionMatch } from './types.js';

export interface Matched {
  question: CardQuestion;
  column?: Coded;
  /** The position of the answer that each of the column's levels stands for, or NaN. */
  answers: number[];
}

const mostValuesShown = 200;

function words(text: string): string {
  return folded(text.replace(/[^\p{L}\p{M}\d]+/gu, ' '));
}

function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** By key, then by wording, then by number. A tie is left for the user to settle. */
function findColumn(header: string[], { key, text }: CardQuestion, number: number): string[] {
  const ways: ((heading: string) => boolean)[] = [
    (heading) => folded(heading) === folded(key),
    (heading) => [words(key), words(text)].includes(words(heading)),
    (heading) => [`${number} ${words(text)}`, `q${number} ${words(text)}`].includes(words(heading)),
    (heading) => [key, text, `${number}. ${text}`].some((name) => isInGroup(heading, name)),
    (heading) => new RegExp(`(^|[/-])q[ _]?0?${number}$`).test(folded(heading)),
  ];
  const named = header.filter((heading) => words(heading) !== '');
  return ways.map((way) => named.filter(way)).find((found) => found.length > 0) ?? [];
}

/** Gives the position of the answer that a text stands for, or NaN. */
export function answerFinder(
  { answers }: CardQuestion,
  toNumber: (text: string) => number | string = Number,
): (text: string) => number {
  // Where a card lists a survey's own values, a stray letter is an unknown one of those.
  const takesLetters = answers.every(({ values }) => values === undefined);
  const positions = new Map<string, number>();
  answers.forEach(({ text }, position) => {
    const letter = letterOf(position);
    const lettered = [`${letter}. ${text}`, `${letter}) ${text}`];
    if (takesLetters) lettered.push(letter, `${letter}.`);
    for (const spelling of lettered) positions.set(folded(spelling), position);
  });
  answers.forEach(({ key, text, values = [] }, position) => {
    for (const spelling of [key, text, ...values]) positions.set(folded(spelling), position);
  });
  return (text) => {
    const named = positions.get(folded(text));
    if (named !== undefined || text.trim() === '') return named ?? NaN;
    const number = toNumber(text);
    if (typeof number === 'string' || Number.isNaN(number)) return NaN;
    const band = answers.findIndex(
      ({ from, below }) =>
        (from ?? below) !== undefined &&
        number >= (from ?? -Infinity) &&
        number < (below ?? Infinity),
    );
    return band >= 0 ? band : (positions.get(String(number)) ?? NaN);
  };
}

function checkKeys(card: Card, { columns, answers }: Corrections): void {
  const keys = card.questions.map(({ key }) => key);
  const unknown = Object.keys({ ...columns, ...answers }).find((key) => !keys.includes(key));
  if (unknown === undefined) return;
  throw new InputError(
    'columns',
    `The card has no question ${quoted(unknown)}. Use ${keys.join(', ')}.`,
  );
}

/** Reads each question's column, together with the `others` that will be needed. */
export function matchFile(
  file: DataFile,
  card: Card,
  corrections: Corrections,
  others: (string | undefined)[] = [],
): Matched[] {
  checkKeys(card, corrections);
  const names = card.questions.map((question, index) => {
    const found = findColumn(file.header, question, index + 1);
    return own(corrections.columns, question.key) ?? (found.length === 1 ? found[0] : undefined);
  });
  file.columns([...names, ...others].flatMap((name) => name || []));
  return card.questions.map((question, index) => {
    const name = names[index];
    if (!name) return { question, answers: [] };
    const column = file.column(name);
    const find = answerFinder(question, file.numberParser(name));
    const corrected = own(corrections.answers, question.key);
    const answers = column.levels.map((text) => find(own(corrected, text) ?? text));
    return { question, column, answers };
  });
}

/** Throws unless every question has a column. */
export function requireColumns(file: DataFile, matches: Matched[]): void {
  const index = matches.findIndex(({ column }) => !column);
  const question = matches[index]?.question;
  if (!question) return;
  const rivals = findColumn(file.header, question, index + 1);
  const others = matches.filter(({ column }) => !column).length - 1;
  const place = `question ${index + 1}, ${quoted(question.text)}`;
  throw new InputError(
    'columns',
    rivals.length > 1
      ? `${file.name} has more than one column for ${place}: ${rivals.map(quoted).join(' and ')}. Choose or remove one.`
      : `${file.name} has no column for ${place}${others > 0 ? `, nor for ${others} more` : ''}. Head it ${quoted(question.key)}, "q${index + 1}" or with its wording, or match it yourself.`,
  );
}

export function describeMatch({ question, column, answers }: Matched): QuestionMatch {
  const shown = new Map<string, string | null>();
  // Texts that were not recognised come first, since those are the ones to correct.
  for (const isKnown of [false, true]) {
    column?.levels.forEach((text, level) => {
      if (text === '' || shown.size === mostValuesShown) return;
      const answer = question.answers[answers[level] ?? NaN]?.key ?? null;
      if ((answer !== null) === isKnown) shown.set(text, answer);
    });
  }
  const values = Array.from(shown, ([text, answer]) => ({ text, answer }));
  return { question: question.key, column: column?.name ?? null, values };
}
