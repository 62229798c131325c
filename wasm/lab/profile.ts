import { withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import { readHouseholds, requireWelfare } from './households.js';
import { tablesOf } from './survey.js';
import type { ProfileOptions, ProfileReply } from './types.js';

const mostGroups = 5000;

export function profile(door: Door, options: ProfileOptions): ProfileReply {
  const { file, by } = options;
  requireWelfare(options);
  const read = readHouseholds(options, [options.line]);
  if (by) {
    const groups = file.texts(by);
    if ((groups.levels?.length ?? 0) > mostGroups) {
      throw new InputError('by', `${quoted(by)} makes over 5,000 groups. Choose another column.`);
    }
    read.households.columns.push({ ...groups, name: 'by' });
  }
  const { fields, tables } = door('profile', { lines: read.lineRequests }, tablesOf(read, []));
  const shares = tables.pop()?.columns[0]?.cells ?? new Float64Array();
  const reply = withRows({ fields, tables }) as ProfileReply;
  const length = shares.length / reply.rows.length;
  const order = new Intl.Collator('en', { numeric: true });
  const [all, ...groups] = reply.rows.map((row, index) => ({
    row,
    curve: [...shares.subarray(index * length, (index + 1) * length)],
  }));
  groups.sort((one, other) => order.compare(one.row.group, other.row.group));
  const sorted = all ? [all, ...groups] : [];
  return {
    ...reply,
    rows: sorted.map(({ row }) => row),
    lorenz: sorted.map(({ curve }) => curve),
    cluster: read.cluster,
  };
}
