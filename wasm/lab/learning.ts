import { withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import type { Column } from '../table.js';
import type { LearnOptions, LearnReply } from './types.js';

const lists = ['predictions', 'errors', 'importance'];

export function learn(door: Door, given: LearnOptions): LearnReply {
  const { predictors, outcome, weights, groups, ...options } = given;
  const columns = Object.entries({ outcome, weights, groups }).flatMap(([name, cells]): Column[] =>
    cells ? [{ name, kind: 'number', cells: new Float64Array(cells) }] : [],
  );
  const odd = [...columns, ...predictors].find(({ cells }) => cells.length !== outcome.length);
  if (odd) {
    throw new InputError(odd.name, `${quoted(odd.name)} must be as long as the outcome.`);
  }
  const { fields, tables } = door('learn', options, [
    { name: 'cases', columns },
    { name: 'predictors', columns: predictors },
  ]);
  for (const { name, columns: own } of tables) {
    if (lists.includes(name)) fields[name] = own[0]?.cells;
  }
  return withRows({ fields, tables: tables.filter(({ name }) => !lists.includes(name)) }) as never;
}
