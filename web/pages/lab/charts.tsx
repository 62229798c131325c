import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { significant } from '../../../wasm/format.js';
import { isBinary, learners } from '../../../wasm/lab/names.js';
import { BottomAxis } from '../../shared/charts/axes.js';
import { colours, shortened, textWidth, type Size } from '../../shared/charts/chart.js';
import { LineChart, type LineChartProps, type Series } from '../../shared/charts/line-chart.js';

/** A learner keeps its colour in every chart. */
export function modelColour(model: string): string {
  const position = Object.values(learners).findIndex(({ codes }) => codes.includes(model));
  return position < 7 ? colours.series(position) : colours.ink;
}

export function modelStyle(model: string): Pick<Series, 'colour' | 'isDashed'> {
  return { colour: modelColour(model), isDashed: isBinary(model) };
}

export const axisPercent = (share: number): string => `${significant(100 * share)}%`;

/** Logs of welfare as doublings from 1,000, so that ticks fall on round amounts. */
export const doublings = (log: number): number => (log - Math.log(1000)) / Math.LN2;
export const doublingsText = (steps: number): string => significant(1000 * 2 ** steps);

/** Lines with a key above them, for curves that end too close together to be labelled there. */
export function KeyedChart({ series, ...chart }: LineChartProps): JSX.Element {
  let [x, y] = [0, 12];
  const keys = series
    .filter(({ isUnlabelled }) => !isUnlabelled)
    .map(({ label, colour, isDashed }) => {
      const text = shortened(label, chart.width - 40);
      const room = textWidth(text) + 30;
      if (x > 0 && x + room > chart.width) [x, y] = [0, y + 18];
      x += room;
      return (
        <g transform={`translate(${x - room} ${y})`}>
          <path
            d="M0 -4h16"
            stroke={colour}
            stroke-width="2.5"
            stroke-dasharray={isDashed ? '5 3' : undefined}
          />
          <text x="20" fill={colours.ink}>
            {text}
          </text>
        </g>
      );
    });
  return (
    <g>
      {keys}
      <g transform={`translate(0 ${y})`}>
        {series.length > 0 && (
          <LineChart
            {...chart}
            height={chart.height - y}
            series={series.map((each) => ({ ...each, isUnlabelled: true }))}
          />
        )}
      </g>
    </g>
  );
}

export const keyedHeight = (width: number): number => (width < 400 ? 340 : 360);

export interface Pair {
  label: string;
  /** The figure to trust, in the accent, and the one that misleads, hollow and grey. */
  main?: number | null;
  other?: number | null;
}

export const pairChartHeight = (rows: number): number => rows * 34 + 62;

/** Two shares on each row, joined by a line. */
export function PairChart(
  props: Size & { rows: Pair[]; names: [string, string]; mark?: number },
): JSX.Element {
  const { rows, names, mark, width, height } = props;
  const values = [mark, ...rows.flatMap(({ main, other }) => [main, other])].filter(
    (value) => typeof value === 'number',
  );
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0.5, 1];
  const left = Math.min(width * 0.44, Math.max(...rows.map(({ label }) => textWidth(label))));
  const x = scaleLinear([least - 0.002, most + 0.002], [left + 22, width - 20]).nice();
  const step = (height - 62) / rows.length;
  const dot = (at: number, y: number, isMain: boolean): JSX.Element => (
    <circle
      cx={at}
      cy={y}
      r="5.5"
      stroke-width="2"
      stroke={isMain ? colours.accent : colours.baseline}
      fill={isMain ? colours.accent : colours.paper}
    />
  );
  const second = textWidth(names[0]) + 40;
  return (
    <g fill={colours.ink}>
      {names.map((name, index) => (
        <g transform={`translate(${index * second} 12)`}>
          {dot(7, 0, index === 0)}
          <text x="19" y="4">
            {name}
          </text>
        </g>
      ))}
      {mark !== undefined && <path d={`M${x(mark)} 30V${height - 26}`} stroke={colours.ink} />}
      {rows.map(({ label, main, other }, index) => (
        <g transform={`translate(0 ${34 + (index + 0.6) * step})`}>
          <text y="4">{shortened(label, left + 14)}</text>
          <path d={`M${left + 16} 0H${width}`} stroke={colours.rule} />
          {typeof other === 'number' && (
            <>
              <path
                d={`M${x(other)} 0H${x(main ?? other)}`}
                stroke={colours.baseline}
                stroke-width="2"
              />
              {dot(x(other), 0, false)}
            </>
          )}
          {typeof main === 'number' && (
            <>
              {dot(x(main), 0, true)}
              <text
                x={x(main)}
                y="-9"
                text-anchor="middle"
                fill={colours.accent}
                font-size="12"
                stroke={colours.paper}
                stroke-width="4"
                paint-order="stroke"
              >
                {axisPercent(main)}
              </text>
            </>
          )}
        </g>
      ))}
      <BottomAxis
        top={height - 26}
        ticks={x
          .ticks(Math.max(2, (width - left) / 90))
          .map((at) => ({ at: x(at), text: axisPercent(at) }))}
      />
    </g>
  );
}
