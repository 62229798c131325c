import { InputError, quoted } from '../errors.js';
import { folded, isFilled } from '../files/grid.js';
import { cellError, decimalMark, readNumber } from '../files/numbers.js';
import { readWorkbook, type Worksheet } from '../files/read-workbook.js';
import { letterOf, slugOf, stemOf, type Card, type CardLine, type CardQuestion } from './card.js';

/** A table within a sheet, found by one of its headings. */
interface Found extends Worksheet {
  file: string;
  row: number;
  column: number;
}

interface Heading {
  name: string;
  column: number;
}

const answerHeading = /^(responses?|answers?|respuestas?|réponses?|respostas?)( options?)?$/i;
const scoreHeading = /score|punt(aje|uación)|pontuação/i;
const scoreRange = /^(\d+)(?:\s*(?:-|–|to)\s*(\d+))?$/;
const letterPrefix = /^[A-Z]{1,2}[.)]\s+/i;

function findTables(
  sheets: Worksheet[],
  file: string,
  isHeading: (cell: string, below: string) => boolean,
): Found[] {
  return sheets.flatMap((sheet) => {
    for (const [row, cells] of sheet.rows.entries()) {
      const below = sheet.rows[row + 1] ?? [];
      const column = cells.findIndex((cell, index) => isHeading(cell, below[index] ?? ''));
      if (column >= 0) return [{ ...sheet, file, row, column }];
    }
    return [];
  });
}

function lineHeadings({ rows, row, column }: Found): Heading[] {
  return (rows[row] ?? [])
    .map((name, index) => ({ name: name.replace(/\s+/g, ' '), column: index }))
    .filter((heading) => heading.column > column && isFilled(heading.name));
}

/** A column's numbers by row, with NaN for blanks, read only when asked for. */
function numbersUnder(table: Found, { name, column }: Heading): (row: number) => number {
  const texts = table.rows.map((cells) => cells[column] ?? '');
  const mark = decimalMark([texts]);
  return (row) => {
    const value = readNumber(texts[row] ?? '', mark);
    if (typeof value === 'number') return value;
    const place = {
      file: `${table.file}, sheet ${quoted(table.name)}`,
      row: row + 1,
      column: name,
    };
    throw cellError(place, texts[row] ?? '', value);
  };
}

/** The two sheets may order their lines differently, and one may add a footnote's digit. */
function sameLine(line: Heading, others: Heading[]): Heading | undefined {
  const name = folded(line.name);
  const addsDigit = (long: string, short: string): boolean =>
    /\D\d$/.test(long) && long.slice(0, -1).trim() === short;
  const close = others.filter(
    (other) => addsDigit(folded(other.name), name) || addsDigit(name, folded(other.name)),
  );
  const exact = others.find((other) => folded(other.name) === name);
  return exact ?? (close.length === 1 ? close[0] : undefined);
}

function readLookup(table: Found, heading: Heading): CardLine['lookup'] {
  const likelihoodAt = numbersUnder(table, heading);
  const lookup = table.rows.flatMap((cells, row) => {
    const [, from, to = from] = scoreRange.exec(cells[table.column] ?? '') ?? [];
    const likelihood = row > table.row && from ? likelihoodAt(row) : NaN;
    return Number.isNaN(likelihood) ? [] : [{ from: Number(from), to: Number(to), likelihood }];
  });
  // Headings say "%" either way, so the figures have to show whether they are shares.
  const isPercent = lookup.filter(({ likelihood }) => likelihood > 1).length > 1;
  return lookup.map((row) => ({ ...row, likelihood: row.likelihood / (isPercent ? 100 : 1) }));
}

function readQuestions(table: Found, lines: Heading[], notes: string[]): CardQuestion[] {
  const columns = lines.map((line) => numbersUnder(table, line));
  const questions: CardQuestion[] = [];
  const blankRows: number[] = [];
  for (const [row, cells] of table.rows.entries()) {
    const [number = '', wording = '', response = ''] = cells.slice(table.column - 2);
    const hasPoints = lines.some(({ column }) => isFilled(cells[column] ?? ''));
    if (row <= table.row || !isFilled(response)) continue;
    if (answerHeading.test(response)) break;
    if (!hasPoints && !letterPrefix.test(response)) continue;
    const isFirst = isFilled(number) || /^A[.)]\s/.test(response);
    if (isFirst) questions.push({ key: `q${questions.length + 1}`, text: wording, answers: [] });
    const question = questions.at(-1);
    if (!question) continue;
    if (!isFirst && isFilled(wording)) {
      question.note = `${question.note ?? ''} ${wording}`.trim();
    }
    const points = columns.map((pointsAt) => pointsAt(row));
    if (points.some(Number.isNaN)) blankRows.push(row + 1);
    question.answers.push({
      key: letterOf(question.answers.length).toLowerCase(),
      text: response.replace(letterPrefix, ''),
      points: points.map((value) => value || 0),
    });
  }
  if (blankRows.length > 0) {
    notes.push(`Blank points were read as 0, in the workbook's rows ${blankRows.join(', ')}.`);
  }
  return questions;
}

/** Reads a workbook with points for each line on one sheet, and look-up tables on another. */
export async function importWorkbook(bytes: Uint8Array, file: string): Promise<Card> {
  const sheets = await readWorkbook(bytes, file);
  const [points, another] = findTables(sheets, file, (cell) => answerHeading.test(cell)).filter(
    (table) => table.column >= 2 && lineHeadings(table).length > 0,
  );
  const [lookups] = findTables(
    sheets,
    file,
    (cell, below) => scoreHeading.test(cell) && scoreRange.test(below),
  );
  if (!points || !lookups) {
    const needed = points
      ? 'look-up table: a "Score" column, and a column of likelihoods for each line'
      : 'card: columns for the number, the question and the "Responses", then points for each line';
    throw new InputError('card', `${file} has no sheet with a ${needed}.`);
  }
  const notes = ["A score past the end of the look-up takes the last row's likelihood."];
  if (another) notes.push(`The workbook has several cards. This is ${quoted(points.name)}.`);
  const pairs = lineHeadings(points).flatMap((heading) => {
    const twin = sameLine(heading, lineHeadings(lookups));
    if (!twin) notes.push(`The line ${quoted(heading.name)} has no look-up, and was left out.`);
    return twin ? [{ heading, lookup: readLookup(lookups, twin) }] : [];
  });
  if (pairs.length === 0) {
    throw new InputError(
      'card',
      `${file}: no line has the same name on the sheets ${quoted(points.name)} and ${quoted(lookups.name)}.`,
    );
  }
  const headings = pairs.map(({ heading }) => heading);
  const titles = points.rows.slice(0, points.row).flatMap((cells) => cells.slice(0, points.column));
  const name = titles.find(isFilled) ?? stemOf(file);
  return {
    format: 'povcast-scorecard',
    version: 1,
    id: slugOf(name),
    name,
    notes,
    questions: readQuestions(points, headings, notes),
    lines: pairs.map(({ heading, lookup }) => ({
      id: slugOf(heading.name),
      name: heading.name,
      lookup,
    })),
  };
}
