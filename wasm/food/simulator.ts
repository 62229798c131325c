import factory from '../../build/wasm/food.js';
import { openDoor, withRows } from '../door.js';
import { InputError, messageOf, PartsNeeded } from '../errors.js';
import type { DataFile } from '../nowcast/nowcaster.js';
import { thisMonth } from './months.js';
import type { Run } from './operations.js';
import { foodSeries, parseStored } from './stored.js';
import type { FoodBacktest, FoodQuery } from './types.js';

/** The core, which calls `read` for a series' file when a request first needs it. */
export async function openSimulator(
  compiled: WebAssembly.Module,
  read: (series: string) => DataFile,
): Promise<Run> {
  const door = await openDoor(factory, compiled);
  const open = (series: string): void => {
    const { path, text } = read(series);
    try {
      const { release, tables } = parseStored(text);
      door('open', { series, release, thisMonth: thisMonth() }, tables);
    } catch (error) {
      throw new InputError(
        'data',
        `${path} cannot be used (${messageOf(error)}). Fetch it again, or train the data again.`,
      );
    }
  };
  const run: Run = (operation, given) => {
    const { file, ...options } = given as FoodQuery;
    if (file !== undefined && !(Object(file) as { table?: unknown }).table)
      throw new InputError('file', 'The file must be what readFoodFile returned.');
    try {
      return withRows(door(operation, options, file && [file.table]));
    } catch (error) {
      if (!(error instanceof PartsNeeded)) throw error;
      error.parts.forEach(open);
      return run(operation, given);
    }
  };
  const backtest = (options: FoodQuery): FoodBacktest => {
    const replies = (options.series === undefined ? foodSeries : [options.series]).map(
      (series) => run('foodBacktest', { ...options, series }) as FoodBacktest,
    );
    return {
      release: replies[0]?.release ?? '',
      rows: replies.flatMap(({ rows }) => rows),
      horizons: replies.flatMap(({ horizons }) => horizons),
      settings: replies.flatMap(({ settings }) => settings),
    };
  };
  return (operation, options) =>
    operation === 'foodBacktest' ? backtest(options) : run(operation, options);
}
