import { join, resolve } from 'node:path';
import { compileModule, packageData, readBytes } from '../disk.js';
import { releaseFolder } from '../nowcast/node-tool.js';
import type { LoadOptions } from '../public.js';
import { methodsOf } from './operations.js';
import { readFoodFile } from './read-file.js';
import { openSimulator } from './simulator.js';
import { seriesFile } from './stored.js';
import type { FoodTool } from './types.js';

const remedy = 'Give a release that povcast train wrote from a folder with the food sources.';

export async function loadTool({ data = packageData, release }: LoadOptions): Promise<FoodTool> {
  const folder = releaseFolder(resolve(data), release);
  const run = await openSimulator(await compileModule('food'), (series) => {
    const path = join(folder, seriesFile(series));
    return { path, text: readBytes(path, 'data', remedy).toString() };
  });
  return { readFoodFile, ...methodsOf(run) } as FoodTool;
}
