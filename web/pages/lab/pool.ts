import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';
import { Hand, type Method, type ReplyOf } from './hand.js';
import type { WorkerApi } from './worker.js';

export interface Task<Value> {
  key: string;
  run: (hand: Hand) => Promise<Value>;
}

/** Empty until the task has ended. */
export interface Outcome<Value> {
  value?: Value;
  error?: string;
}

export function task<Name extends Method>(
  name: Name,
  ...given: Parameters<WorkerApi[Name]>
): Task<ReplyOf<Name>> {
  return { key: JSON.stringify([name, given]), run: (hand) => hand.ask(name, ...given) };
}

const mostRemembered = 3000;
const mostWorkers = 6;
/** A task that is no longer wanted gets this long, since a new worker must read the file again. */
const graceMs = 1500;

/** Runs the tasks that the page wants on several workers, and remembers how they ended. */
class Pool {
  isStopped = false;
  readonly outcomes = new Map<string, Outcome<unknown>>();
  readonly listeners = new Set<() => void>();
  readonly #wants = new Map<object, Task<unknown>[]>();
  readonly #running = new Map<string, Hand>();
  readonly #idle: Hand[] = [];
  #sweep = 0;

  get wanted(): Task<unknown>[] {
    return [...this.#wants.values()].flat();
  }

  want(owner: object, tasks: Task<unknown>[]): void {
    if (tasks.length > 0) this.#wants.set(owner, tasks);
    else this.#wants.delete(owner);
    clearTimeout(this.#sweep);
    this.#sweep = window.setTimeout(() => this.#dismissAllBut(this.wanted), graceMs);
    if (tasks.some(({ key }) => !this.outcomes.has(key))) this.isStopped = false;
    this.#advance();
  }

  stop(): void {
    this.isStopped = true;
    this.#dismissAllBut([]);
  }

  resume(): void {
    this.isStopped = false;
    this.#advance();
  }

  #dismissAllBut(kept: Task<unknown>[]): void {
    for (const [key, hand] of this.#running) {
      if (kept.some((each) => each.key === key)) continue;
      hand.dismiss();
      this.#running.delete(key);
    }
    this.#advance();
  }

  #advance(): void {
    const size = Math.min(navigator.hardwareConcurrency || 2, mostWorkers);
    for (const next of this.isStopped ? [] : this.wanted) {
      if (this.#running.size >= size) break;
      if (!this.outcomes.has(next.key) && !this.#running.has(next.key)) void this.#run(next);
    }
    for (const listener of this.listeners) listener();
  }

  async #run({ key, run }: Task<unknown>): Promise<void> {
    const hand = this.#idle.pop() ?? new Hand();
    this.#running.set(key, hand);
    const outcome = await run(hand).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    if (this.#running.get(key) !== hand) return;
    this.#running.delete(key);
    this.#idle.push(hand);
    this.outcomes.set(key, outcome);
    if (this.outcomes.size > mostRemembered) {
      const wanted = new Set(this.wanted.map((each) => each.key));
      for (const old of this.outcomes.keys()) if (!wanted.has(old)) this.outcomes.delete(old);
    }
    this.#advance();
  }
}

export const pool = new Pool();

/** Redraws the component whenever a task ends. */
export function usePool(): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    const redraw = (): void => setCount((count) => count + 1);
    pool.listeners.add(redraw);
    redraw();
    return () => pool.listeners.delete(redraw);
  }, []);
}

/** The outcome of each task so far. They run in order, for as long as the component wants them. */
export function useTasks<Value>(tasks: Task<Value>[]): Outcome<Value>[] {
  usePool();
  useLayoutEffect(() => {
    const owner = {};
    pool.want(owner, tasks);
    return () => pool.want(owner, []);
  }, [tasks.map(({ key }) => key).join()]);
  return tasks.map(({ key }) => (pool.outcomes.get(key) ?? {}) as Outcome<Value>);
}

export function useTask<Value>(one: Task<Value> | undefined): Outcome<Value> {
  return useTasks(one ? [one] : [])[0] ?? {};
}
