import type { ComponentChildren, JSX } from 'preact';
import { useAnswer } from '../../shared/use-answer.js';

const fileNumbers = new WeakMap<object, number>();
let filesSeen = 0;

/** A text that changes whenever a request does. A user's file stands in it as a number. */
export function requestKey(request: object): string {
  return JSON.stringify(request, (name, value: unknown) => {
    if (name !== 'file' || !(value instanceof Object)) return value;
    if (!fileNumbers.has(value)) fileNumbers.set(value, ++filesSeen);
    return fileNumbers.get(value);
  });
}

interface LoadedProps<Request, Reply> {
  request: Request;
  ask: (request: Request) => Promise<Reply>;
  children: (reply: Reply, request: Request) => ComponentChildren;
}

/** A part of the page with a request of its own, which the rest does not wait for. */
export function Loaded<Request extends object, Reply>({
  request,
  ask,
  children,
}: LoadedProps<Request, Reply>): JSX.Element {
  const { value, error, isCurrent } = useAnswer(
    requestKey(request),
    async () => [await ask(request), request] as const,
  );
  if (error !== undefined) {
    return (
      <p class="problem" role="alert">
        {error}
      </p>
    );
  }
  if (!value) return <p class="note">Working it out…</p>;
  return <div class={isCurrent ? undefined : 'is-stale'}>{children(...value)}</div>;
}
