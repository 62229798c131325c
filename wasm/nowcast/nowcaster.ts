import factory from '../../build/wasm/nowcaster.js';
import { openDoor, withRows } from '../door.js';
import { InputError } from '../errors.js';
import type { Run } from './operations.js';
import type { ReleaseInfo } from './types.js';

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
