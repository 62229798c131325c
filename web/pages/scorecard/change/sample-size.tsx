import type { JSX } from 'preact';
import { households } from '../../../../wasm/scorecard/labels.js';
import { parseAmount } from '../../../../wasm/values.js';
import { Menu } from '../../../shared/controls/choice.js';
import { NumberField } from '../../../shared/controls/number-field.js';
import { PercentField } from '../../../shared/controls/percent.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { ConfidenceChoice, type PartProps } from '../controls.js';
import { quickly } from '../lanes.js';

const designs = [
  ['once', 'A rate, at one time'],
  ['independent', 'A change, in two separate samples'],
  ['panel', 'A change, in the same households'],
] as const;

const alphaKinds = [
  ['standard-error', 'Standard errors'],
  ['sample-size', 'Sample sizes'],
] as const;

export function SampleSize(props: PartProps): JSX.Element {
  const { line, view, update } = props;
  const {
    design = 'once',
    margin = 0.02,
    rate = 0.5,
    movers = 0.1,
    alphaKind = 'standard-error',
  } = view;
  const { confidence, universe: population } = view;
  const precision =
    view.alpha === undefined
      ? { alpha: line.alpha, alphaKind: line.alphaKind }
      : { alpha: view.alpha, alphaKind };
  const options = {
    design,
    margin,
    rate,
    movers,
    confidence,
    population,
    cardError: line.cardError,
    ...precision,
  };
  const { value, error } = useAnswer(JSON.stringify(options), () =>
    quickly((tool) => tool.sampleSize(options)),
  );
  return (
    <section>
      <h2>How many households should you score?</h2>
      <p class="result" aria-live="polite">
        {error ??
          (value &&
            `Score ${households(value.households)}${design === 'once' ? '' : ' in each round'}, chosen at random.`)}
      </p>
      <div class="controls">
        <Menu
          label="To measure"
          value={design}
          options={designs}
          onChange={(next) => update({ design: next })}
        />
        <PercentField
          label="Margin"
          prefix="±"
          suffix="points"
          value={margin}
          min={0.01}
          max={50}
          onChange={(next) => update({ margin: next })}
        />
        {design === 'panel' ? (
          <PercentField
            key="movers"
            label="Share crossing the line each way"
            value={movers}
            min={0.1}
            max={50}
            onChange={(next) => update({ movers: next })}
          />
        ) : (
          <PercentField
            label="Expected poverty rate"
            value={rate}
            min={0.1}
            max={99.9}
            onChange={(next) => update({ rate: next })}
          />
        )}
        <ConfidenceChoice {...props} />
      </div>
      <div class="controls roomy">
        <NumberField
          label="Households to choose from"
          placeholder="very many"
          value={population}
          min={2}
          max={1e10}
          isWhole
          parse={parseAmount}
          onChange={(universe) => update({ universe })}
          onClear={() => update({ universe: undefined })}
        />
        <NumberField
          label="Alpha"
          placeholder={line.alpha?.toFixed(2) ?? '1'}
          value={view.alpha}
          min={0.01}
          max={100}
          onChange={(alpha) => update({ alpha })}
          onClear={() => update({ alpha: undefined })}
        />
        {view.alpha !== undefined && (
          <Menu
            label="Alpha is a ratio of"
            value={alphaKind}
            options={alphaKinds}
            onChange={(next) => update({ alphaKind: next })}
          />
        )}
      </div>
      <p class="note">
        Alpha compares the card’s precision with that of measuring poverty directly. Left blank, it
        is the card’s own, or 1 if it has none. Sampling by village, or with uneven weights, usually
        needs more households.
      </p>
    </section>
  );
}
