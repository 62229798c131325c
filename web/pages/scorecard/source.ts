import { usualColumn } from '../../../wasm/files/roles.js';
import type { Card, DemoOptions } from '../../../wasm/scorecard/types.js';

/** A table to work on. Any worker can open it afresh, so a worker can be stopped at no loss. */
export type Source = { id: string } & ({ file: File } | { demo: DemoOptions });

export interface Opened {
  source: Source;
  header: string[];
  /** The columns whose names suggest a part to play. */
  roles: Roles;
}

export interface Roles {
  weight?: string;
  size?: string;
  by?: string;
  truth?: string;
}

const identities = new WeakMap<object, string>();
let objectsSeen = 0;

/** A short key for a card or a file, which are too large to compare by their contents. */
export function idOf(object: object): string {
  const id = identities.get(object) ?? String(++objectsSeen);
  identities.set(object, id);
  return id;
}

export function fileSource(file: File): Source {
  return { id: idOf(file), file };
}

export const demoRoles: Roles = {
  weight: 'weight',
  size: 'household_size',
  by: 'region',
  truth: 'poor',
};

const demoColumns = [
  'household_id',
  'cluster',
  'weight',
  'region',
  'household_size',
  'head_age',
  'electricity',
  'bicycle',
  'spending_per_person',
  'poor',
];

/** A synthetic survey that answers the card, and whose true status follows it at the line. */
export function demoSurvey(card: Card, line?: string, followUp = false): Opened {
  return {
    source: { id: JSON.stringify([idOf(card), line, followUp]), demo: { card, line, followUp } },
    header: [...new Set([...demoColumns, ...card.questions.map(({ key }) => key)])],
    roles: demoRoles,
  };
}

export function fileName(source: Source | undefined): string | undefined {
  return source && 'file' in source ? source.file.name : undefined;
}

export function usualRoles(header: string[]): Roles {
  return {
    weight: usualColumn(header, 'weight'),
    size: usualColumn(header, 'size'),
    truth: usualColumn(header, 'truth'),
  };
}
