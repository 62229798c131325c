import moduleUrl from '../../../build/wasm/lab.wasm?url';
import { fetchModule } from '../../../wasm/fetch.js';
import { connect } from '../../shared/start-worker.js';
import type { WorkerApi } from './worker.js';

export type Method = Exclude<keyof WorkerApi, 'start'>;
export type ReplyOf<Name extends Method> = Awaited<ReturnType<WorkerApi[Name]>>;

let compiled: Promise<WebAssembly.Module> | undefined;

/** One worker. */
export class Hand {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #link = connect<WorkerApi>(this.#worker);
  readonly #started = (compiled ??= fetchModule(new URL(moduleUrl, location.href))).then((module) =>
    this.#link.remote.start(module),
  );

  async ask<Name extends Method>(
    name: Name,
    ...given: Parameters<WorkerApi[Name]>
  ): Promise<ReplyOf<Name>> {
    const methods = this.#link.remote as unknown as Record<
      Name,
      (...all: unknown[]) => Promise<never>
    >;
    await Promise.race([this.#started, this.#link.failed]);
    return Promise.race([methods[name](...given), this.#link.failed]);
  }

  /** WebAssembly cannot be interrupted, so the worker goes. What it was asked never settles. */
  dismiss(): void {
    this.#worker.terminate();
  }
}

let spare: Hand | undefined;

/** A worker outside the pool, so that a slider never waits behind a model. */
export function quickHand(): Hand {
  return (spare ??= new Hand());
}

/** For one long job that the user asked for by name, such as reading or writing a file. */
export async function withOwnHand<Reply>(job: (hand: Hand) => Promise<Reply>): Promise<Reply> {
  const hand = new Hand();
  try {
    return await job(hand);
  } finally {
    hand.dismiss();
  }
}
