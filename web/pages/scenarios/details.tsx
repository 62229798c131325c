import type { JSX } from 'preact';
import { dollars, fixed, percent, plainPercent, points, signed } from '../../../wasm/format.js';
import type { Gain, Impact } from '../../../wasm/nowcast/types.js';
import { colours, type Caption } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart } from '../../shared/charts/line-chart.js';
import { RowChart, rowChartHeight } from '../../shared/charts/row-chart.js';
import { DataTable, type TableColumn } from '../../shared/data-table.js';
import { peopleCell } from '../../shared/nowcast/columns.js';
import { inSentence, onLessThan } from '../../shared/nowcast/wording.js';
import type { Details, ScenarioAnswer } from './answers.js';
import { shownPlan } from './view.js';
import { assumptionsText, creditFor, peopleChange } from './wording.js';

type Captioner = (name: string, title: string, subtitle: string) => Caption;

interface PartProps {
  impact: Impact;
  caption: Captioner;
}

const gainText = (gain: number): string =>
  Math.abs(gain) < 5e-4 ? '0%' : signed(gain, (size) => `${fixed(size * 100, 1)}%`);
const peopleText = (change: number): string =>
  Math.abs(change) < 0.5 ? '0' : signed(change, peopleCell);

const gainColumns: TableColumn<Gain>[] = [
  { heading: 'Baseline', cell: ({ baseline }) => dollars(baseline) },
  { heading: 'Scenario', cell: ({ scenario }) => dollars(scenario) },
  { heading: 'Change', cell: ({ gain }) => gainText(gain) },
];

function isEven(gains: Gain[]): boolean {
  return new Set(gains.map(({ gain }) => gainText(gain))).size === 1;
}

function tenthName({ rank }: Gain): string {
  const tenth = Math.round(rank * 10);
  return tenth === 1
    ? 'Poorest'
    : tenth === 10
      ? 'Richest'
      : `${tenth}${['nd', 'rd'][tenth - 2] ?? 'th'}`;
}

function Deciles({
  impact: {
    deciles,
    rows: [row],
  },
  caption,
}: PartProps): JSX.Element {
  const change = (gain = 0): string =>
    gainText(gain) === '0%'
      ? 'see no change'
      : `${gain > 0 ? 'gain' : 'lose'} ${plainPercent(Math.abs(gain), 1)}`;
  const title = isEven(deciles)
    ? `In this scenario, rich and poor alike would ${change(deciles[0]?.gain)}`
    : `In this scenario, the poorest tenth would ${change(deciles[0]?.gain)}, and the richest ${change(deciles.at(-1)?.gain)}`;
  const bars = deciles.map((each) => ({
    label: tenthName(each),
    value: Number(each.gain.toFixed(5)),
    text: gainText(each.gain),
  }));
  return (
    <Figure
      {...caption(
        'gains-by-tenth',
        title,
        `Change in each tenth’s mean against the baseline, in ${inSentence(row)}, ${row.year}`,
      )}
      height={() => 290}
      draw={(size) => <RowChart {...size} rows={bars} />}
      rows={deciles}
      columns={[{ heading: 'Tenth', cell: tenthName, isText: true }, ...gainColumns]}
    />
  );
}

function Curve({
  impact: {
    curve,
    rows: [row],
  },
  caption,
}: PartProps): JSX.Element {
  const title = `This scenario’s incidence curve runs from ${gainText(curve[0]?.gain ?? 0)} at the bottom to ${gainText(curve.at(-1)?.gain ?? 0)} at the top`;
  const series = [
    {
      label: 'Change',
      isUnlabelled: true,
      colour: colours.accent,
      isBold: true,
      points: curve.map(({ rank, gain }) => ({ x: rank, y: Number(gain.toFixed(5)) })),
    },
  ];
  return (
    <Figure
      {...caption(
        'incidence-curve',
        title,
        `Change against the baseline, by percentile from poorest to richest, in ${inSentence(row)}, ${row.year}`,
      )}
      height={() => 290}
      draw={(size) => (
        <LineChart
          {...size}
          series={series}
          xText={(rank) => String(Math.round(rank * 100))}
          yText={(gain) => plainPercent(gain)}
        />
      )}
      rows={curve}
      columns={[
        {
          heading: 'Share of people who are poorer',
          cell: ({ rank }) => plainPercent(rank),
          isText: true,
        },
        ...gainColumns,
      ]}
    />
  );
}

