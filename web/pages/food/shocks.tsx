import type { JSX } from 'preact';
import { foodDrivers, mostShocks } from '../../../wasm/food/shocks.js';
import type { FoodDriver, FoodShock, FoodShockEffect } from '../../../wasm/food/types.js';
import { effectSentence, isStale, placeText } from '../../../wasm/food/wording.js';
import { monthText, points, significant } from '../../../wasm/format.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart } from '../../shared/charts/line-chart.js';
import { PercentSlider } from '../../shared/controls/percent.js';
import { Slider } from '../../shared/controls/slider.js';
import { Keep } from '../../shared/keep.js';
import type { FoodAnswer, FoodProps } from './answers.js';
import { caption, shortMonth, withStart, yearOf } from './captions.js';
import { monthColumn, scenarioNote } from './fans.js';
import { mostMonths } from './view.js';

/** `usual` is a share, and `most` and `span` are in percent. */
const kinds: Record<
  FoodDriver,
  { name: string; label: string; usual: number; most: number; span: number }
> = {
  prices: { name: 'Dearer food', label: 'Rise in prices', usual: 0.3, most: 500, span: 200 },
  rainfall: { name: 'Drought', label: 'Less rain', usual: -0.3, most: 100, span: 100 },
  conflict: { name: 'More conflict', label: 'Rise in deaths', usual: 2, most: 2000, span: 1000 },
};

interface ShockFormProps {
  shock: FoodShock;
  effect?: FoodShockEffect;
  onChange: (shock?: FoodShock) => void;
}

function ShockForm({ shock, effect, onChange }: ShockFormProps): JSX.Element {
  const { name, label, usual, most, span } = kinds[shock.driver];
  const months = { min: 1, max: mostMonths, step: 1, isWhole: true };
  return (
    <fieldset class="shock">
      <legend>{name}</legend>
      <div class="controls">
        <PercentSlider
          label={label}
          value={Math.abs(shock.size)}
          min={0}
          max={most}
          span={[0, span]}
          step={5}
          onChange={(size) => onChange({ ...shock, size: size * Math.sign(usual) })}
        />
        <Slider
          {...months}
          label="Starting in month"
          value={shock.start ?? 1}
          onChange={(start) => onChange({ ...shock, start })}
        />
        <Slider
          {...months}
          label="Length in months"
          value={shock.length ?? 6}
          onChange={(length) => onChange({ ...shock, length })}
        />
      </div>
      <p>{effect && effectSentence(effect)}</p>
      <button type="button" aria-label={`Remove: ${name}`} onClick={() => onChange()}>
        Remove
      </button>
    </fieldset>
  );
}

function EffectFigure({ answer }: { answer: FoodAnswer }): JSX.Element {
  const { simulation, country } = answer;
  const rows = simulation.rows.map(({ month, ...row }) => ({
    month,
    effect: row.effect ?? 0,
    low: row.effectLow ?? 0,
    high: row.effectHigh ?? 0,
  }));
  const peak = rows.reduce((most, row) => (row.effect > most.effect ? row : most));
  const line = {
    label: 'Points added',
    isUnlabelled: true,
    colour: colours.accent,
    isDashed: true,
    points: rows.map(({ month, effect, low, high }) => ({
      x: yearOf(month),
      y: effect,
      low,
      high,
    })),
  };
  return (
    <Figure
      {...caption(answer, {
        name: `shocks-${country.code}`,
        title: `At their peak, in ${monthText(peak.month)}, the shocks add ${points(peak.effect)} percentage points`,
        subtitle: `Percentage points added to the share in crisis or worse in ${placeText(country)}, with a 90% range`,
        note: `Each path is compared with itself, on the same random draws. ${scenarioNote(answer)}`,
      })}
      draw={(size) => (
        <LineChart
          {...size}
          series={[line]}
          headingText={shortMonth}
          yText={(effect) => significant(100 * effect)}
          valueText={points}
        />
      )}
      height={() => 240}
      rows={withStart(answer, rows)}
      columns={[
        monthColumn,
        { heading: 'Points added', cell: ({ effect }) => points(effect) },
        { heading: '90% range', cell: ({ low, high }) => `${points(low)} to ${points(high)}` },
      ]}
    />
  );
}

export function ShocksSection({ answer, view, update }: FoodProps): JSX.Element {
  const { shocks, drivers } = answer.simulation;
  // A new shock starts next month, where the simulation reaches that far.
  const start = isStale(answer.country) ? 1 : answer.country.monthsOld + 1;
  const ends = drivers.map(({ driver, lastMonth }) => `${driver} in ${monthText(lastMonth)}`);
  return (
    <section>
      <h2>What if things got worse?</h2>
      <p class="note">
        The baseline takes prices, rainfall and conflict as normal after the start, and wherever our
        data on them have ended: {new Intl.ListFormat('en-GB').format(ends)}. The effects are
        averages over many countries, from national figures, so a severe local shock can do far
        more.
      </p>
      <div class="buttons">
        {foodDrivers.map((driver) => (
          <button
            type="button"
            disabled={view.shocks.length >= mostShocks}
            onClick={() =>
              update({ shocks: [...view.shocks, { driver, size: kinds[driver].usual, start }] })
            }
          >
            + {kinds[driver].name}
          </button>
        ))}
      </div>
      {view.shocks.map((shock, index) => (
        <ShockForm
          shock={shock}
          effect={shocks[index]}
          onChange={(next) =>
            update({ shocks: view.shocks.toSpliced(index, 1, ...(next ? [next] : [])) })
          }
        />
      ))}
      <Keep until={[answer]}>{shocks.length > 0 && <EffectFigure answer={answer} />}</Keep>
    </section>
  );
}
