import type { JSX } from 'preact';
import { parts, type Part } from './view.js';

export function Tabs({
  part,
  onChange,
}: {
  part: Part;
  onChange?: (part: Part) => void;
}): JSX.Element {
  return (
    <nav class="chips tabs" aria-label="Lab tools">
      {(Object.keys(parts) as Part[]).map((each) => (
        <button type="button" aria-pressed={each === part} onClick={() => onChange?.(each)}>
          {parts[each]}
        </button>
      ))}
    </nav>
  );
}
