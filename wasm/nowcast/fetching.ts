import { PartsNeeded } from '../errors.js';
import { openNowcaster, type Nowcaster } from './nowcaster.js';
import { partFile } from './releases.js';
import { fetchFile, type Start } from './start.js';

export interface FetchingNowcaster extends Nowcaster {
  fetchParts: (parts: string[]) => Promise<unknown>;
  /** As `run`, but fetches the parts that the request needs. */
  runFetching: (...request: Parameters<Nowcaster['run']>) => Promise<unknown>;
}

export async function openFetching(
  { compiled, index }: Start,
  thisYear?: number,
): Promise<FetchingNowcaster> {
  const nowcaster = await openNowcaster(compiled, index, thisYear);
  const loads = new Map<string, Promise<void>>();
  const fetchPart = (part: string): Promise<void> => {
    const load =
      loads.get(part) ?? fetchFile(new URL(partFile(part), index.path)).then(nowcaster.addPart);
    loads.set(part, load);
    // A failed load is tried again by the next request.
    load.catch(() => loads.delete(part));
    return load;
  };
  const fetchParts = (parts: string[]): Promise<unknown> => Promise.all(parts.map(fetchPart));

  return {
    ...nowcaster,
    fetchParts,
    runFetching: async (operation, options) => {
      for (const asked = new Set<string>(); ;) {
        try {
          return nowcaster.run(operation, options);
        } catch (error) {
          if (!(error instanceof PartsNeeded) || error.parts.some((part) => asked.has(part)))
            throw error;
          error.parts.forEach((part) => asked.add(part));
          await fetchParts(error.parts);
        }
      }
    },
  };
}
