import type { JSX } from 'preact';
import { colours, textWidth } from './chart.js';

interface TooltipProps {
  /** The first is the heading. */
  lines: string[];
  x: number;
  y: number;
  chartWidth: number;
}

export function Tooltip({ lines, x, y, chartWidth }: TooltipProps): JSX.Element {
  const width = Math.max(...lines.map(textWidth)) + 12;
  const left = Math.max(0, x + width + 14 > chartWidth ? x - width - 12 : x + 12);
  return (
    <g transform={`translate(${left} ${y})`} pointer-events="none" fill={colours.ink}>
      <rect
        width={width}
        height={lines.length * 17 + 10}
        rx="3"
        fill={colours.paper}
        stroke={colours.baseline}
      />
      {lines.map((line, index) => (
        <text x="8" y={18 + index * 17} font-weight={index === 0 ? 600 : undefined}>
          {line}
        </text>
      ))}
    </g>
  );
}
