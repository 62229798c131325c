import factory from '../../build/wasm/nowcaster.js';
import { openDoor, withRows } from '../door.js';
import { InputError } from '../errors.js';
import type { NowcastOperations, ReleaseInfo } from './types.js';

export type Operation = keyof NowcastOperations;
export type Run = (operation: Operation, options: object) => unknown;

export interface DataFile {
  path: string;
  text: string;
}

/** The core with one release open. `run` throws PartsNeeded until the parts it names are added. */
export interface Nowcaster {
  info: ReleaseInfo;
  parts: string[];
  run: Run;
  addPart: (file: DataFile) => void;
}

export async function openNowcaster(
  compiled: WebAssembly.Module,
  index: DataFile,
  thisYear = new Date().getFullYear(),
): Promise<Nowcaster> {
  const door = await openDoor(factory, compiled);
  const read = (operation: string, { path, text }: DataFile, options: object = {}): unknown => {
    try {
      return door(operation, { text, ...options }).fields;
    } catch (error) {
      if (!(error instanceof InputError) || error.field === 'thisYear') throw error;
      throw new InputError(
        'data',
        `${path} cannot be used. ${error.message} Fetch it again, or train the data again.`,
      );
    }
  };
  const { parts, ...info } = read('open', index, { thisYear }) as ReleaseInfo & { parts: string[] };
  return {
    info,
    parts,
    run: (operation, options) => withRows(door(operation, options)),
    addPart: (file) => void read('addPart', file),
  };
}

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
