import { wrap, type Remote } from 'comlink';

/** Comlink would wait for ever on a worker whose script did not load, so calls race `failed`. */
export function connect<Api>(worker: Worker): { remote: Remote<Api>; failed: Promise<never> } {
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      reject(new Error("The page's worker script did not load. Check your connection and reload."));
    });
  });
  return { remote: wrap<Api>(worker), failed };
}
