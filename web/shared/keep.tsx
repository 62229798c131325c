import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/**
 * Leaves its children as they are until one of `until` changes. A moving control renders its page
 * twice, and only the second time brings a new answer.
 */
export function Keep({
  until,
  children,
}: {
  until: unknown[];
  children: ComponentChildren;
}): JSX.Element {
  return useMemo(() => <>{children}</>, until);
}
