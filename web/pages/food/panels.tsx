import type { JSX } from 'preact';
import { colours, textWidth, type Draw, type Size } from '../../shared/charts/chart.js';

export interface Panel {
  title: string;
  /** A stripe above the title. */
  fill?: string;
  draw: Draw;
}

const gap = 22;

function columnsFor(width: number): number {
  return width < 640 ? 1 : 3;
}

/** The height of a figure of small charts: three abreast, or one above another on a phone. */
export function panelsHeight(count: number, each: number): (width: number) => number {
  return (width) => Math.ceil(count / columnsFor(width)) * each;
}

export function Panels({ panels, width, height }: Size & { panels: Panel[] }): JSX.Element {
  const columns = columnsFor(width);
  const across = (width + gap) / columns;
  const down = height / Math.ceil(panels.length / columns);
  return (
    <g>
      {panels.map(({ title, fill, draw }, index) => (
        <g
          transform={`translate(${(index % columns) * across} ${Math.floor(index / columns) * down})`}
        >
          {fill && <rect y="6" width={across - gap} height="6" fill={fill} />}
          <text y="28" font-weight="600" fill={colours.ink}>
            {title}
          </text>
          <g transform="translate(0 26)">{draw({ width: across - gap, height: down - 32 })}</g>
        </g>
      ))}
    </g>
  );
}

interface KeyedProps extends Size {
  lines: readonly { label: string; colour: string }[];
  draw: Draw;
}

/** A chart under a key, for lines that end too close together to be labelled one by one. */
export function Keyed({ lines, draw, width, height }: KeyedProps): JSX.Element {
  let left = 0;
  let top = 8;
  const entries = lines.map(({ label, colour }) => {
    const room = textWidth(label) + 32;
    if (left > 0 && left + room > width) [left, top] = [0, top + 18];
    const transform = `translate(${left} ${top})`;
    left += room;
    return (
      <g transform={transform} fill={colour}>
        <rect y="-1" width="14" height="3" />
        <text x="18" y="5">
          {label}
        </text>
      </g>
    );
  });
  return (
    <g>
      {entries}
      <g transform={`translate(0 ${top})`}>{draw({ width, height: height - top })}</g>
    </g>
  );
}
