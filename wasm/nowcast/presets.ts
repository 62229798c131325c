import type { Assumptions } from './types.js';

export interface Preset {
  label: string;
  assumptions: Assumptions;
}

/** The first six are the World Bank's. Growth is of GDP a head. */
export const presets = {
  'growth-2': { label: '2% growth', assumptions: { growth: 0.02 } },
  'growth-4': { label: '4% growth', assumptions: { growth: 0.04 } },
  'growth-6': { label: '6% growth', assumptions: { growth: 0.06 } },
  'growth-8': { label: '8% growth', assumptions: { growth: 0.08 } },
  'growth-2-gini-1': {
    label: '2% growth, Gini down 1% a year',
    assumptions: { growth: 0.02, giniChange: -0.01 },
  },
  'growth-2-gini-2': {
    label: '2% growth, Gini down 2% a year',
    assumptions: { growth: 0.02, giniChange: -0.02 },
  },
  recession: { label: 'Recession: a year at −3%', assumptions: { growthPath: [-0.03] } },
  'no-growth': { label: 'No growth', assumptions: { growth: 0 } },
} satisfies Record<string, Preset>;
