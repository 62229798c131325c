import type { JSX } from 'preact';
import { parseNumber, shiftDecimal } from '../../../wasm/values.js';
import { NumberField, type NumberFieldProps } from './number-field.js';
import { Slider, type SliderProps } from './slider.js';

/** The value is a share, and the limits and what is typed are in percent. */
function inPercent<Props extends NumberFieldProps>(props: Props): Props {
  return {
    suffix: '%',
    ...props,
    value: props.value === undefined ? undefined : shiftDecimal(props.value, 2),
    onChange: (value: number) => props.onChange(shiftDecimal(value, -2)),
    parse: (field: string, text: string) => parseNumber(field, text.replace(/%\s*$/, '')),
    format: (value: number) => String(Number(value.toFixed(3))),
  };
}

export function PercentField(props: NumberFieldProps): JSX.Element {
  return <NumberField {...inPercent(props)} />;
}

export function PercentSlider(props: SliderProps): JSX.Element {
  return <Slider {...inPercent(props)} />;
}
