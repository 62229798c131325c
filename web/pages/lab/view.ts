import * as names from '../../../wasm/lab/names.js';
import type { GridName, LearnerName } from '../../../wasm/lab/types.js';
import { parseNumber } from '../../../wasm/values.js';
import { oneOf, optional, type Codec } from '../../shared/address.js';

export const parts = {
  models: 'Compare models',
  missing: 'Hide incomes',
  adjust: 'Adjust',
  tune: 'Tune',
  impute: 'Impute',
  profile: 'Profile',
};

export type Part = keyof typeof parts;

export interface LabView {
  part: Part;
  /** Each part has its own usual line or lines. */
  line?: string;
  lines?: string[];
  models: string[];
  patterns: string[];
  /** The weights on true positives and true negatives. */
  a: number;
  b: number;
  sample: 'held-out' | 'in-sample';
  grid: GridName;
  imputer: LearnerName;
  /** An empty text means no groups. */
  by?: string;
  seed: number;
}

const usual = {
  part: 'models',
  models: names.paperModels,
  patterns: names.paperPatterns,
  a: 1.25,
  b: 0.75,
  sample: 'held-out',
  grid: 'quick',
  imputer: 'linear',
  seed: 1,
} satisfies LabView;

const keys = [...Object.keys(usual), 'line', 'lines', 'by'] as (keyof LabView)[];

export const labCodec: Codec<LabView> = {
  keys,
  read: (query) => {
    const get = <Value>(
      key: string,
      parse: (field: string, text: string) => Value,
    ): Value | undefined => optional(query, key, parse);
    return {
      part: get('part', oneOf(Object.keys(parts) as Part[])) ?? usual.part,
      line: query.get('line') ?? undefined,
      lines: query.get('lines')?.split(' ; '),
      models: get('models', (_, text) => names.readModels(text.split(','))) ?? usual.models,
      patterns: get('patterns', (_, text) => names.readPatterns(text.split(','))) ?? usual.patterns,
      a: get('a', parseNumber) ?? usual.a,
      b: get('b', parseNumber) ?? usual.b,
      sample: get('sample', oneOf(['held-out', 'in-sample'])) ?? usual.sample,
      grid: get('grid', oneOf(['quick', 'full'])) ?? usual.grid,
      imputer: get('imputer', oneOf(Object.keys(names.learners) as LearnerName[])) ?? usual.imputer,
      by: query.get('by') ?? undefined,
      seed: get('seed', parseNumber) ?? usual.seed,
    };
  },
  write: (view) =>
    keys.map((key) => {
      const text =
        view[key] === undefined
          ? undefined
          : [view[key]].flat().join(key === 'lines' ? ' ; ' : ',');
      return [key, text === (usual as LabView)[key]?.toString() ? undefined : text];
    }),
};
