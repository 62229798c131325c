import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';
import { parseNumber } from '../../../wasm/values.js';

export interface NumberFieldProps {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  onChange: (value: number) => void;
  /** Makes the field optional. It is called when the field is emptied. */
  onClear?: () => void;
  /** A bad entry clears the value too, where an answer to the one before would mislead. */
  clearsWhenBad?: boolean;
  isWhole?: boolean;
  prefix?: string;
  suffix?: string;
  placeholder?: string;
  parse?: (field: string, text: string) => number;
  format?: (value: number) => string;
}

/** A typed number. A bad one is explained beside the field, and changes nothing. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const {
    label,
    value,
    min,
    max,
    onChange,
    onClear,
    isWhole,
    parse = parseNumber,
    format = String,
  } = props;
  const id = useId();
  // What was typed stays as long as the value is the one that it left.
  const [typed, setTyped] = useState<{
    text: string;
    value: number | undefined;
    problem?: string;
    isDone?: boolean;
  }>();
  const draft = typed?.value === value ? typed : undefined;

  const read = (text: string): number => {
    const name = label.charAt(0).toLowerCase() + label.slice(1);
    const number = parse(name, text);
    if (number >= min && number <= max && (!isWhole || Number.isInteger(number))) return number;
    throw new Error(
      `The ${name} cannot be ${text}. Give ${isWhole ? 'a whole' : 'a'} number from ${min} to ${max}.`,
    );
  };
  const take = (text: string, isDone: boolean): void => {
    try {
      const next = onClear && text.trim() === '' ? undefined : read(text);
      setTyped({ text, value: next });
      if (next === undefined) onClear?.();
      else if (next !== value) onChange(next);
    } catch (error) {
      setTyped({
        text,
        value: props.clearsWhenBad ? undefined : value,
        problem: messageOf(error),
        isDone,
      });
      if (props.clearsWhenBad) onClear?.();
    }
  };
  const problem = draft?.isDone ? draft.problem : undefined;

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <span class="with-units">
        {props.prefix}
        <input
          id={id}
          type="text"
          inputMode={min < 0 ? 'text' : isWhole ? 'numeric' : 'decimal'}
          autocomplete="off"
          placeholder={props.placeholder}
          value={draft?.text ?? (value === undefined ? '' : format(value))}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onInput={(event) => take(event.currentTarget.value, false)}
          onChange={(event) => take(event.currentTarget.value, true)}
        />
        {props.suffix}
      </span>
      {problem && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
