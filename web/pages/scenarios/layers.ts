import type { Assumptions } from '../../../wasm/nowcast/types.js';
import type { Plan } from './scenario-text.js';

export const noGrowthRule = { growth: undefined, growthOffset: undefined, growthPath: undefined };
export const noAim = { transferLine: undefined, undercoverage: undefined, leakage: undefined };

export function assumptionsOf(layer: Assumptions): Assumptions {
  const entries = Object.entries(layer).filter(
    ([key, value]) => value !== undefined && !['scope', 'overrides', 'places'].includes(key),
  );
  return Object.fromEntries(entries);
}

/** What holds under an override. As in the core, growth, a shock and a transfer are each replaced whole. */
export function overlaid(plan: Plan, override: Assumptions): Assumptions {
  return assumptionsOf({
    ...plan,
    ...((override.growth ?? override.growthOffset ?? override.growthPath) !== undefined && {
      ...noGrowthRule,
      growthOf: undefined,
    }),
    ...(override.shock !== undefined && { shockYear: undefined, recoveryYears: undefined }),
    ...(override.transfer !== undefined && { ...noAim, transferTo: undefined }),
    ...assumptionsOf(override),
  });
}
