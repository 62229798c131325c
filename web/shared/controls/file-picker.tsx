import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';
import './file-picker.css';

/** What `readFile` opens. */
export const tableFormats = '.csv,.tsv,.txt,.gz,.xlsx,.xlsm';

export interface FilePickerProps {
  label: string;
  /** If it fails, its message shows under the control, and the page should keep what it had. */
  onFile: (file: File) => Promise<void> | void;
  accept?: string;
  /** The name of the file in use. */
  chosen?: string;
  /** Says what the file should hold. */
  children?: ComponentChildren;
}

/** Takes a user's file, chosen or dropped. A `File` can be handed to a worker without a copy. */
export function FilePicker({
  label,
  onFile,
  accept = tableFormats,
  chosen,
  children,
}: FilePickerProps): JSX.Element {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const [reading, setReading] = useState<string>();
  const [problem, setProblem] = useState('');

  const take = async (files: File[]): Promise<void> => {
    const [file, another] = files;
    if (!file) return;
    setProblem(another ? 'Give one file at a time.' : '');
    if (another) return;
    setReading(file.name);
    try {
      await onFile(file);
    } catch (error) {
      setProblem(messageOf(error));
    }
    setReading(undefined);
  };

  return (
    <div
      class={isOver ? 'file-picker is-over' : 'file-picker'}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        void take([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <input
        id={id}
        type="file"
        accept={accept}
        aria-describedby={`${id}-hint`}
        onChange={({ currentTarget }) => {
          void take([...(currentTarget.files ?? [])]);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
      <label for={id}>{label}</label>
      <span role="status">{reading ? `Reading ${reading}…` : (chosen ?? 'or drop it here')}</span>
      <p id={`${id}-hint`} class="note">
        {children} The file stays on your device.
      </p>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
