import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { colours, shortened, textWidth, type Size } from './chart.js';

export interface ChartRow {
  label: string;
  value: number;
  text: string;
  colour?: string;
  /** With a range, the row is a dot on a line. Without, it is a bar from zero. */
  low?: number | null;
  high?: number | null;
}

export function rowChartHeight(rows: number): number {
  return rows * 30 + 12;
}

/** One labelled value to a row. */
export function RowChart({ rows, width, height }: Size & { rows: ChartRow[] }): JSX.Element {
  const labelRoom = Math.min(width * 0.38, Math.max(...rows.map(({ label }) => textWidth(label))));
  const textRoom = Math.max(...rows.map(({ text }) => textWidth(text))) + 10;
  const least = Math.min(0, ...rows.map((row) => row.low ?? row.value));
  const most = Math.max(0, ...rows.map((row) => row.high ?? row.value));
  const step = Math.min(56, (height - 12) / rows.length);
  // Where the words would squeeze out the ranges, each range goes under its words.
  const isStacked =
    rows.some(({ low }) => low !== undefined) && step >= 26 && labelRoom + textRoom > width * 0.55;
  const x = scaleLinear(
    [least, most === least ? 1 : most],
    isStacked ? [6, width - 6] : [labelRoom + 14, width - textRoom],
  );
  const [wordsAt, rangeAt] = isStacked ? [-3, 7] : [4, 0];
  return (
    <g fill={colours.ink}>
      {rows.map(({ label, value, text, colour = colours.accent, low, high }, index) => (
        <g transform={`translate(0 ${6 + (index + 0.5) * step})`}>
          <text y={wordsAt}>{shortened(label, isStacked ? width - textRoom : labelRoom + 2)}</text>
          {low === undefined ? (
            <path d={`M${x(0)} 0H${x(value)}`} stroke={colour} stroke-width={step * 0.62} />
          ) : (
            <g transform={`translate(0 ${rangeAt})`}>
              {isStacked && <path d={`M0 0H${width}`} stroke={colours.rule} />}
              <path
                d={`M${x(low ?? value)} 0H${x(high ?? value)}`}
                stroke={colour}
                stroke-opacity="0.3"
                stroke-width="9"
              />
              <circle cx={x(value)} r="5.5" fill={colour} />
            </g>
          )}
          <text
            x={isStacked ? width : x(Math.max(0, high ?? value)) + 9}
            y={wordsAt}
            text-anchor={isStacked ? 'end' : undefined}
          >
            {text}
          </text>
        </g>
      ))}
      {!isStacked && <path d={`M${x(0)} 4v${step * rows.length + 4}`} stroke={colours.muted} />}
    </g>
  );
}
