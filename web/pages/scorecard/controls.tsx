import type { JSX } from 'preact';
import type { Card, CardLine } from '../../../wasm/scorecard/types.js';
import { shiftDecimal } from '../../../wasm/values.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { Lead } from '../../shared/lead.js';
import type { Answer } from '../../shared/use-answer.js';
import type { Update } from '../../shared/use-view.js';
import type { ScorecardView } from './view.js';

export interface PartProps {
  card: Card;
  line: CardLine;
  view: ScorecardView;
  update: Update<ScorecardView>;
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
