import { lineText, plainPercent } from '../format.js';
import type { Solution } from './types.js';

export function solutionText(solution: Solution, ofTotal: boolean, name = solution.name): string {
  const { value, reason, target, line, year } = solution;
  if (value === null) return reason ?? '';
  const goal = `${plainPercent(target, 4)} at ${lineText(line)} a day`;
  if (solution.for === 'year')
    return `The first year in which ${name} is at or below ${goal} is ${value}.`;
  const need = {
    growth: `real growth of ${ofTotal ? 'total GDP' : 'GDP a head'} of ${plainPercent(value)} a year`,
    gini: `a fall in the Gini of ${plainPercent(-value)} a year`,
    transfer: `a transfer of ${lineText(Number(value.toPrecision(4)))} a day for each recipient`,
  }[solution.for];
  if (solution.isOnCourse)
    return `On forecast growth, ${name} is already on course for ${goal} in ${String(year)}. It would just get there with ${need}.`;
  return `To reach ${goal} in ${String(year)}, ${name} needs ${need}.`;
}
