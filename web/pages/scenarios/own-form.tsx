import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';
import type { OwnDistribution } from '../../../wasm/nowcast/types.js';
import { parseAmount, parseDollars, parseNumberList } from '../../../wasm/values.js';
import { Segments } from '../../shared/controls/choice.js';
import { NumberField } from '../../shared/controls/number-field.js';

export const exampleOwn: OwnDistribution = { mean: 5, gini: 0.4 };
const exampleDeciles = [2, 4, 5, 6, 7, 8, 10, 12, 16, 30];

function DecileField({
  deciles,
  onChange,
}: {
  deciles: number[];
  onChange: (deciles: number[]) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<{ of: number[]; text: string; problem?: string }>();
  const typed = draft?.of === deciles ? draft : undefined;
  const take = (text: string): void => {
    try {
      onChange(parseNumberList('decile share', text));
    } catch (error) {
      setDraft({ of: deciles, text, problem: messageOf(error) });
    }
  };
  return (
    <label class="field deciles">
      <span class="label">
        Each tenth’s share, poorest first (paste a row or a column, then press Enter)
      </span>
      <input
        type="text"
        value={typed?.text ?? deciles.join(' ')}
        onInput={(event) => setDraft({ of: deciles, text: event.currentTarget.value })}
        onChange={(event) => take(event.currentTarget.value)}
      />
      {typed?.problem && (
        <span class="problem" role="alert">
          {typed.problem}
        </span>
      )}
    </label>
  );
}

export function OwnForm({
  own,
  onChange,
}: {
  own: OwnDistribution;
  onChange: (own: OwnDistribution) => void;
}): JSX.Element {
  const set = (changes: Partial<OwnDistribution>): void => onChange({ ...own, ...changes });
  const hasDeciles = own.deciles !== undefined;
  const switchTo = (deciles: boolean): void => {
    if (deciles !== hasDeciles)
      set(
        deciles
          ? { gini: undefined, deciles: exampleDeciles }
          : { gini: exampleOwn.gini, deciles: undefined },
      );
  };
  return (
    <div class="controls">
      <NumberField
        label="Mean"
        prefix="$"
        suffix="a day"
        min={0.5}
        max={10000}
        parse={parseDollars}
        value={own.mean}
        onChange={(mean) => set({ mean })}
      />
      <Segments
        label="Spread"
        value={hasDeciles}
        options={
          [
            [false, 'Gini'],
            [true, 'Decile shares'],
          ] as const
        }
        onChange={switchTo}
      />
      {own.deciles ? (
        <DecileField deciles={own.deciles} onChange={(deciles) => set({ deciles })} />
      ) : (
        <NumberField
          label="Gini"
          min={0.01}
          max={0.9}
          value={own.gini}
          onChange={(gini) => set({ gini })}
        />
      )}
      <Segments
        label="Measures"
        value={own.welfareType ?? 'consumption'}
        options={
          [
            ['consumption', 'Consumption'],
            ['income', 'Income'],
          ] as const
        }
        onChange={(welfareType) => set({ welfareType })}
      />
      <div class="roomy">
        <NumberField
          label="Population"
          min={1}
          max={1e11}
          parse={parseAmount}
          value={own.population ?? 1e6}
          onChange={(population) => set({ population })}
        />
      </div>
    </div>
  );
}
