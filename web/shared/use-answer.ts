import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../wasm/errors.js';

export interface Answer<Value> {
  /** The latest that has arrived. It stays while the next is worked out, or if that fails. */
  value?: Value;
  error?: string;
  /** Whether `value` or `error` belongs to the present key. */
  isCurrent: boolean;
  retry: () => void;
}

/**
 * Calls `compute` whenever `key` changes. One call runs at a time, and those that a quick drag
 * overtakes are skipped.
 */
export function useAnswer<Value>(key: string, compute: () => Promise<Value>): Answer<Value> {
  const [state, setState] = useState<{ key?: string; value?: Value; error?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const queue = useRef<{ isBusy: boolean; next?: () => Promise<void> }>({ isBusy: false }).current;

  useLayoutEffect(() => {
    queue.next = async () => {
      try {
        setState({ key, value: await compute() });
      } catch (error) {
        setState(({ value }) => ({ key, value, error: messageOf(error) }));
      }
    };
    if (queue.isBusy) return;
    queue.isBusy = true;
    void (async () => {
      for (let job = queue.next; job; job = queue.next) {
        queue.next = undefined;
        await job();
      }
      queue.isBusy = false;
    })();
  }, [key, attempt]);

  return { ...state, isCurrent: state.key === key, retry: () => setAttempt((count) => count + 1) };
}

/** `value` once it has stopped changing, for work that need not keep up with a drag. */
export function useSettled<Value>(value: Value, delayMs = 50): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(() => value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
