import type { Remote } from 'comlink';
import moduleUrl from '../../../build/wasm/food.wasm?url';
import { fetchModule } from '../../../wasm/fetch.js';
import { fetchSeries } from '../../../wasm/food/fetching.js';
import { methodsOf } from '../../../wasm/food/operations.js';
import type { FoodFile, FoodOptions } from '../../../wasm/food/types.js';
import { siteUrl } from '../../shared/site.js';
import { connect } from '../../shared/start-worker.js';
import type { FoodCore } from './answers.js';
import { requestKey } from './loaded.js';
import type { WorkerApi } from './worker.js';

export interface Client {
  core: FoodCore;
  read: (file: File) => Promise<FoodFile>;
}

async function startWorker(
  loading: Promise<Parameters<WorkerApi['open']>>,
): Promise<Remote<WorkerApi>> {
  const { remote, failed } = connect<WorkerApi>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  await Promise.race([loading.then((loaded) => remote.open(...loaded)), failed]);
  return remote;
}

function start(release: string): Client {
  const loading = Promise.all([
    fetchModule(new URL(moduleUrl, location.href)),
    fetchSeries(siteUrl(`data/${release}/`)),
  ]);
  const main = startWorker(loading);
  let spare: typeof main | undefined;
  // Simulating every country would hold up the controls, so a second worker does that.
  const workerFor = (operation: string, { places }: FoodOptions): typeof main =>
    operation === 'food' && places === undefined ? (spare ??= startWorker(loading)) : main;
  // Moving one control leaves most of the page's requests as they were.
  const latest = new Map<string, { key: string; reply: unknown }>();
  const core = methodsOf(async (operation, options) => {
    const key = requestKey(options);
    const last = latest.get(operation);
    if (last?.key === key) return last.reply;
    const reply = await (await workerFor(operation, options)).run(operation, options);
    latest.set(operation, { key, reply });
    return reply;
  }) as FoodCore;
  return { core, read: async (file) => (await main).read(file) };
}

const clients = new Map<string, Client>();

export function clientFor(release: string): Client {
  const client = clients.get(release) ?? start(release);
  clients.set(release, client);
  return client;
}
