import moduleUrl from '../../../build/wasm/nowcaster.wasm?url';
import { fetchStart } from '../../../wasm/nowcast/start.js';
import { methodsOf } from '../../../wasm/nowcast/operations.js';
import { siteUrl } from '../site.js';
import { connect } from '../start-worker.js';
import type { Core } from './core.js';
import type { WorkerApi } from './worker.js';

const mostRemembered = 40;

async function start(release: string): Promise<Core> {
  const { remote, failed } = connect<WorkerApi>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  // The page fetches these, not the worker, so that they load while its script does.
  const files = fetchStart(new URL(moduleUrl, location.href), siteUrl(`data/${release}/`));
  const info = await Promise.race([files.then((loaded) => remote.open(loaded)), failed]);

  // Moving one control leaves most of a page's requests as they were.
  const replies = new Map<string, Promise<unknown>>();
  const methods = methodsOf((operation, options) => {
    const key = JSON.stringify([operation, options]);
    const reply = replies.get(key) ?? remote.run(operation, options);
    replies.delete(key);
    replies.set(key, reply);
    reply.catch(() => replies.delete(key));
    if (replies.size > mostRemembered) replies.delete(replies.keys().next().value ?? '');
    return reply;
  });
  return { info, ...methods } as Core;
}

const cores = new Map<string, Promise<Core>>();

export function coreFor(release: string): Promise<Core> {
  const core = cores.get(release) ?? start(release);
  cores.set(release, core);
  return core;
}
