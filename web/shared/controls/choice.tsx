import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** A few choices, side by side. */
export function Segments<Value>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <div class="segments">
        {options.map(([option, text]) => (
          <button type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Many choices, or long ones. */
export function Menu<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(options.findIndex(([option]) => option === value))}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([, text], index) => (
          <option value={index}>{text}</option>
        ))}
      </select>
    </div>
  );
}
