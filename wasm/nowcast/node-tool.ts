import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { compileModule, packageData, readBytes } from '../disk.js';
import { InputError, PartsNeeded } from '../errors.js';
import type { LoadOptions } from '../public.js';
import { openNowcaster, type DataFile, type Nowcaster } from './nowcaster.js';
import { methodsOf } from './operations.js';
import {
  chooseRelease,
  indexFile,
  parseReleaseList,
  partFile,
  releaseListFile,
} from './releases.js';
import type { NowcastTool } from './types.js';

function readDataFile(path: string): DataFile {
  return {
    path,
    text: readBytes(path, 'data', 'Give a folder that povcast train wrote.').toString(),
  };
}

/** `data` is a folder of releases, or one release's own folder. */
export function releaseFolder(data: string, release: string | undefined): string {
  if (existsSync(join(data, indexFile))) {
    return release ? join(dirname(data), chooseRelease([basename(data)], release)) : data;
  }
  const list = readDataFile(join(data, releaseListFile));
  return join(data, chooseRelease(parseReleaseList(list.text, list.path), release));
}

/** Reads each part of the past when a request first needs it. */
export async function loadTool({
  data = packageData,
  release,
  thisYear,
}: LoadOptions): Promise<NowcastTool> {
  const folder = releaseFolder(resolve(data), release);
  const index = readDataFile(join(folder, indexFile));
  const nowcaster = await openNowcaster(await compileModule('nowcaster'), index, thisYear);
  const added = new Set<string>();
  const run: Nowcaster['run'] = (operation, options) => {
    try {
      return nowcaster.run(operation, options);
    } catch (error) {
      if (!(error instanceof PartsNeeded)) throw error;
      for (const part of error.parts) {
        const path = join(folder, partFile(part));
        if (added.has(part))
          throw new InputError('data', `${path} lacks some economies. Train the data again.`);
        nowcaster.addPart(readDataFile(path));
        added.add(part);
      }
      return run(operation, options);
    }
  };
  return { info: nowcaster.info, ...methodsOf(run) } as NowcastTool;
}
