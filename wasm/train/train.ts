import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import factory from '../../build/wasm/trainer.js';
import { compileModule } from '../disk.js';
import { openDoor } from '../door.js';
import { InputError, messageOf } from '../errors.js';
import type { DataFile } from '../nowcast/nowcaster.js';
import { parseReleaseList, releaseListFile, type ReleaseList } from '../nowcast/releases.js';
import { trainFood } from './food.js';
import { readSources } from './sources.js';

export interface Trained {
  release: string;
  economies: number;
  surveys: number;
  rows: { path: string; bytes: number }[];
}

function write({ path, text }: DataFile): Trained['rows'][number] {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${text}\n`);
  } catch (error) {
    throw new InputError(
      'out',
      `${path} cannot be written (${messageOf(error)}). Give another folder.`,
    );
  }
  return { path, bytes: Buffer.byteLength(text) + 1 };
}

/** Writes a release into `out`, beside any that are there already. */
export async function train(sources: string, out: string): Promise<Trained> {
  const listPath = join(out, releaseListFile);
  const earlier = existsSync(listPath)
    ? parseReleaseList(readFileSync(listPath, 'utf8'), listPath)
    : [];
  const { tables, ...dates } = readSources(sources);
  const door = await openDoor(factory, await compileModule('trainer'));
  const { files, ...summary } = door('train', dates, tables).fields as Omit<Trained, 'rows'> & {
    files: DataFile[];
  };
  const list: ReleaseList = {
    format: 1,
    releases: [...new Set([...earlier, summary.release])].sort(),
  };
  const foodFiles = await trainFood(sources, summary.release, tables);
  const written = [...files, ...foodFiles].map(({ path, text }) =>
    write({ path: join(out, summary.release, path), text }),
  );
  return { ...summary, rows: [...written, write({ path: listPath, text: JSON.stringify(list) })] };
}
