import { expose } from 'comlink';
import { openFetching, type FetchingNowcaster } from '../../../wasm/nowcast/fetching.js';
import type { Start } from '../../../wasm/nowcast/start.js';
import type { Operation } from '../../../wasm/nowcast/operations.js';
import type { ReleaseInfo } from '../../../wasm/nowcast/types.js';

let nowcaster: FetchingNowcaster | undefined;

const api = {
  async open(start: Start): Promise<ReleaseInfo> {
    nowcaster = await openFetching(start);
    return nowcaster.info;
  },
  run(operation: Operation, options: object): Promise<unknown> | undefined {
    return nowcaster?.runFetching(operation, options);
  },
};

export type WorkerApi = typeof api;

expose(api);
