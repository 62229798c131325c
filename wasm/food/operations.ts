import type { FoodOperations } from './types.js';

export type Operation = keyof FoodOperations;
export type Run = (operation: Operation, options: object) => unknown;

const operations = Object.keys({
  food: 0,
  foodCountries: 0,
  foodHistory: 0,
  foodBacktest: 0,
  foodPersistence: 0,
  foodDrivers: 0,
  foodCoefficients: 0,
  foodTransform: 0,
} satisfies Record<Operation, 0>) as Operation[];

/** A method for each operation. */
export function methodsOf(run: Run): object {
  return Object.fromEntries(
    operations.map((name) => [name, (options?: object) => run(name, options ?? {})]),
  );
}
