import {
  count,
  dollars,
  fixed,
  lineText,
  monthText,
  percent,
  plainPercent,
  points,
  signed,
} from '../format.js';
import type {
  Backtest,
  Difference,
  Estimate,
  FullMeasures,
  Impact,
  Ranges,
  ReleaseInfo,
  Survey,
} from '../nowcast/types.js';
import { textTable, type TextColumn } from './output.js';

export function sourceNote(info: ReleaseInfo): string {
  return [
    'Lines are in 2021 dollars a person a day, adjusted for local prices. National poverty rates differ.',
    `Povcast's estimates, not official figures. Release ${info.release}: World Bank surveys`,
    `of ${monthText(info.surveysDate)}, IMF forecasts of ${monthText(info.forecastsDate)}, UN population.`,
  ].join('\n');
}

function restsOn(row: Estimate): string {
  if (row.kind !== 'economy')
    return `${row.basis}; ${plainPercent(row.coverage, 0)} have a recent survey`;
  if (row.code === 'OWN') return 'your figures';
  if (row.surveyYear === null) return 'modelled; no usable survey';
  const years = [row.surveyYear, row.nextSurveyYear].filter(Boolean).join(' and ');
  return `${row.basis}; ${row.urbanOnly ? 'urban ' : ''}${row.welfareType ?? ''}, ${years}`;
}

function rangeText({ low, high }: Ranges, text: (value: number) => string): string {
  return low === null || high === null
    ? 'none'
    : low === high
      ? '-'
      : `${text(low)} to ${text(high)}`;
}

function fullColumns(rows: Partial<FullMeasures>[]): TextColumn<Partial<FullMeasures>>[] {
  if (rows[0]?.watts === undefined) return [];
  return [
    { heading: 'Watts', cell: (row) => fixed(row.watts ?? NaN, 3) },
    { heading: 'Log dev.', cell: (row) => fixed(row.meanLogDeviation ?? NaN, 3) },
    { heading: 'Societal', cell: (row) => percent(row.societalRate ?? NaN) },
    { heading: 'Prosperity gap', cell: (row) => fixed(row.prosperityGap ?? NaN, 2) },
    { heading: 'Poorest tenth', cell: (row) => percent(row.decile1 ?? NaN) },
    { heading: 'Richest tenth', cell: (row) => percent(row.decile10 ?? NaN) },
  ];
}

export function estimateTable(rows: Estimate[]): string {
  return textTable<Estimate>(rows, [
    { heading: 'Place', cell: (row) => row.name, isText: true },
    { heading: 'Year', cell: (row) => String(row.year) },
    { heading: 'Line', cell: (row) => lineText(row.line) },
    { heading: 'Rate', cell: (row) => percent(row.rate) },
    { heading: '90% range', cell: (row) => rangeText(row, percent) },
    { heading: 'Poor', cell: (row) => (row.poor < 100 ? '<100' : count(row.poor)) },
    { heading: 'Gap', cell: (row) => percent(row.gap) },
    { heading: 'Mean', cell: (row) => dollars(row.mean) },
    { heading: 'Gini', cell: (row) => (row.gini === undefined ? '-' : fixed(row.gini, 3)) },
    ...fullColumns(rows),
    { heading: 'Rests on', cell: restsOn, isText: true },
  ]);
}

export function surveyTable(rows: Survey[]): string {
  return textTable<Survey>(rows, [
    { heading: 'Code', cell: (row) => row.code, isText: true },
    { heading: 'Year', cell: (row) => String(row.year) },
    { heading: 'Survey', cell: (row) => row.surveyName ?? '', isText: true },
    { heading: 'Measures', cell: (row) => row.welfareType, isText: true },
    { heading: 'Level', cell: (row) => row.level, isText: true },
    { heading: 'Series', cell: (row) => String(row.spell + 1) },
    { heading: 'Line', cell: (row) => lineText(row.line) },
    { heading: 'Rate', cell: (row) => percent(row.rate, 2) },
    { heading: 'Gap', cell: (row) => percent(row.gap) },
    { heading: 'Mean', cell: (row) => dollars(row.mean) },
    { heading: 'Median', cell: (row) => dollars(row.median) },
    { heading: 'Gini', cell: (row) => fixed(row.gini, 3) },
    ...fullColumns(rows),
  ]);
}

