import { existsSync, statSync, writeFileSync } from 'node:fs';
import { readBytes } from '../disk.js';
import { InputError, messageOf, quoted } from '../errors.js';
import type { DataFile } from '../files/data-file.js';
import { checkSize, readFile } from '../files/read-file.js';
import { usualColumn } from '../files/roles.js';

/** Any notes on how the file was read go to standard error at the end. */
export async function openFile(path: string): Promise<DataFile> {
  if (existsSync(path)) checkSize(statSync(path).size, path);
  const file = await readFile(readBytes(path, 'file', 'Give a CSV or .xlsx file.'), path);
  process.on('exit', (status) => {
    if (status === 0) for (const note of file.notes) console.error(note);
  });
  return file;
}

/** Refuses to write over any of `sources`. */
export function save(
  path: string,
  contents: string | Uint8Array,
  ...sources: (string | undefined)[]
): void {
  for (const source of sources) {
    if (!source || !existsSync(path) || !existsSync(source)) continue;
    const [target, original] = [statSync(path), statSync(source)];
    if (target.ino === original.ino && target.dev === original.dev) {
      throw new InputError('out', `${path} is the file being read. Give --out another name.`);
    }
  }
  try {
    writeFileSync(path, contents);
  } catch (error) {
    const cause = messageOf(error).split(',')[0] ?? '';
    throw new InputError('out', `${path} cannot be written (${cause}).`);
  }
}

/** A word on columns of weights or sizes that the file seems to have, and no flag names. */
export function unusedColumns(
  file: DataFile,
  flags: { weight?: string; size?: string },
  roles: ('weight' | 'size')[] = ['weight', 'size'],
): string[] {
  return roles.flatMap((role) => {
    const column = flags[role] ? undefined : usualColumn(file.header, role);
    return column
      ? `The column ${quoted(column)} was not used. To use it, give it to --${role}.`
      : [];
  });
}
