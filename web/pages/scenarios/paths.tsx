import type { JSX } from 'preact';
import { fixed, points, signed } from '../../../wasm/format.js';
import type { BriefImpact, Estimate } from '../../../wasm/nowcast/types.js';
import { colours } from '../../shared/charts/chart.js';
import type { FigureProps } from '../../shared/charts/figure.js';
import { LineChart, type Series } from '../../shared/charts/line-chart.js';
import { Fold } from '../../shared/controls/fold.js';
import { DataTable, type TableColumn } from '../../shared/data-table.js';
import { columns, peopleCell, pointOf, rateAxis } from '../../shared/nowcast/columns.js';
import { dollarsNote, inSentence, onLessThan } from '../../shared/nowcast/wording.js';
import type { Details, ScenarioAnswer } from './answers.js';
import { planName } from './view.js';
import { assumptionsText, bothRates, creditFor, story } from './wording.js';

type PathRow = Estimate & { scenario: string };

/** The main chart. It is also the picture that goes with a story. */
export function pathFigure(
  answer: ScenarioAnswer,
  impact: BriefImpact,
  details?: Details,
): FigureProps<PathRow> {
  const { view, baseline, outcomes, places } = answer;
  const nameOf = (index: number): string => (outcomes.length > 1 ? planName(index) : 'Scenario');
  const paths =
    details?.view === view
      ? details.paths
      : outcomes.map((outcome) => (typeof outcome === 'string' ? [] : outcome.path));
  const bare = ({ year, rate }: Estimate): { x: number; y: number } => ({ x: year, y: rate });
  const sharedPast = baseline.filter(({ year }) => year < view.from - 1);
  const series: Series[] = [
    { label: 'Baseline', points: baseline.map(bare), colour: colours.baseline, isDashed: true },
    ...paths.map((path, index) => ({
      label: nameOf(index),
      points: index === view.shown ? [...sharedPast, ...path].map(pointOf) : path.map(bare),
      colour: colours.series(index),
      isDashed: true,
      isBold: index === view.shown,
    })),
  ];
  const [, row] = impact.rows;
  const [rate, baselineRate] = bothRates(impact);
  const shownName = outcomes.length > 1 ? planName(view.shown).replace('S', 's') : 'this scenario';
  const title = `${row.name} in ${row.year}: ${rate} in ${shownName}, against ${baselineRate} in the baseline${row.basis === 'modelled' ? ' (modelled)' : ''}`;
  const subtitle = `Share of people in ${inSentence(row)} living ${onLessThan(row.line)}`;
  const described = view.plans.map(
    (plan, index) => `${nameOf(index)}: from ${view.from}, ${assumptionsText(plan, view, places)}.`,
  );
  const hasBand = paths[view.shown]?.some(({ low, high }) => low !== high);
  return {
    name: `scenario-${row.code}-${row.year}`,
    title,
    subtitle,
    note: `${described.join(' ')} ${hasBand ? 'Bands are the scenario’s 50% and 90% ranges, up to the end of the IMF’s forecast. Most of that doubt is shared with the baseline.' : ''} ${dollarsNote}`,
    alt: `Line chart. ${subtitle}. ${title}.`,
    sentence: story(impact, answer),
    ...creditFor(answer),
    draw: (size) => <LineChart {...size} {...rateAxis} series={series} fitsData />,
    height: (width) => Math.max(260, Math.min(380, width * 0.62)),
    rows: [baseline, ...paths].flatMap((path, index) =>
      path.map((each) => ({ scenario: index === 0 ? 'Baseline' : nameOf(index - 1), ...each })),
    ),
    columns: [
      { heading: 'Case', cell: ({ scenario }) => scenario, isText: true },
      columns.year,
      columns.rate,
      columns.range,
      columns.poor,
    ],
  };
}

interface Case {
  name: string;
  row: Estimate;
  impact?: BriefImpact;
}

export function SideBySide({
  answer,
  impact,
}: {
  answer: ScenarioAnswer;
  impact: BriefImpact;
}): JSX.Element {
  const cases: Case[] = [
    { name: 'Baseline', row: impact.rows[0] },
    ...answer.outcomes.flatMap((outcome, index) =>
      typeof outcome === 'string'
        ? []
        : { name: planName(index), row: outcome.impact.rows[1], impact: outcome.impact },
    ),
  ];
  const ofRow = ({ heading, cell }: TableColumn<Estimate>): TableColumn<Case> => ({
    heading,
    cell: ({ row }) => cell(row),
  });
  return (
    <>
      <DataTable
        label="Baseline and scenarios"
        rows={cases}
        columns={[
          { heading: `In ${answer.view.year}`, cell: ({ name }) => name, isText: true },
          ofRow(columns.rate),
          {
            heading: 'Points',
            cell: (each) => each.impact && signed(each.impact.rateChange, points),
          },
          ofRow(columns.poor),
          {
            heading: 'Difference',
            cell: (each) =>
              each.impact &&
              (each.impact.poorChange === 0 ? '0' : signed(each.impact.poorChange, peopleCell)),
          },
          ofRow(columns.range),
        ]}
      />
      <GrowthTable impact={impact} />
    </>
  );
}

function GrowthTable({
  impact: {
    growth,
    rows: [row],
  },
}: {
  impact: BriefImpact;
}): JSX.Element {
  const rate = (share = NaN): string => `${fixed(share * 100, 1)}%`;
  const last = growth.at(-1);
  const averaged = row.kind === 'economy' ? '' : ', averaged over people';
  return (
    <>
      <p class="note">
        Growth in {row.year}
        {averaged}: {rate(last?.scenario)} a head, which is {rate(last?.scenarioTotal)} for total
        GDP. The baseline has {rate(last?.baseline)} and {rate(last?.baselineTotal)}.
      </p>
      <Fold summary="Growth, year by year">
        {() => (
          <DataTable
            label="Growth by year"
            rows={growth}
            columns={[
              { heading: 'Year', cell: ({ year }) => year, isText: true },
              { heading: 'A head', cell: ({ scenario }) => rate(scenario) },
              { heading: 'Total GDP', cell: ({ scenarioTotal }) => rate(scenarioTotal) },
              { heading: 'Baseline, a head', cell: ({ baseline }) => rate(baseline) },
              { heading: 'Baseline, total', cell: ({ baselineTotal }) => rate(baselineTotal) },
            ]}
          />
        )}
      </Fold>
    </>
  );
}
