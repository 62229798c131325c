import { fetchModule, fetchText } from '../fetch.js';
import { dataUrl, moduleUrl } from '../module-urls.js';
import { chooseRelease, parseReleaseList, releaseListFile } from '../nowcast/releases.js';
import type { LoadOptions } from '../public.js';
import { fetchSeries, readerOf, type SeriesFiles } from './fetching.js';
import { methodsOf } from './operations.js';
import { readFoodFile } from './read-file.js';
import { openSimulator } from './simulator.js';
import type { FoodTool } from './types.js';

async function fetchRelease({ data, release }: LoadOptions): Promise<SeriesFiles> {
  const list = new URL(releaseListFile, dataUrl(data));
  const name = chooseRelease(parseReleaseList(await fetchText(list), list.href), release);
  return fetchSeries(new URL(`${name}/`, list));
}

export async function loadTool(options: LoadOptions): Promise<FoodTool> {
  const [compiled, files] = await Promise.all([
    fetchModule(moduleUrl('food')),
    fetchRelease(options),
  ]);
  return { readFoodFile, ...methodsOf(await openSimulator(compiled, readerOf(files))) } as FoodTool;
}