function Split({ impact, caption }: PartProps): JSX.Element {
  const [row] = impact.rows;
  const start = (impact.growth[0]?.year ?? row.year) - 1;
  const parts = [
    { label: 'Growth', value: impact.fromGrowth },
    { label: 'Inequality', value: impact.fromInequality },
    { label: 'Population', value: impact.fromPopulation },
    ...(impact.cost > 0 ? [{ label: 'Transfer', value: impact.fromTransfer }] : []),
    { label: 'In all', value: impact.changeSinceStart },
  ];
  const than = impact.changeSinceStart === 0 ? 'as' : 'than';
  const title = `In this scenario, ${peopleChange(impact.changeSinceStart)} people would be poor in ${row.year} ${than} in ${start}`;
  const bars = parts.map((part) => ({
    ...part,
    text: peopleText(part.value),
    colour: part.label === 'In all' ? colours.ink : colours.accent,
  }));
  return (
    <Figure
      {...caption(
        'change-split',
        title,
        `What changes the number living ${onLessThan(row.line)} in ${inSentence(row)}, ${start} to ${row.year}`,
      )}
      height={() => rowChartHeight(parts.length) * 1.2}
      draw={(size) => <RowChart {...size} rows={bars} />}
      rows={parts.map(({ label, value }) => ({ part: label, people: value }))}
      columns={[
        { heading: 'Part', cell: ({ part }) => part, isText: true },
        { heading: 'People', cell: ({ people }) => peopleText(people) },
      ]}
    />
  );
}

function Movers({ impact: { movers } }: { impact: Impact }): JSX.Element {
  return (
    <section>
      <h2>The countries that move most</h2>
      <p class="note">
        Against the baseline, by the number of people. Modelled economies are not ranked.
      </p>
      <DataTable
        label="Countries that move most"
        rows={movers.slice(0, 8)}
        columns={[
          { heading: 'Country', cell: ({ name }) => name, isText: true },
          { heading: 'People', cell: ({ poorChange }) => peopleText(poorChange) },
          { heading: 'Points', cell: ({ rateChange }) => signed(rateChange, points) },
          { heading: 'Rate', cell: ({ rate }) => percent(rate) },
        ]}
      />
    </section>
  );
}

export function DetailFigures({
  details: { view, impact },
  core,
  places,
}: { details: Details } & Pick<ScenarioAnswer, 'core' | 'places'>): JSX.Element {
  const [row] = impact.rows;
  const assumed = `It assumes that from ${view.from}, ${assumptionsText(shownPlan(view), view, places)}.`;
  const caveat =
    view.from <= core.info.lastMeasuredYear + 1
      ? ' Survey methods may have changed between these years.'
      : '';
  const caption: Captioner = (name, title, subtitle) => ({
    name: `${name}-${row.code}`,
    title,
    subtitle,
    note: `${assumed}${row.basis === 'modelled' ? ' The distribution is modelled.' : ''}${caveat}`,
    alt: `Chart. ${subtitle}. ${title}.`,
    sentence: `Povcast ran a scenario for ${inSentence(row)} in ${row.year}. ${title}. ${assumed}${caveat}`,
    ...creditFor({ view, core }),
  });
  return (
    <div class="side-by-side">
      <Deciles impact={impact} caption={caption} />
      {!isEven(impact.curve) && <Curve impact={impact} caption={caption} />}
      <Split impact={impact} caption={caption} />
      {row.kind !== 'economy' && impact.movers.length > 0 && <Movers impact={impact} />}
    </div>
  );
}
