import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BottomAxis, Gridlines, pointerAt } from './axes.js';
import { colours, shortened, textWidth, type Size } from './chart.js';
import { Tooltip } from './tooltip.js';

export interface Point {
  x: number;
  y: number;
  /** A wide band, and a darker one inside it. */
  low?: number | null;
  high?: number | null;
  low50?: number | null;
  high50?: number | null;
}

export interface Series {
  /** Names it in the tooltip, and at the end of its line unless `isUnlabelled`. */
  label: string;
  isUnlabelled?: boolean;
  points: Point[];
  colour: string;
  isDashed?: boolean;
  isBold?: boolean;
  dots?: 'solid' | 'hollow';
}

export interface LineChartProps extends Size {
  series: Series[];
  /** Tick labels, and the values in the tooltip. */
  xText?: (x: number) => string;
  yText: (y: number) => string;
  valueText?: (y: number) => string;
  /** The tooltip's heading, where it says more than a tick does. */
  headingText?: (x: number) => string;
  /** Upright lines: the year in view, a break in the surveys. */
  marks?: { x: number; text?: string; isFaint?: boolean }[];
  /** The y axis starts at zero unless this is set. */
  fitsData?: boolean;
}

type Place = (point: Point, y: number) => string;

function band(
  points: Point[],
  low: 'low' | 'low50',
  high: 'high' | 'high50',
  place: Place,
): string {
  const known = points.filter((point) => typeof point[low] === 'number');
  if (known.length === 0) return '';
  const top = known.map((point) => place(point, point[high] ?? 0));
  return `M${[...top, ...known.reverse().map((point) => place(point, point[low] ?? 0))].join('L')}Z`;
}

function Line({ series, place }: { series: Series; place: Place }): JSX.Element {
  const { points, colour, dots } = series;
  const spots = points.map((point) => place(point, point.y));
  const dotPath = dots && spots.map((spot) => `M${spot}h0`).join('');
  return (
    <g fill="none" stroke={colour} stroke-linejoin="round">
      <path
        d={band(points, 'low', 'high', place)}
        fill={colour}
        fill-opacity="0.13"
        stroke="none"
      />
      <path
        d={band(points, 'low50', 'high50', place)}
        fill={colour}
        fill-opacity="0.16"
        stroke="none"
      />
      <path
        d={`M${spots.join('L')}`}
        stroke-width={series.isBold ? 2.6 : 1.7}
        stroke-dasharray={series.isDashed ? '5 4' : undefined}
      />
      {dots && <path d={dotPath} stroke-width="8" stroke-linecap="round" />}
      {dots === 'hollow' && (
        <path d={dotPath} stroke={colours.paper} stroke-width="4.5" stroke-linecap="round" />
      )}
    </g>
  );
}

/** Moves labels apart, keeping them as near their lines as the room allows. */
function spreadOut<Label extends { y: number }>(labels: Label[], bottom: number): Label[] {
  const gap = 14;
  const sorted = labels.toSorted((one, other) => one.y - other.y);
  sorted.reduce((least, label) => (label.y = Math.max(label.y, least)) + gap, 8);
  sorted.reduceRight((most, label) => (label.y = Math.min(label.y, most)) - gap, bottom);
  return sorted;
}

export function LineChart(props: LineChartProps): JSX.Element {
  const { width, height, xText = String, yText, valueText = yText, marks = [] } = props;
  const [pointerX, setPointerX] = useState<number>();
  const series = props.series.filter(({ points }) => points.length > 0);
  const all = series.flatMap(({ points }) => points);
  const labelled = series.filter(({ isUnlabelled }) => !isUnlabelled);

  const bottom = height - 26;
  const least = Math.min(
    ...all.map((point) => point.low ?? point.y),
    props.fitsData ? Infinity : 0,
  );
  const most = Math.max(
    ...all.map((point) => point.high ?? point.y),
    props.fitsData ? -Infinity : 0,
    least + 0.001,
  );
  const y = scaleLinear([least, most], [bottom, 20]).nice(5);
  const yTicks = y.ticks(5).map((value) => ({ at: y(value), text: yText(value) }));
  const left = Math.max(...yTicks.map(({ text }) => textWidth(text))) + 14;
  const labelRoom = Math.min(
    width * 0.3,
    Math.max(6, ...labelled.map(({ label }) => textWidth(label))),
  );
  const right = width - labelRoom - 10;
  const xs = all.map((point) => point.x);
  const x = scaleLinear([Math.min(...xs), Math.max(...xs)], [left, right]);
  const xTicks = x
    .ticks(Math.max(2, (right - left) / 80))
    .filter((value) => props.xText ?? Number.isInteger(value));
  const place: Place = (point, value) => `${x(point.x).toFixed(1)} ${y(value).toFixed(1)}`;
  const labels = labelled.map((each) => {
    const end = y(each.points.at(-1)?.y ?? 0);
    return { ...each, end, y: end + 4 };
  });

  const distance = (value: number): number => Math.abs(x(value) - (pointerX ?? 0));
  const nearest =
    pointerX === undefined
      ? undefined
      : xs.reduce((best, value) => (distance(value) < distance(best) ? value : best));
  const readings = series.flatMap(({ label, points }) =>
    points
      .filter((point) => point.x === nearest)
      .map(({ y: value, low, high }) => {
        const range =
          typeof low === 'number' && low !== high
            ? ` (${valueText(low)} to ${valueText(high ?? low)})`
            : '';
        return `${label}: ${valueText(value)}${range}`;
      }),
  );

  return (
    <g>
      <Gridlines ticks={yTicks} left={left} right={right} />
      <BottomAxis
        ticks={xTicks.map((value) => ({ at: x(value), text: xText(value) }))}
        top={bottom}
      />
      {marks.map((mark) => (
        <g>
          <path
            d={`M${x(mark.x)} 18V${bottom}`}
            stroke={mark.isFaint ? colours.baseline : colours.muted}
            stroke-dasharray={mark.isFaint ? '1 4' : undefined}
          />
          <text x={x(mark.x)} y="12" text-anchor="middle" fill={colours.muted}>
            {mark.text}
          </text>
        </g>
      ))}
      {series.map((each) => (
        <Line series={each} place={place} />
      ))}
      {spreadOut(labels, bottom + 2).map((label) => (
        <g>
          {Math.abs(label.y - 4 - label.end) > 4 && (
            <path
              d={`M${right + 1} ${label.end}L${right + 7} ${label.y - 4}`}
              stroke={label.colour}
              stroke-width="0.7"
            />
          )}
          <text
            x={right + 8}
            y={label.y}
            fill={label.colour}
            font-weight={label.isBold ? 700 : undefined}
          >
            {shortened(label.label, labelRoom + 2)}
          </text>
        </g>
      ))}
      {nearest !== undefined && (
        <Tooltip
          lines={[(props.headingText ?? xText)(nearest), ...new Set(readings)]}
          x={x(nearest)}
          y={20}
          chartWidth={width}
        />
      )}
      <rect
        data-page-only
        width={width}
        height={height}
        fill="transparent"
        onPointerMove={(event) => setPointerX(pointerAt(event).x)}
        onPointerDown={(event) => setPointerX(pointerAt(event).x)}
        onPointerLeave={() => setPointerX(undefined)}
      />
    </g>
  );
}
