import type { ComponentChildren, JSX } from 'preact';
import type { Card, CardLine } from '../../../wasm/scorecard/types.js';
import { shiftDecimal } from '../../../wasm/values.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { NumberField, type NumberFieldProps } from '../../shared/controls/number-field.js';
import type { Answer } from '../../shared/use-answer.js';
import type { Update } from '../../shared/use-view.js';
import type { ScorecardView } from './view.js';

export interface PartProps {
  card: Card;
  line: CardLine;
  view: ScorecardView;
  update: Update<ScorecardView>;
}

export function Lead(props: {
  title: string;
  note?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <header class="lead">
      <h1>{props.title}</h1>
      {props.children && <p class="lede">{props.children}</p>}
      {props.note && <p class="note">{props.note}</p>}
    </header>
  );
}

/** Stands where a result would, so that no figure outlives the settings that made it. */
export function NoResult({
  title,
  answer,
  problem = answer.error,
}: {
  title: string;
  answer: Answer<unknown>;
  problem?: string;
}): JSX.Element {
  if (problem === undefined) return <Lead title="Working it out…" />;
  return (
    <div role="alert">
      <Lead title={title}>
        {problem}{' '}
        {answer.error !== undefined && (
          <button type="button" onClick={answer.retry}>
            Try again
          </button>
        )}
      </Lead>
    </div>
  );
}

export function replyOf<Value>({ value, error }: Answer<Value>): Value | undefined {
  return error === undefined ? value : undefined;
}

export function staleClass({ isCurrent }: Answer<unknown>): string | undefined {
  return isCurrent ? undefined : 'is-stale';
}

interface ColumnMenuProps {
  label: string;
  header: string[];
  value: string | undefined;
  none?: string;
  onChange: (column: string | undefined) => void;
}

export function ColumnMenu({ header, none = 'None', ...menu }: ColumnMenuProps): JSX.Element {
  const options = header.map((name) => [name, name] as const);
  return <Menu<string | undefined> {...menu} options={[[undefined, none], ...options]} />;
}

export function LineMenu({ card, line, update }: PartProps): JSX.Element {
  return (
    <Menu
      label="Poverty line"
      value={line.id}
      options={card.lines.map(({ id, name }) => [id, name] as const)}
      onChange={(id) => update({ line: id })}
    />
  );
}

export function ConfidenceChoice({ view, update }: PartProps): JSX.Element {
  return (
    <Segments
      label="Confidence"
      value={view.confidence ?? 0.9}
      options={[0.9, 0.95, 0.99].map((level) => [level, `${shiftDecimal(level, 2)}%`] as const)}
      onChange={(confidence) => update({ confidence })}
    />
  );
}

/** Its value is a share, and its limits are in percent. */
export function PercentField({ value, onChange, ...field }: NumberFieldProps): JSX.Element {
  return (
    <NumberField
      suffix="%"
      {...field}
      value={value === undefined ? undefined : shiftDecimal(value, 2)}
      onChange={(percent) => onChange(shiftDecimal(percent, -2))}
    />
  );
}

export function TextField(props: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span class="label">{props.label}</span>
      <input
        type="text"
        autocomplete="off"
        maxLength={200}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
