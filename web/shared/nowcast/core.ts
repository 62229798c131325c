import list from '../../../public/data/releases.json';
import { chooseRelease } from '../../../wasm/nowcast/releases.js';
import type { NowcastOperations, ReleaseInfo } from '../../../wasm/nowcast/types.js';

/** The module's operations, answered by a worker on the page and by Node during the build. */
export type Core = { info: ReleaseInfo } & {
  [Name in keyof NowcastOperations]: (
    ...options: Parameters<NowcastOperations[Name]>
  ) => Promise<ReturnType<NowcastOperations[Name]>>;
};

export const newestRelease = chooseRelease(list.releases, undefined);

export function releaseIn(query: URLSearchParams): string {
  return chooseRelease(list.releases, query.get('release') ?? undefined);
}
