import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';
import { allModels, modelLabel, splitLines } from '../../../wasm/lab/names.js';
import { Fold } from '../../shared/controls/fold.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { Lead } from '../../shared/lead.js';
import { pool, usePool } from './pool.js';
import type { PartProps } from './source.js';

interface TypedProps {
  label: string;
  value: string;
  hint: string;
  /** May throw, to refuse the text. */
  onChange: (text: string) => void;
}

/** Takes effect on Enter or on leaving the field, since each change starts a run. */
export function Typed({ label, value, hint, onChange }: TypedProps): JSX.Element {
  const [draft, setDraft] = useState<{ of: string; text: string; problem?: string }>();
  const typed = draft?.of === value ? draft : undefined;
  const take = (text: string): void => {
    try {
      if (text.trim() !== '') onChange(text.trim());
      setDraft(undefined);
    } catch (error) {
      setDraft({ of: value, text, problem: messageOf(error) });
    }
  };
  return (
    <label class="field typed">
      <span class="label">{label}</span>
      <input
        type="text"
        autocomplete="off"
        value={typed?.text ?? value}
        onInput={(event) => setDraft({ of: value, text: event.currentTarget.value })}
        onChange={(event) => take(event.currentTarget.value)}
      />
      <span class={typed?.problem ? 'problem' : 'note'}>{typed?.problem ?? hint}</span>
    </label>
  );
}

export function LineField({ lines, update }: PartProps): JSX.Element {
  const hint = 'An amount, a percentile such as 25%, or a column';
  return (
    <Typed
      label="Poverty line"
      hint={hint}
      value={lines[0] ?? ''}
      onChange={(line) => update({ line })}
    />
  );
}

export function LinesField({ lines, update }: PartProps): JSX.Element {
  return (
    <Typed
      label="Poverty lines"
      hint="Amounts, percentiles or columns, with commas between"
      value={lines.join(', ')}
      onChange={(text) => update({ lines: [...new Set(splitLines(text).filter(Boolean))] })}
    />
  );
}

interface TogglesProps {
  label: string;
  options: string[];
  chosen: string[];
  textOf?: (option: string) => string;
  onChange: (chosen: string[]) => void;
}

/** Any number of choices, but never none. */
export function Toggles({
  label,
  options,
  chosen,
  textOf = String,
  onChange,
}: TogglesProps): JSX.Element {
  const toggle = (option: string): void => {
    const next = options.filter((each) => chosen.includes(each) !== (each === option));
    if (next.length > 0) onChange(next);
  };
  return (
    <div class="chips" role="group" aria-label={label}>
      {options.map((option) => (
        <button type="button" aria-pressed={chosen.includes(option)} onClick={() => toggle(option)}>
          {textOf(option)}
        </button>
      ))}
    </div>
  );
}

export function SeedField({ view, update }: PartProps): JSX.Element {
  return (
    <NumberField
      label="Random seed"
      isWhole
      min={0}
      max={1e9}
      value={view.seed}
      onChange={(seed) => update({ seed })}
    />
  );
}

export function ModelChoice(props: PartProps): JSX.Element {
  const { view, update } = props;
  return (
    <Fold summary={`Models and seed (${view.models.length} chosen)`}>
      {() => (
        <>
          <p class="note">
            A model of income predicts its logarithm, and calls a household poor if that is below
            the line. A model of status predicts the chance of being poor, and calls it poor above
            50%.
          </p>
          <Toggles
            label="Models"
            options={allModels}
            chosen={view.models}
            textOf={modelLabel}
            onChange={(models) => update({ models })}
          />
          <div class="controls">
            <SeedField {...props} />
          </div>
        </>
      )}
    </Fold>
  );
}

/** Stands in for a part's answer until it has one. */
export function Waiting({
  question,
  problems,
}: {
  question: string;
  problems: (string | undefined)[];
}): JSX.Element {
  usePool();
  const problem = problems.find(Boolean);
  return (
    <div role={problem ? 'alert' : undefined}>
      <Lead title={question}>
        {problem ??
          (pool.isStopped
            ? 'The run is stopped.'
            : 'Working it out on your device. Results appear as they finish.')}
      </Lead>
    </div>
  );
}

export function Problems({ problems }: { problems: (string | undefined)[] }): JSX.Element {
  return (
    <>{[...new Set(problems)].map((problem) => problem && <p class="problem">{problem}</p>)}</>
  );
}

export function Progress(): JSX.Element | null {
  usePool();
  const { wanted, outcomes, isStopped } = pool;
  const done = wanted.filter(({ key }) => outcomes.has(key)).length;
  if (done === wanted.length) return null;
  return (
    <div class="progress">
      <span>
        {isStopped ? 'Stopped at' : 'Done'} {done} of {wanted.length}
      </span>
      <progress aria-label="Runs finished" max={wanted.length} value={done} />
      <button type="button" onClick={() => (isStopped ? pool.resume() : pool.stop())}>
        {isStopped ? 'Carry on' : 'Stop'}
      </button>
    </div>
  );
}
