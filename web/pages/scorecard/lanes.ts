import { proxy } from 'comlink';
import moduleUrl from '../../../build/wasm/scorer.wasm?url';
import { fetchModule } from '../../../wasm/fetch.js';
import { connect } from '../../shared/start-worker.js';
import type { Desk } from './desk.js';
import type { WorkerApi } from './worker.js';

type Awaiting<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...given: infer Given) => infer Reply
    ? (...given: Given) => Promise<Awaited<Reply>>
    : Awaiting<Methods[Name]>;
};

type RemoteDesk = Awaiting<Desk>;

interface Link {
  started: Promise<void>;
  desk: RemoteDesk;
  /** Fails if the worker does, or is stopped. */
  ended: Promise<never>;
  stop: () => void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

function link(onProgress: (share: number) => void): Link {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { remote, failed } = connect<WorkerApi>(worker);
  compiled ??= fetchModule(new URL(moduleUrl, location.href));
  let refuse: (error: Error) => void;
  const stopped = new Promise<never>((_, reject) => (refuse = reject));
  return {
    started: compiled.then((module) => remote.start(module, proxy(onProgress))),
    desk: remote.desk as unknown as RemoteDesk,
    ended: Promise.race([failed, stopped]),
    stop: () => {
      worker.terminate();
      refuse(new Error('You stopped this before it finished.'));
    },
  };
}

/** A worker for one kind of job, so that a long job holds up no other kind. */
export class Lane {
  /** What it is doing, if anything, and the share of that which is done, if that is known. */
  job?: { label: string; share?: number };
  onChange?: () => void;
  #link?: Link;
  #running = 0;

  async run<Reply>(label: string, task: (desk: RemoteDesk) => Promise<Reply>): Promise<Reply> {
    const { started, desk, ended } = (this.#link ??= link((share) => {
      if (this.job) this.#show({ ...this.job, share });
    }));
    this.#running++;
    this.#show({ label });
    try {
      return await Promise.race([started.then(() => task(desk)), ended]);
    } finally {
      if (--this.#running === 0) this.#show(undefined);
    }
  }

  /** WebAssembly cannot be interrupted, so the worker goes, and the next job starts another. */
  stop(): void {
    if (this.#running === 0) return;
    this.#link?.stop();
    this.#link = undefined;
  }

  #show(job: Lane['job']): void {
    this.job = job;
    this.onChange?.();
  }
}

export const lanes = {
  quick: new Lane(),
  files: new Lane(),
  selection: new Lane(),
  validation: new Lane(),
  methods: new Lane(),
};

/** For the operations that need no file, and answer at once. */
export function quickly<Reply>(task: (tool: RemoteDesk['tool']) => Promise<Reply>): Promise<Reply> {
  return lanes.quick.run('Starting', ({ tool }) => task(tool));
}
