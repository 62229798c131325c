import { InputError } from '../../../wasm/errors.js';
import type { AlphaKind, SampleDesign, Stakes } from '../../../wasm/scorecard/types.js';
import { parseNumber, parseRate } from '../../../wasm/values.js';
import { oneOf, optional, type Codec } from '../../shared/address.js';

export const parts = {
  group: 'A group',
  household: 'One household',
  change: 'Change',
  targeting: 'Targeting',
  accuracy: 'Accuracy',
  build: 'Build a card',
  card: 'The card',
};

export type Part = keyof typeof parts;

/** An address reaches the server, so it holds settings alone: never a file or an answer. */
export interface ScorecardView extends Stakes {
  part: Part;
  line?: string;
  confidence?: number;
  bias?: number;
  population?: number;
  cutoff?: number;
  counts?: number[];
  design?: SampleDesign;
  margin?: number;
  rate?: number;
  movers?: number;
  universe?: number;
  alpha?: number;
  alphaKind?: AlphaKind;
}

type Parsers = {
  [Key in keyof ScorecardView]-?: (field: string, text: string) => ScorecardView[Key];
};

function parseCounts(field: string, text: string): number[] {
  const counts = text.split(',').map((count) => parseNumber(field, count));
  if (counts.length === 4) return counts;
  throw new InputError(field, 'Give four counts, such as 40,20,80,60.');
}

const parsers: Parsers = {
  part: oneOf(Object.keys(parts) as Part[]),
  line: (_, text) => text,
  confidence: parseRate,
  bias: parseRate,
  population: parseNumber,
  cutoff: parseNumber,
  inclusionBenefit: parseNumber,
  undercoverageCost: parseNumber,
  leakageCost: parseNumber,
  exclusionBenefit: parseNumber,
  counts: parseCounts,
  design: oneOf(['once', 'independent', 'panel']),
  margin: parseRate,
  rate: parseRate,
  movers: parseRate,
  universe: parseNumber,
  alpha: parseNumber,
  alphaKind: oneOf(['sample-size', 'standard-error']),
};

const keys = Object.keys(parsers) as (keyof ScorecardView)[];

export const scorecardCodec: Codec<ScorecardView> = {
  keys,
  read: (query) => ({
    ...Object.fromEntries(keys.map((key) => [key, optional<unknown>(query, key, parsers[key])])),
    part: optional(query, 'part', parsers.part) ?? 'group',
  }),
  write: (view) => keys.map((key) => [key, view[key]?.toString()]),
};
