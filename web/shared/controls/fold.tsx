import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FoldProps {
  summary: string;
  startsOpen?: boolean;
  /** Called only while the fold is open, so a closed one costs nothing to redraw. */
  children: () => ComponentChildren;
}

export function Fold({ summary, startsOpen = false, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}
