import type { ComponentChildren, JSX } from 'preact';
import type { FoodFan, FoodPhase, FoodRound } from '../../../wasm/food/types.js';
import {
  chanceSentence,
  peopleNote,
  placeText,
  share,
  shocksText,
} from '../../../wasm/food/wording.js';
import { count, monthText, percent } from '../../../wasm/format.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart, type Series } from '../../shared/charts/line-chart.js';
import type { TableColumn } from '../../shared/data-table.js';
import type { FoodAnswer } from './answers.js';
import {
  axisPercent,
  caption,
  phaseKeys,
  phases,
  shortMonth,
  startNote,
  withStart,
  yearOf,
} from './captions.js';
import { Panels, panelsHeight } from './panels.js';

export const overTime = { headingText: shortMonth, yText: axisPercent, valueText: share };

/** Rounds as dots, whose line breaks where the people analysed changed. */
export function roundLines(rounds: FoodRound[], phase: FoodPhase): Series[] {
  const lines: Series[] = [];
  for (const round of rounds) {
    if (lines.length === 0 || round.newCoverage) {
      const colour = colours.ink;
      lines.push({ label: 'Analysed', isUnlabelled: true, colour, dots: 'solid', points: [] });
    }
    lines.at(-1)?.points.push({ x: yearOf(round.month), y: round[phase] });
  }
  return lines;
}

function fansOf({ simulation }: FoodAnswer, phase: FoodPhase): FoodFan[] {
  return simulation.fans?.filter((fan) => fan.phase === phase) ?? [];
}

function fanLines(answer: FoodAnswer, phase: FoodPhase, isUnlabelled: boolean): Series[] {
  const fans = fansOf(answer, phase);
  const line = { isDashed: true, isUnlabelled };
  return [
    {
      ...line,
      label: 'Baseline',
      colour: colours.baseline,
      points: fans.flatMap(({ month, baseline }) =>
        baseline === undefined ? [] : { x: yearOf(month), y: baseline },
      ),
    },
    {
      ...line,
      label: answer.simulation.shocks.length > 0 ? 'Shocks' : 'Mean',
      colour: phases[phase].colour,
      isBold: true,
      points: fans.map((fan) => ({
        x: yearOf(fan.month),
        y: fan.mean,
        low: fan.low,
        high: fan.high,
        low50: fan.lowerQuartile,
        high50: fan.upperQuartile,
      })),
    },
  ];
}

function projectionDots({ history }: FoodAnswer): Series[] {
  return history.projections.map(({ from, to, phase3plus }) => ({
    label: 'Analysts’ projection',
    isUnlabelled: true,
    colour: colours.ink,
    dots: 'hollow',
    points: [{ x: yearOf(from) + Math.floor(6 * (yearOf(to) - yearOf(from))) / 12, y: phase3plus }],
  }));
}

function whoText({ simulation, country }: FoodAnswer): string {
  return simulation.coverage === 'changing'
    ? `whoever is analysed in ${placeText(country)}, which can change from round to round`
    : `the people analysed in ${placeText(country)}`;
}

export function scenarioNote(answer: FoodAnswer): string {
  const { shocks } = answer.simulation;
  return `${shocks.length > 0 ? `With ${shocksText(shocks)}. ` : ''}${startNote(answer)}`;
}

interface CrisisRow {
  month: string;
  kind: 'analysed' | 'simulated';
  phase3plus: number;
  low: number | null;
  high: number | null;
  baseline: number | null;
  population: number;
  start: string;
}

function crisisRows({ history, simulation, country }: FoodAnswer): CrisisRow[] {
  const { start, population } = country;
  return [...history.rows, ...simulation.rows].map((row) => ({
    month: row.month,
    kind: 'ahead' in row ? 'simulated' : 'analysed',
    phase3plus: row.phase3plus,
    ...('ahead' in row
      ? { low: row.low, high: row.high, baseline: row.baseline ?? null, population }
      : { low: null, high: null, baseline: null, population: row.population }),
    start,
  }));
}

