import type { JSX } from 'preact';
import type { Assumptions } from '../../../wasm/nowcast/types.js';
import { parseDollars, yearsBetween } from '../../../wasm/values.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { Fold } from '../../shared/controls/fold.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { PercentField, PercentSlider } from '../../shared/controls/percent.js';
import { Slider } from '../../shared/controls/slider.js';
import { noAim, noGrowthRule } from './layers.js';
import type { ScenarioView } from './view.js';

interface FormProps {
  value: Assumptions;
  view: ScenarioView;
  /** The forecast for a year, where it is known, to start a year-by-year path from. */
  forecast: (year: number, isTotal: boolean) => number | undefined;
  set: (changes: Assumptions) => void;
}

const usualGrowth = 0.02;
const modes = [
  ['offset', 'Against forecast'],
  ['constant', 'Constant'],
  ['path', 'By year'],
] as const;

function Growth({ value, view, forecast, set }: FormProps): JSX.Element {
  const { growth, growthOffset = 0, growthPath, growthOf = 'head' } = value;
  const years = yearsBetween(view.from, view.year);
  const startingRate = (year: number): number =>
    Number((forecast(year, growthOf === 'total') ?? usualGrowth).toFixed(5));
  const pathWith = (index: number, rate: number): number[] =>
    Array.from({ length: Math.max(index + 1, growthPath?.length ?? 0) }, (_, step) =>
      step === index ? rate : (growthPath?.[step] ?? startingRate(view.from + step)),
    );
  const starts = {
    offset: { growthOffset: 0 },
    constant: { growth: usualGrowth },
    path: { growthPath: years.map(startingRate) },
  };
  const mode = growthPath ? 'path' : growth === undefined ? 'offset' : 'constant';
  const limits = { min: -50, max: 50, step: 0.1 };
  return (
    <div class="controls">
      <Segments<keyof typeof starts>
        label="Real growth"
        value={mode}
        options={modes}
        onChange={(next) => next !== mode && set({ ...noGrowthRule, ...starts[next] })}
      />
      {mode === 'offset' && (
        <PercentSlider
          label="Points above or below"
          suffix="a year"
          {...limits}
          span={[-5, 5]}
          value={growthOffset}
          onChange={(rate) => set({ growthOffset: rate })}
        />
      )}
      {growth !== undefined && (
        <PercentSlider
          label="Growth a year"
          {...limits}
          span={[-5, 12]}
          value={growth}
          onChange={(rate) => set({ growth: rate })}
        />
      )}
      {growthPath &&
        years.map((year, index) => (
          <PercentField
            label={`Growth in ${year}`}
            {...limits}
            placeholder="forecast"
            value={growthPath[index]}
            onChange={(rate) => set({ growthPath: pathWith(index, rate) })}
          />
        ))}
      <Segments
        label="Entered as"
        value={growthOf}
        options={
          [
            ['head', 'GDP a head'],
            ['total', 'Total GDP'],
          ] as const
        }
        onChange={(next) => set({ growthOf: next })}
      />
    </div>
  );
}

function Shock({ value, view, set }: FormProps): JSX.Element {
  const { shock = 0, shockYear = view.from, recoveryYears = 0 } = value;
  return (
    <div class="controls">
      <PercentSlider
        label="GDP against forecast"
        min={-80}
        max={80}
        span={[-20, 10]}
        step={0.5}
        value={shock}
        onChange={(size) => set({ shock: size })}
      />
      <NumberField
        label="Year of the shock"
        min={view.from}
        max={2050}
        isWhole
        value={shockYear}
        onChange={(year) => set({ shock, shockYear: year })}
      />
      <NumberField
        label="Years to recover (0 is never)"
        min={0}
        max={30}
        isWhole
        value={recoveryYears}
        onChange={(years) => set({ shock, recoveryYears: years })}
      />
    </div>
  );
}

function Transfer({ value, set }: FormProps): JSX.Element {
  const { transfer = 0, transferTo = 'poor', undercoverage = 0, leakage = 0 } = value;
  return (
    <div class="controls">
      <Slider
        label="Cash for each recipient"
        prefix="$"
        suffix="a day"
        min={0}
        max={10000}
        span={[0, 3]}
        step={0.05}
        parse={parseDollars}
        format={(amount) => String(Number(amount.toFixed(4)))}
        value={transfer}
        onChange={(amount) => set({ transfer: amount })}
      />
      <Segments
        label="Meant for"
        value={transferTo}
        options={
          [
            ['poor', 'The poor'],
            ['everyone', 'Everyone'],
          ] as const
        }
        onChange={(next) => next !== transferTo && set({ transfer, transferTo: next, ...noAim })}
      />
      {transferTo === 'poor' && (
        <>
          <PercentField
            label="Undercoverage"
            suffix="% of the poor are missed"
            min={0}
            max={100}
            value={undercoverage}
            onChange={(share) => set({ transfer, undercoverage: share })}
          />
          <PercentField
            label="Leakage"
            suffix="others paid, per 100 poor"
            min={0}
            max={500}
            value={leakage}
            onChange={(share) => set({ transfer, leakage: share })}
          />
        </>
      )}
    </div>
  );
}

const curves = [
  ['convex', 'Convex: the poorest gain most'],
  ['linear', 'Linear: gains fall evenly with rank'],
] as const;
const shapes = [
  [undefined, 'The survey’s own'],
  ['log-normal', 'Log-normal'],
  ['log-logistic', 'Log-logistic'],
] as const;

function Method({ value, set }: FormProps): JSX.Element {
  return (
    <div class="controls">
      <PercentField
        label="Pass-through"
        suffix="% of growth reaches people"
        placeholder="usual"
        min={0}
        max={200}
        value={value.passThrough}
        onChange={(passThrough) => set({ passThrough })}
        onClear={() => set({ passThrough: undefined })}
      />
      <p class="note">
        The usual share is 70% where surveys measure consumption, and 100% for income.
      </p>
      {!value.shape && (
        <Menu
          label="Incidence curve, for a fall in the Gini"
          value={value.curve ?? 'convex'}
          options={curves}
          onChange={(curve) => set({ curve })}
        />
      )}
      <Menu
        label="Shape of the distribution"
        value={value.shape}
        options={shapes}
        onChange={(shape) => set({ shape })}
      />
    </div>
  );
}

export function AssumptionsForm(props: FormProps): JSX.Element {
  const { value, set } = props;
  return (
    <>
      <Growth {...props} />
      <div class="controls">
        <PercentSlider
          label="Change in inequality (Gini)"
          suffix="% a year"
          min={-30}
          max={30}
          span={[-4, 2]}
          step={0.1}
          value={value.giniChange ?? 0}
          onChange={(giniChange) => set({ giniChange })}
        />
      </div>
      <Fold summary="A one-off shock" startsOpen={Boolean(value.shock)}>
        {() => <Shock {...props} />}
      </Fold>
      <Fold summary="A cash transfer" startsOpen={Boolean(value.transfer)}>
        {() => <Transfer {...props} />}
      </Fold>
      <Fold
        summary="Pass-through, curve and shape"
        startsOpen={(value.passThrough ?? value.curve ?? value.shape) !== undefined}
      >
        {() => <Method {...props} />}
      </Fold>
    </>
  );
}
