import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from './errors.js';

// Every bundle that holds this file is in the package's lib folder.
const here = import.meta.url;

export const packageData = fileURLToPath(new URL('../public/data', here));

export function compileModule(name: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(readFileSync(new URL(`${name}.wasm`, here)));
}

/** Throws an InputError for `field`, with the remedy, if the file cannot be read. */
export function readBytes(path: string, field: string, remedy: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new InputError(
      field,
      `${path} cannot be read (${messageOf(error).split(',')[0] ?? ''}). ${remedy}`,
    );
  }
}