export const rangeColumn: TableColumn<{ low: number | null; high: number | null }> = {
  heading: '90% range',
  cell: ({ low, high }) => (low === null ? '' : `${share(low)} to ${share(high)}`),
};

export const monthColumn: TableColumn<{ month: string }> = {
  heading: 'Month',
  cell: ({ month }) => shortMonth(yearOf(month)),
  isText: true,
};

export function CrisisFigure({
  answer,
  children,
}: {
  answer: FoodAnswer;
  children: ComponentChildren;
}): JSX.Element {
  const { simulation, history, country, row } = answer;
  const series = [
    ...fanLines(answer, 'phase3plus', false),
    ...roundLines(history.rows, 'phase3plus'),
    ...projectionDots(answer),
  ];
  const isTodayShown = country.monthsOld >= 0 && country.monthsOld <= simulation.rows.length;
  const marks = [
    { x: yearOf(row.month), isFaint: true },
    ...(isTodayShown ? [{ x: yearOf(country.start) + country.monthsOld / 12, text: 'Today' }] : []),
  ];
  const notes = [
    'Dots are past rounds, and their line breaks where the population analysed changed by over a fifth.',
    history.projections.length > 0 ? 'Hollow dots are the analysts’ own projections.' : '',
    'Bands hold 50% and 90% of the paths.',
    simulation.coverage === 'changing' ? peopleNote : '',
    scenarioNote(answer),
  ];
  return (
    <Figure
      {...caption(answer, {
        name: `crisis-${country.code}`,
        title: `Between ${percent(row.low, 0)} and ${percent(row.high, 0)} could be in crisis or worse in ${monthText(row.month)}`,
        subtitle: `Share in Phase 3 or worse of ${whoText(answer)}`,
        note: notes.filter(Boolean).join(' '),
        sentence: chanceSentence(simulation, country, row),
      })}
      draw={(size) => <LineChart {...size} {...overTime} series={series} marks={marks} />}
      drawnFrom={answer}
      rows={crisisRows(answer)}
      columns={[
        monthColumn,
        { heading: 'Kind', cell: ({ kind }) => kind, isText: true },
        { heading: 'Phase 3+', cell: ({ phase3plus }) => share(phase3plus) },
        rangeColumn,
        { heading: 'People analysed', cell: ({ population }) => count(population) },
      ]}
    >
      {children}
    </Figure>
  );
}

export function PhasesFigure({ answer }: { answer: FoodAnswer }): JSX.Element {
  const { simulation, history, country, row } = answer;
  const recent = history.rows.filter(({ month }) => yearOf(month) >= yearOf(country.start) - 3);
  const panels = phaseKeys.map((phase) => {
    const series = [...fanLines(answer, phase, true), ...roundLines(recent, phase)];
    return {
      title: phases[phase].name,
      fill: phases[phase].fill,
      draw: (size: Size) => <LineChart {...size} {...overTime} series={series} />,
    };
  });
  return (
    <Figure
      {...caption(answer, {
        name: `phases-${country.code}`,
        title: `On average, ${percent(row.phase2, 0)} are stressed and ${percent(row.phase3plus, 0)} in crisis or worse in ${monthText(row.month)}`,
        subtitle: `Share in each phase of ${whoText(answer)}`,
        note: `Each panel has its own scale. ${scenarioNote(answer)}`,
      })}
      draw={(size) => <Panels {...size} panels={panels} />}
      height={panelsHeight(panels.length, 230)}
      rows={withStart(answer, simulation.fans ?? [])}
      columns={[
        monthColumn,
        { heading: 'Phase', cell: ({ phase }) => phases[phase].name, isText: true },
        { heading: 'Mean', cell: ({ mean }) => share(mean) },
        rangeColumn,
      ]}
    />
  );
}
