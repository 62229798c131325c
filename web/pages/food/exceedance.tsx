import type { JSX } from 'preact';
import type { FoodExceedance, FoodSimulation } from '../../../wasm/food/types.js';
import { chanceText, placeText } from '../../../wasm/food/wording.js';
import { count, formatNumber, monthText } from '../../../wasm/format.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart, type Series } from '../../shared/charts/line-chart.js';
import { Segments } from '../../shared/controls/choice.js';
import type { TableColumn } from '../../shared/data-table.js';
import type { FoodProps } from './answers.js';
import { axisPercent, caption, withStart } from './captions.js';
import { scenarioNote } from './fans.js';
import { Keyed } from './panels.js';
import type { FoodView } from './view.js';

type Unit = FoodView['unit'];
export type CurveRow = FoodExceedance & Partial<Record<Unit, number>>;

export const unitNames = { people: 'number of people', share: 'share of the people analysed' };

/** Leaves out the far tail, where every curve lies on the axis. */
export function curveRows(simulation: FoodSimulation, unit: Unit): CurveRow[] {
  const rows: CurveRow[] = unit === 'people' ? simulation.peopleExceedance : simulation.exceedance;
  return rows.filter(
    (row, index) => row[unit] === 0 || (rows[index - 1]?.probability ?? 0) > 0.002,
  );
}

export function curvePoints(rows: CurveRow[], unit: Unit, isBaseline = false): Series['points'] {
  return rows.map((row) => ({
    x: row[unit] ?? 0,
    y: (isBaseline ? row.baseline : row.probability) ?? 0,
  }));
}

export function curveColumns(unit: Unit): TableColumn<CurveRow>[] {
  const amount = unit === 'people' ? count : axisPercent;
  return [
    { heading: 'More than', cell: (row) => amount(row[unit] ?? 0) },
    { heading: 'Chance', cell: ({ probability }) => chanceText(probability) },
  ];
}

export function CurveChart({
  series,
  unit,
  ...size
}: Size & { series: Series[]; unit: Unit }): JSX.Element {
  const briefCount = (people: number): string =>
    formatNumber(people, { notation: 'compact', maximumSignificantDigits: 3 });
  const draw = (inner: Size): JSX.Element => (
    <LineChart
      {...inner}
      series={series.map((line) => ({ ...line, isUnlabelled: true }))}
      xText={unit === 'people' ? briefCount : axisPercent}
      yText={axisPercent}
      valueText={chanceText}
    />
  );
  return <Keyed {...size} lines={series} draw={draw} />;
}

export function ExceedanceFigure({ answer, view, update }: FoodProps): JSX.Element {
  const { simulation, country } = answer;
  const { unit } = answer.view;
  const rows = curveRows(simulation, unit);
  const after = (months: number): CurveRow[] => rows.filter((row) => row.months === months);
  const series: Series[] = [12, 24, 36].map((months, index) => ({
    label: `${months} months`,
    colour: colours.series(index),
    points: curvePoints(after(months), unit),
  }));
  if (simulation.shocks.length > 0) {
    const points = curvePoints(after(12), unit, true);
    series.push({ label: 'Baseline, 12 months', colour: colours.baseline, isDashed: true, points });
  }
  const { month = '', peopleHigh = 0, high = 0 } = simulation.rows[11] ?? {};
  const rare = unit === 'people' ? `${count(peopleHigh)} people` : axisPercent(high);
  return (
    <Figure
      {...caption(answer, {
        name: `exceedance-${country.code}`,
        title: `One path in twenty has more than ${rare} in crisis or worse in ${monthText(month)}`,
        subtitle: `Chance that the ${unitNames[unit]} in crisis or worse in ${placeText(country)} is above each level, by months after the start`,
        note: scenarioNote(answer),
      })}
      draw={(size) => <CurveChart {...size} series={series} unit={unit} />}
      rows={withStart(answer, rows)}
      columns={[{ heading: 'Months', cell: ({ months }) => months }, ...curveColumns(unit)]}
    >
      <div class="controls">
        <Segments
          label="Measure"
          value={view.unit}
          options={
            [
              ['people', 'People'],
              ['share', 'Share'],
            ] as const
          }
          onChange={(next) => update({ unit: next })}
        />
      </div>
    </Figure>
  );
}