export function differenceTable(rows: Difference[]): string {
  const verdict = (row: Difference): string =>
    [row.tooCloseToCall && 'too close to call', row.unlikeSurveys && 'surveys not comparable']
      .filter(Boolean)
      .join('; ');
  return textTable<Difference>(rows, [
    { heading: 'This', cell: (row) => `${row.code} ${String(row.year)}`, isText: true },
    {
      heading: 'Minus this',
      cell: (row) => `${row.otherCode} ${String(row.otherYear)}`,
      isText: true,
    },
    { heading: 'Points', cell: (row) => signed(row.difference, points) },
    { heading: '90% range', cell: (row) => rangeText(row, (value) => signed(value, points)) },
    { heading: '', cell: verdict, isText: true },
  ]);
}

export function backtestText({ rows, groups }: Backtest): string[] {
  const inPoints = (share: number): string => fixed(share * 100, 2);
  return [
    'Each survey predicted from the one before it. Errors are in percentage points at $3.00,\nand each country weighs 1. "rolling" tests surveys from 2012 on.',
    textTable(rows, [
      { heading: 'Method', cell: (row) => row.method, isText: true },
      { heading: 'Protocol', cell: (row) => row.protocol, isText: true },
      { heading: 'Spells', cell: (row) => String(row.spells) },
      { heading: 'Mean error', cell: (row) => inPoints(row.mad) },
      { heading: 'RMSE', cell: (row) => inPoints(row.rmse) },
      {
        heading: 'In 90% range',
        cell: (row) => (row.coverage === null ? '-' : percent(row.coverage)),
      },
    ]),
    'Ranges calibrated on the surveys before each test year. A lower interval score is better.',
    textTable(groups, [
      { heading: 'Group', cell: (row) => row.group, isText: true },
      { heading: 'Cases', cell: (row) => String(row.cases) },
      { heading: 'In 90% range', cell: (row) => percent(row.coverage) },
      { heading: 'In 50% range', cell: (row) => percent(row.coverage50) },
      { heading: 'Score', cell: (row) => inPoints(row.score) },
      { heading: 'Constant band', cell: (row) => inPoints(row.constantScore) },
    ]),
  ];
}

export function impactText(impact: Impact): string[] {
  const [baseline, scenario] = impact.rows;
  const people = (change: number): string => signed(Math.round(change), count);
  const gdpShare =
    impact.costShareOfGdp === null ? '' : `, or ${percent(impact.costShareOfGdp)} of GDP`;
  return [
    estimateTable([
      { ...baseline, name: `${baseline.name}, baseline` },
      { ...scenario, name: `${scenario.name}, scenario` },
    ]),
    `Against the baseline: ${people(impact.poorChange)} people, ${signed(impact.rateChange, points)} percentage points.`,
    `Since the year before the start: ${people(impact.changeSinceStart)} people. Growth ${people(impact.fromGrowth)}, ` +
      `inequality ${people(impact.fromInequality)}, population ${people(impact.fromPopulation)}, transfer ${people(impact.fromTransfer)}.`,
    ...(impact.cost > 0
      ? [
          `The transfer reaches ${count(impact.recipients)} people and costs $${count(impact.cost)} a year${gdpShare}.`,
        ]
      : []),
    textTable(impact.deciles, [
      { heading: 'Tenth', cell: (row) => fixed(row.rank * 10, 0) },
      { heading: 'Baseline', cell: (row) => dollars(row.baseline) },
      { heading: 'Scenario', cell: (row) => dollars(row.scenario) },
      { heading: 'Gain', cell: (row) => plainPercent(row.gain, 1) },
    ]),
  ];
}
