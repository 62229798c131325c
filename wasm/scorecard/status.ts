import { withRows, type Door } from '../door.js';
import type { DataFile } from '../files/data-file.js';
import { folded } from '../files/grid.js';
import { isBlank } from '../files/numbers.js';
import type { Column } from '../table.js';
import type { AccuracyOptions, AccuracyReply } from './types.js';

const poor = /^(1([.,]0+)?|y|yes|true|(very[ _-]?)?poor|s[ií]|oui|pobre|pauvre)$/;
const notPoor = /^(0([.,]0+)?|n|no|non|false|no[nt]?[ _-]?((very[ _-]?)?poor|pobre|pauvre))$/;

/** 1 for poor, 0 for not, and NaN where blank. */
export function statusColumn(name: string, file: DataFile, column: string): Column {
  const cells = file.values(column, (text) => {
    if (isBlank(text)) return NaN;
    if (poor.test(folded(text))) return 1;
    if (notPoor.test(folded(text))) return 0;
    return 'is not a poverty status. Use yes or no, 1 or 0, or poor or not poor';
  });
  return { name, kind: 'flag', cells };
}

export function accuracy(door: Door, options: AccuracyOptions): AccuracyReply {
  if (!('file' in options)) return withRows(door('accuracy', options)) as AccuracyReply;
  const { file, truth, predicted, weight, ...unknown } = options;
  file.columns([truth, predicted, ...(weight ? [weight] : [])]);
  const columns = [statusColumn('poor', file, truth), statusColumn('predicted', file, predicted)];
  if (weight) columns.push({ ...file.numbers(weight), name: 'weight' });
  return withRows(door('accuracy', unknown, [{ name: 'statuses', columns }])) as AccuracyReply;
}
