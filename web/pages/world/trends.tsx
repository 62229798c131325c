import type { JSX } from 'preact';
import { percent } from '../../../wasm/format.js';
import type { Estimate } from '../../../wasm/nowcast/types.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart, type Series } from '../../shared/charts/line-chart.js';
import { rateAxis } from '../../shared/nowcast/columns.js';
import {
  aboutRate,
  creditOf,
  dollarsNote,
  inSentence,
  onLessThan,
  quotable,
  rangeCell,
} from '../../shared/nowcast/wording.js';
import type { Answer } from '../../shared/use-answer.js';
import type { TrendRow, WorldAnswer } from './answers.js';

/** For a wide chart, and for a phone. */
const labels: Record<string, [string, string] | undefined> = {
  SSF: ['Sub-Saharan Africa', 'S-S Africa'],
  EAS: ['East Asia, Pacific', 'E Asia'],
  SAS: ['South Asia', 'S Asia'],
  MEA: ['Mid East, N Africa*', 'Mid East*'],
  LCN: ['Latin America', 'L America'],
  ECS: ['Europe, Central Asia', 'Eur, C Asia'],
  NAC: ['North America', 'N America'],
  WLD: ['World', 'World'],
};

function seriesOf(rows: TrendRow[], lastMeasured: number, { width }: Size): Series[] {
  return Object.entries(labels).flatMap(([code, names], index) => {
    const isWorld = code === 'WLD';
    const points = rows
      .filter((row) => row.code === code)
      .map(({ year, rate, low, high }) => ({ x: year, y: rate, ...(isWorld && { low, high }) }));
    const style = {
      label: names?.[width < 560 ? 1 : 0] ?? code,
      colour: isWorld ? colours.ink : colours.series(index),
      isBold: isWorld,
    };
    return [
      { ...style, points: points.filter(({ x }) => x <= lastMeasured), isUnlabelled: true },
      { ...style, points: points.filter(({ x }) => x >= lastMeasured), isDashed: true },
    ];
  });
}

export function TrendsFigure({
  answer,
  trends,
}: {
  answer: WorldAnswer;
  trends: Answer<TrendRow[]>;
}): JSX.Element {
  const { core, world } = answer;
  const { info } = core;
  if (trends.error !== undefined) {
    return (
      <p class="problem" role="alert">
        The regional trends cannot be drawn. {trends.error}{' '}
        <button onClick={trends.retry}>Try again</button>
      </p>
    );
  }
  const regions = answer.rows.filter(({ kind }) => kind === 'region');
  const names = new Map([world, ...regions].map(({ code, name }) => [code, name]));
  const lastYear = Math.max(world.year, info.lastForecastYear);
  const rows = (trends.value ?? []).filter(({ year }) => year <= lastYear);
  const line = rows[0]?.line ?? world.line;
  const top = regions.reduce((best: Estimate, row) => (row.rate > best.rate ? row : best));
  // While a new line's trends load, the old ones stay up under words that fit them.
  const title =
    line === world.line
      ? `In ${top.year}, the rate is highest in ${inSentence(top)}, at ${aboutRate(top)}`
      : 'Poverty by region';
  const subtitle = `Share of people living ${onLessThan(line)}, ${info.firstYear} to ${lastYear}`;
  return (
    <div class={line === world.line ? undefined : 'is-stale'}>
      <Figure
        name="poverty-by-region"
        title={title}
        subtitle={subtitle}
        note={`*With Afghanistan and Pakistan, which the World Bank does not count in South Asia. Dashed lines rest on growth forecasts${lastYear > info.lastForecastYear ? `, and after ${info.lastForecastYear} are a scenario` : ''}. The band is the world’s 90% range. Trends include changes in survey methods. ${dollarsNote}`}
        alt={`Line chart by region. ${subtitle}. ${title}.`}
        sentence={quotable(top, info)}
        {...creditOf(info)}
        draw={(size) =>
          rows.length === 0 ? (
            <text y="40" fill={colours.muted}>
              Loading past surveys…
            </text>
          ) : (
            <LineChart
              {...size}
              {...rateAxis}
              series={seriesOf(rows, info.lastMeasuredYear, size)}
              marks={[{ x: world.year, text: String(world.year) }]}
            />
          )
        }
        rows={rows}
        columns={[
          { heading: 'Place', cell: ({ code }) => names.get(code), isText: true },
          { heading: 'Year', cell: ({ year }) => year },
          { heading: 'Rate', cell: ({ rate }) => percent(rate) },
          { heading: '90% range', cell: rangeCell },
        ]}
      />
    </div>
  );
}
