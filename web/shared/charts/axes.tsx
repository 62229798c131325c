import type { JSX, TargetedPointerEvent } from 'preact';
import { colours } from './chart.js';

export interface Tick {
  at: number;
  text: string;
}

export function Gridlines({
  ticks,
  left,
  right,
}: {
  ticks: Tick[];
  left: number;
  right: number;
}): JSX.Element {
  return (
    <g fill={colours.muted} text-anchor="end">
      {ticks.map(({ at, text }) => (
        <>
          <path d={`M${left} ${at}H${right}`} stroke={colours.rule} />
          <text x={left - 6} y={at + 4}>
            {text}
          </text>
        </>
      ))}
    </g>
  );
}

export function BottomAxis({ ticks, top }: { ticks: Tick[]; top: number }): JSX.Element {
  return (
    <g fill={colours.muted} text-anchor="middle">
      <path d={ticks.map(({ at }) => `M${at} ${top}v5`).join('')} stroke={colours.muted} />
      {ticks.map(({ at, text }) => (
        <text x={at} y={top + 19}>
          {text}
        </text>
      ))}
    </g>
  );
}

/** The pointer's position in the units of the element that handles the event. */
export function pointerAt(event: TargetedPointerEvent<SVGGraphicsElement>): DOMPoint {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
}
