import type { NowcastOperations } from './types.js';

export type Operation = keyof NowcastOperations;
export type Run = (operation: Operation, options: object) => unknown;

const operations = Object.keys({
  nowcast: 0,
  surveys: 0,
  places: 0,
  working: 0,
  histogram: 0,
  money: 0,
  position: 0,
  compare: 0,
  trackRecord: 0,
  backtest: 0,
  impact: 0,
  briefImpact: 0,
  solve: 0,
  parametric: 0,
} satisfies Record<Operation, 0>) as Operation[];

/** A method for each operation. */
export function methodsOf(run: Run): Record<Operation, (options?: object) => unknown> {
  const entries = operations.map((name) => [
    name,
    (options?: object): unknown => run(name, options ?? {}),
  ]);
  return Object.fromEntries(entries) as ReturnType<typeof methodsOf>;
}
