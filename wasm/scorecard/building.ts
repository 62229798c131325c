import { withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import type { DataFile } from '../files/data-file.js';
import { folded } from '../files/grid.js';
import { isBlank } from '../files/numbers.js';
import { readLine } from '../files/poverty-lines.js';
import { usualColumn } from '../files/roles.js';
import { significant } from '../format.js';
import { textColumn, type Column, type Table } from '../table.js';
import { slugOf, stemOf } from './card.js';
import { checkedCard } from './read-card.js';
import type * as Types from './types.js';

const mostCells = 20e6;

/** Numbers are cut into bands, unless they are codes or take only two values, as yes and no do. */
function indicator(file: DataFile, name: string, isCategory: boolean): Column {
  if (!file.holdsNumbers(name)) return file.texts(name);
  const hasTwoValues = file.column(name).levels.filter((text) => !isBlank(text)).length <= 2;
  if (!isCategory && !hasTwoValues) return file.answers(name);
  return textColumn(
    name,
    Array.from(file.numbers(name).cells, (code) => (Number.isNaN(code) ? '' : String(code))),
  );
}

interface Survey {
  tables: Table[];
  options: object;
  cluster: string | null;
}

function readSurvey(given: Types.SurveyOptions, pinned: string[] = []): Survey {
  const { file, welfare, line, weight, size, ignore, keep, categories, ...rest } = given;
  const { cluster = usualColumn(file.header, 'cluster'), ...others } = rest;
  const headings = (names: (string | undefined)[] = []): string[] => [
    ...new Set(names.flatMap((name) => (name ? file.heading(name) : []))),
  ];
  if (!welfare) throw new InputError('welfare', 'Choose the column of income or spending.');
  if (file.column(welfare).codes.length * file.header.length > mostCells) {
    throw new InputError(
      file.name,
      `${file.name} is over the limit of 20 million cells for building a card. Drop rows or columns.`,
    );
  }
  const ignored = headings(ignore);
  const offered = file.header.filter((name) => name !== '' && !ignored.includes(name));
  file.columns(offered);
  const asked = [line].flat().map((choice) => readLine(file, choice));
  const lines = [...new Map(asked.map((each) => [folded(each.request.id), each])).values()];
  const used = headings([welfare, weight, cluster, ...lines.map(({ source }) => source)]);
  const candidates = offered.filter((name) => !used.includes(name));
  const pin = headings(pinned);
  const barred = pin.find((name) => !candidates.includes(name));
  if (barred !== undefined) {
    throw new InputError(
      'pin',
      `${quoted(barred)} cannot be pinned: it is ignored or has another role.`,
    );
  }

  const roles = [{ ...file.answers(welfare), name: 'welfare' }];
  if (weight) roles.push({ ...file.numbers(weight), name: 'weight' });
  if (size) roles.push({ ...file.numbers(size), name: 'size' });
  if (cluster) roles.push({ name: 'cluster', kind: 'number', cells: file.texts(cluster).cells });
  const coded = headings(categories);
  return {
    tables: [
      { name: 'households', columns: roles },
      { name: 'lines', columns: lines.flatMap(({ column }) => column ?? []) },
      {
        name: 'indicators',
        columns: candidates.map((name) => indicator(file, name, coded.includes(name))),
      },
    ],
    options: { ...others, lines: lines.map(({ request }) => request), pin, keep: headings(keep) },
    cluster: cluster ? file.heading(cluster) : null,
  };
}

export function buildCard(door: Door, given: Types.BuildOptions): Types.BuildReply {
  const { pin, name = `Card from ${stemOf(given.file.name)}`, ...survey } = given;
  const { tables, options, cluster } = readSurvey(survey, pin);
  const request = { ...options, name, id: slugOf(name) };
  const reply = withRows(door('buildCard', request, tables)) as Types.BuildReply;
  const { tallies, households } = reply;
  const targeting =
    tallies.length > 0
      ? (withRows(door('targeting', { tallies })) as Types.TargetingReply).rows
      : [];
  const credit = `Built with Povcast from ${households.toLocaleString('en')} households in ${stemOf(given.file.name)}.`;
  const amounts = reply.validation.flatMap(({ line, amount }) =>
    amount === null
      ? []
      : `The line ${quoted(line)} is ${significant(amount, 7)}, in the units of ${quoted(given.welfare)}.`,
  );
  const notes = [...amounts, ...given.file.notes];
  const card = checkedCard(door, {
    ...reply.card,
    credit,
    notes: notes.length > 0 ? notes : undefined,
  });
  return { ...reply, card, cluster, targeting };
}

export function compareMethods(door: Door, given: Types.SurveyOptions): Types.MethodsReply {
  const { tables, options, cluster } = readSurvey(given);
  return { ...(withRows(door('compareMethods', options, tables)) as Types.MethodsReply), cluster };
}
