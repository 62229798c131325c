import { usualColumn } from '../../../../wasm/files/roles.js';
import { defaultCard } from '../../../../wasm/scorecard/card.js';
import type { LineChoice, SurveyOptions } from '../../../../wasm/scorecard/types.js';
import { shiftDecimal } from '../../../../wasm/values.js';
import { demoSurvey, type Opened } from '../source.js';

export interface LinePlan {
  kind: 'percentile' | 'amount' | 'column' | 'strata' | 'prices' | 'median-below';
  share?: number;
  amount?: number;
  column?: string;
  /** An amount for each value of the column. */
  strata?: [name: string, amount: number][];
}

/** Everything that the user has chosen for a card. */
export interface Plan {
  opened: Opened;
  welfare?: string;
  weight?: string;
  size?: string;
  cluster?: string;
  lines: LinePlan[];
  questions: number;
  split: 'all' | 'thirds';
  pin: string[];
  ignore: string[];
  keep: string[];
  categories: string[];
}

export interface PlanProps {
  plan: Plan;
  change: (changes: Partial<Plan>) => void;
}

export function planFor(opened: Opened): Plan {
  const { weight, size } = opened.roles;
  return {
    opened,
    welfare: usualColumn(opened.header, 'welfare'),
    weight,
    size,
    cluster: usualColumn(opened.header, 'cluster'),
    lines: [{ kind: 'percentile', share: 0.25 }],
    questions: 10,
    split: 'all',
    pin: [],
    ignore: [],
    keep: [],
    categories: [],
  };
}

export const demoPlan = planFor(demoSurvey(defaultCard));

/** The line as the module takes it, once it has been filled in. */
function lineChoice({
  kind,
  share,
  amount,
  column,
  strata = [],
}: LinePlan): LineChoice | undefined {
  switch (kind) {
    case 'percentile':
      return share && `${shiftDecimal(share, 2)}%`;
    case 'amount':
      return amount;
    case 'column':
      return column;
    case 'strata':
      return column && strata.length > 0
        ? { stratum: column, amounts: Object.fromEntries(strata) }
        : undefined;
    case 'prices':
      return amount && column && { amount, prices: column };
    case 'median-below':
      return kind;
  }
}

/** The options for the module, or else what the user has yet to choose. */
export function surveyOptions(plan: Plan): Omit<SurveyOptions, 'file'> | string {
  const { welfare, weight, size, cluster = '', ignore, keep, categories } = plan;
  const lines = plan.lines.map(lineChoice);
  if (!welfare) return 'Choose the column of income or spending for each person.';
  if (!lines.every((line) => line !== undefined))
    return `Fill in poverty line ${lines.indexOf(undefined) + 1}.`;
  return { welfare, line: lines, weight, size, cluster, ignore, keep, categories };
}

export function without(list: string[], name: string): string[] {
  return list.filter((other) => other !== name);
}
