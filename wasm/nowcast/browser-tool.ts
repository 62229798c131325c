import { fetchText } from '../fetch.js';
import { dataUrl, moduleUrl } from '../module-urls.js';
import type { LoadOptions } from '../public.js';
import { openFetching } from './fetching.js';
import { methodsOf } from './operations.js';
import { chooseRelease, parseReleaseList, releaseListFile } from './releases.js';
import { fetchStart } from './start.js';
import type { NowcastTool } from './types.js';

/** Fetches a whole release, so that every operation then answers at once. */
export async function loadTool({ data, release, thisYear }: LoadOptions): Promise<NowcastTool> {
  const folder = dataUrl(data);
  const listUrl = new URL(releaseListFile, folder);
  const name = chooseRelease(parseReleaseList(await fetchText(listUrl), listUrl.href), release);
  const start = await fetchStart(moduleUrl('nowcaster'), new URL(`${name}/`, folder));
  const nowcaster = await openFetching(start, thisYear);
  await nowcaster.fetchParts(nowcaster.parts);
  return { info: nowcaster.info, ...methodsOf(nowcaster.run) } as NowcastTool;
}
