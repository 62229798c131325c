import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import type { FoodDrivers, FoodState } from '../../../wasm/food/types.js';
import { figure } from '../../../wasm/food/wording.js';
import { significant } from '../../../wasm/format.js';
import { BottomAxis, Gridlines, type Tick } from '../../shared/charts/axes.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart } from '../../shared/charts/line-chart.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import type { FoodAnswer } from './answers.js';
import { caption } from './captions.js';
import { monthColumn } from './fans.js';
import { Panels, panelsHeight, type Panel } from './panels.js';

function Scatter({ rows, width, height }: Size & { rows: FoodDrivers['residuals'] }): JSX.Element {
  const most = Math.max(...rows.flatMap(({ low, high }) => [Math.abs(low), Math.abs(high)]));
  const x = scaleLinear([-most, most], [30, width - 10]);
  const y = scaleLinear([-most, most], [height - 26, 20]);
  const ticksOf = (scale: typeof x): Tick[] =>
    scale.ticks(5).map((value) => ({ at: scale(value), text: significant(value) }));
  return (
    <g>
      <Gridlines ticks={ticksOf(y)} left={30} right={width - 10} />
      <BottomAxis ticks={ticksOf(x)} top={height - 26} />
      {rows.map(({ low, high }) => (
        <circle cx={x(low)} cy={y(high)} r="2" fill={colours.accent} fill-opacity="0.4" />
      ))}
    </g>
  );
}

function histogram({ bars }: FoodDrivers, state: FoodState): Panel {
  const own = bars.filter((bar) => bar.state === state);
  const series = [
    {
      label: 'Errors',
      colour: colours.accent,
      points: own.flatMap(({ from, to, density }) =>
        [from, to].map((x) => ({ x, y: density, low50: 0, high50: density })),
      ),
    },
    {
      label: 'Normal',
      colour: colours.baseline,
      isDashed: true,
      points: own.map(({ from, to, normal }) => ({ x: (from + to) / 2, y: normal })),
    },
  ].map((line) => ({ ...line, isUnlabelled: true }));
  return {
    title: `${capitalised(state)} state: excess kurtosis ${figure(own[0]?.excessKurtosis ?? null, 1)}`,
    draw: (size) => <LineChart {...size} series={series} xText={significant} yText={significant} />,
  };
}

/** The paper's figure 8. */
export function ResidualsFigure({
  answer,
  reply,
}: {
  answer: FoodAnswer;
  reply: FoodDrivers;
}): JSX.Element {
  const panels: Panel[] = [
    {
      title: 'High state (up) against low (across)',
      draw: (size) => <Scatter {...size} rows={reply.residuals} />,
    },
    histogram(reply, 'low'),
    histogram(reply, 'high'),
  ];
  const isFat = reply.bars.every(({ excessKurtosis }) => excessKurtosis > 0);
  return (
    <Figure
      {...caption(answer, {
        name: 'residuals',
        title: isFat ? 'The errors have fatter tails than a normal curve' : 'The model’s errors',
        subtitle: 'Residuals of the paper’s panel model, in its two risk states',
        note: 'Dashed lines are normal curves with the same spread, whose excess kurtosis is 0.',
      })}
      draw={(size) => <Panels {...size} panels={panels} />}
      height={panelsHeight(panels.length, 260)}
      rows={reply.residuals}
      columns={[
        { heading: 'Country', cell: ({ code }) => code, isText: true },
        monthColumn,
        { heading: 'Low', cell: ({ low }) => figure(low) },
        { heading: 'High', cell: ({ high }) => figure(high) },
      ]}
    />
  );
}
