import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';

/** A button for work that can fail, such as a download. */
export function Action({
  run,
  children,
}: {
  run: () => Promise<void>;
  children: ComponentChildren;
}): JSX.Element {
  const [problem, setProblem] = useState('');
  const start = (): void => {
    setProblem('');
    run().catch((error: unknown) =>
      setProblem(`That did not work (${messageOf(error)}). Check your connection and reload.`),
    );
  };
  return (
    <>
      <button type="button" onClick={start}>
        {children}
      </button>
      {problem && (
        <span class="problem" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}

/** Copies a text, and shows it, so that it can be checked, or selected where copying is blocked. */
export function CopyButton({
  text,
  isMain,
  children,
}: {
  text: () => string;
  isMain?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    const copied = text();
    try {
      await navigator.clipboard.writeText(copied);
      setLast({ text: copied, isCopied: true });
    } catch {
      setLast({ text: copied, isCopied: false });
    }
  };
  return (
    <>
      <button type="button" class={isMain ? 'main' : undefined} onClick={() => void copy()}>
        {children}
      </button>
      {last && last.text === text() && (
        <p class="copied" role="status">
          <strong>{last.isCopied ? 'Copied:' : 'Select and copy:'}</strong> <span>{last.text}</span>
        </p>
      )}
    </>
  );
}
