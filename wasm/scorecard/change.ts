import { withRows, type Door } from '../door.js';
import type { DataFile } from '../files/data-file.js';
import { folded } from '../files/grid.js';
import type { Column } from '../table.js';
import { scoreRows } from './scoring.js';
import type { ChangeOptions, ChangeReply } from './types.js';

/** Numbers each household alike in both rounds, through the `numbers` that they share. */
function identities(file: DataFile, id: string, numbers: Map<string, number>): Column {
  const cells = file.values(id, (text) => {
    if (text === '') return NaN;
    const number = numbers.get(folded(text)) ?? numbers.size;
    numbers.set(folded(text), number);
    return number;
  });
  const isSeen = new Uint8Array(numbers.size);
  cells.forEach((number, index) => {
    if (Number.isNaN(number)) return;
    if (isSeen[number]) {
      throw file.errorAt(file.column(id), index, 'is there twice, so the rounds cannot be paired');
    }
    isSeen[number] = 1;
  });
  return { name: 'key', kind: 'number', cells };
}

export function change(door: Door, options: ChangeOptions): ChangeReply {
  const { id, line, confidence, afterMatch } = options;
  const ownMatch = afterMatch && { columns: afterMatch.columns, answers: afterMatch.answers };
  const numbers = new Map<string, number>();
  const rounds = (['before', 'after'] as const).map((name) => {
    const reading = name === 'after' ? { ...options, ...ownMatch } : options;
    const { card, columns, skippedCount } = scoreRows(door, options[name], reading, [id]);
    if (id) columns.push(identities(options[name], id, numbers));
    return { name, columns, card, skippedCount };
  });
  const [before, after] = rounds;
  const reply = door(
    'change',
    { card: before?.card, line, confidence, panel: Boolean(id) },
    rounds,
  );
  return {
    ...(withRows(reply) as ChangeReply),
    skippedBefore: before?.skippedCount ?? 0,
    skippedAfter: after?.skippedCount ?? 0,
  };
}
