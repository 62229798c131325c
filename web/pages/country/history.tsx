import type { ComponentChildren, JSX } from 'preact';
import { percent } from '../../../wasm/format.js';
import type { Survey } from '../../../wasm/nowcast/types.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart, type Series } from '../../shared/charts/line-chart.js';
import { columns, figureColumns, pointOf, rateAxis } from '../../shared/nowcast/columns.js';
import {
  aboutRate,
  creditOf,
  dollarsNote,
  inWords,
  onLessThan,
  quotable,
} from '../../shared/nowcast/wording.js';
import type { CountryAnswer } from './answers.js';

/** Surveys that can be compared with each other, in order of time. */
function comparableRuns(surveys: Survey[]): Survey[][] {
  const runs = new Map<string, Survey[]>();
  for (const survey of surveys) {
    const key = `${survey.welfareType} ${survey.spell}`;
    runs.set(key, [...(runs.get(key) ?? []), survey]);
  }
  return [...runs.values()];
}

/** Compares the estimate only with the survey that it was carried from, so never across a break. */
function titleOf({ row, surveys }: CountryAnswer): string {
  const base = surveys.findLast(
    ({ year, welfareType }) => year === row.surveyYear && welfareType === row.welfareType,
  );
  const isCarried = base && row.nextSurveyYear === null && row.year > base.year;
  if (!isCarried)
    return `${row.name}: ${aboutRate(row)} in ${row.year}${row.basis === 'modelled' ? ', modelled' : ''}`;
  const found = inWords(percent(base.rate));
  return `${row.name}: ${found} in the ${base.year} survey, and ${aboutRate(row)} in ${row.low === null ? 'a scenario for' : 'the estimate for'} ${row.year}`;
}

export function HistoryFigure({
  answer,
  children,
}: {
  answer: CountryAnswer;
  children: ComponentChildren;
}): JSX.Element {
  const {
    core: { info },
    row,
    surveys,
  } = answer;
  const shortestHistory = 15;
  const first = Math.max(
    info.firstYear,
    Math.min(row.year, info.thisYear - shortestHistory, Math.floor(surveys[0]?.time ?? Infinity)),
  );
  const last = Math.max(row.year, info.lastForecastYear);
  const path = answer.path.filter(({ year }) => year >= first && year <= last);
  const runs = comparableRuns(surveys.filter(({ time }) => time >= first));
  const isMain = (run: Survey[]): boolean =>
    run[0]?.welfareType === (row.welfareType ?? 'consumption');
  const series: Series[] = [
    {
      label: path.at(-1)?.basis === 'modelled' ? 'Modelled' : 'Estimate',
      points: path.map(pointOf),
      colour: colours.accent,
      isDashed: true,
    },
    ...runs.map((run): Series => ({
      label: `Survey of ${run[0]?.welfareType ?? ''}`,
      isUnlabelled: true,
      points: run.map(({ time, rate }) => ({ x: time, y: rate })),
      colour: isMain(run) ? colours.ink : colours.baseline,
      dots: isMain(run) ? 'solid' : 'hollow',
    })),
  ];
  const title = titleOf(answer);
  const subtitle = `Share of people living ${onLessThan(row.line)}, ${first} to ${last}`;
  const notes = [
    runs.some(isMain) && `Solid dots are surveys of ${row.welfareType ?? ''}.`,
    !runs.every(isMain) &&
      `Hollow dots are surveys of ${row.welfareType === 'income' ? 'consumption' : 'income'}.`,
    runs.length > 1 &&
      'The solid line breaks where survey methods changed, and dots across a break are not comparable.',
    'The dashed line is Povcast’s estimate, with its 50% and 90% ranges.',
    path.some(({ basis }) => basis === 'modelled') && 'Years with no usable survey are modelled.',
    last > info.lastForecastYear &&
      `After ${info.lastForecastYear} it is a scenario, with no range.`,
    dollarsNote,
  ];
  return (
    <Figure
      name={`poverty-${row.code}`}
      title={title}
      subtitle={subtitle}
      note={notes.filter(Boolean).join(' ')}
      alt={`Line chart. ${subtitle}. ${title}.`}
      sentence={quotable(row, info)}
      {...creditOf(info)}
      draw={(size) => (
        <LineChart
          {...size}
          {...rateAxis}
          series={series}
          marks={[{ x: row.year, text: String(row.year) }]}
        />
      )}
      drawnFrom={answer}
      rows={path.map((each) => ({
        ...each,
        surveyRate:
          surveys.find(
            ({ year, welfareType }) => year === each.year && welfareType === each.welfareType,
          )?.rate ?? null,
      }))}
      columns={[
        columns.year,
        {
          heading: 'Survey found',
          cell: ({ surveyRate }) => surveyRate !== null && percent(surveyRate),
        },
        ...figureColumns,
      ]}
    >
      {children}
    </Figure>
  );
}
