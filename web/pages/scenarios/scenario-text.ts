import { InputError, quoted } from '../../../wasm/errors.js';
import type { Assumptions, Override, OwnDistribution } from '../../../wasm/nowcast/types.js';
import { parseNumber, parseRate } from '../../../wasm/values.js';
import { oneOf } from '../../shared/address.js';

// In an address, a scenario is "growth:0.02,scope:SSF;places:NGA_GHA,shock:-0.05".

export interface Plan extends Assumptions {
  scope?: string[];
  overrides: PlaceOverride[];
}

export interface PlaceOverride extends Override {
  places: string[];
}

type Parsers<Fields> = { [Key in keyof Fields]-?: (field: string, text: string) => Fields[Key] };

const names = (_: string, text: string): string[] => text.split('_');
const rates = (field: string, text: string): number[] =>
  text.split('_').map((part) => parseRate(field, part));

const assumptionParsers: Parsers<Assumptions> = {
  growth: parseRate,
  growthOffset: parseRate,
  growthPath: rates,
  growthOf: oneOf(['head', 'total']),
  shock: parseRate,
  shockYear: parseNumber,
  recoveryYears: parseNumber,
  passThrough: parseRate,
  giniChange: parseRate,
  curve: oneOf(['convex', 'linear']),
  shape: oneOf(['log-normal', 'log-logistic']),
  transfer: parseNumber,
  transferTo: oneOf(['poor', 'everyone']),
  transferLine: parseNumber,
  undercoverage: parseRate,
  leakage: parseRate,
};

const ownParsers: Parsers<OwnDistribution> = {
  mean: parseNumber,
  gini: parseRate,
  deciles: rates,
  welfareType: oneOf(['consumption', 'income']),
  population: parseNumber,
};

function readFields<Fields>(text: string, parsers: Parsers<Fields>): Partial<Fields> {
  const fields: Partial<Fields> = {};
  for (const setting of text.split(',').filter(Boolean)) {
    const [, name = setting, value = ''] = /^(\w+):(.*)$/.exec(setting) ?? [];
    const key = name as keyof Fields;
    if (!Object.hasOwn(parsers, key)) {
      throw new InputError(
        name,
        `The address has an unknown assumption, ${quoted(name)}. Use ${Object.keys(parsers).join(', ')}.`,
      );
    }
    if (key in fields)
      throw new InputError(name, `The address gives ${quoted(name)} twice. Keep one.`);
    fields[key] = parsers[key](name, value);
  }
  return fields;
}

function writeFields(fields: object): string {
  return (Object.entries(fields) as [string, string | number | (string | number)[] | undefined][])
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}:${[value].flat().join('_')}`))
    .join();
}

export function readPlan(text: string): Plan {
  const [own = '', ...layers] = text.split(';');
  const overrides = layers.map((layer) => ({
    places: [],
    ...readFields<PlaceOverride>(layer, { ...assumptionParsers, places: names }),
  }));
  return {
    ...readFields<Omit<Plan, 'overrides'>>(own, { ...assumptionParsers, scope: names }),
    overrides,
  };
}

export function writePlan({ overrides, ...own }: Plan): string {
  return [own, ...overrides].map(writeFields).join(';');
}

export function readOwn(field: string, text: string): OwnDistribution {
  const { mean, ...rest } = readFields<OwnDistribution>(text, ownParsers);
  if (mean === undefined)
    throw new InputError(field, 'Your distribution needs a mean, as in own=mean:5,gini:0.4.');
  return { mean, ...rest };
}

export const writeOwn = writeFields;
