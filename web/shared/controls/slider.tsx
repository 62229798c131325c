import type { JSX } from 'preact';
import { NumberField, type NumberFieldProps } from './number-field.js';

export interface SliderProps extends NumberFieldProps {
  value: number;
  step: number;
  /** The slider's own ends, where they are narrower than what may be typed. */
  span?: [number, number];
}

/** A slider with a field for typing an exact value. */
export function Slider({ step, span, ...field }: SliderProps): JSX.Element {
  const [min, max] = span ?? [field.min, field.max];
  return (
    <div class="slider">
      <NumberField {...field} />
      <input
        type="range"
        aria-label={`${field.label} slider`}
        aria-valuetext={`${field.prefix ?? ''}${field.value} ${field.suffix ?? ''}`.trim()}
        min={min}
        max={max}
        step={step}
        value={field.value}
        onInput={(event) => field.onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
