import { oneOf, optional, type Codec } from '../../shared/address.js';
import {
  extremeLine,
  readShared,
  sharedKeys,
  writeShared,
  type SharedView,
} from '../../shared/nowcast/view.js';

export const sortKeys = ['name', 'rate', 'poor', 'surveyYear'] as const;
export type SortKey = (typeof sortKeys)[number];

export interface WorldView extends SharedView {
  line: number;
  sort: SortKey;
  order: 'up' | 'down';
  rows: 'top' | 'all';
}

export const worldCodec: Codec<WorldView> = {
  keys: [...sharedKeys, 'sort', 'order', 'rows'],
  read: (query) => {
    const shared = readShared(query);
    return {
      ...shared,
      line: shared.line ?? extremeLine,
      sort: optional(query, 'sort', oneOf(sortKeys)) ?? 'rate',
      order: optional(query, 'order', oneOf(['up', 'down'])) ?? 'down',
      rows: optional(query, 'rows', oneOf(['top', 'all'])) ?? 'top',
    };
  },
  write: (view) => [
    ...writeShared(view),
    ['sort', view.sort === 'rate' ? undefined : view.sort],
    ['order', view.order === 'down' ? undefined : view.order],
    ['rows', view.rows === 'top' ? undefined : view.rows],
  ],
};
