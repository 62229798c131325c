import { scaleLinear } from 'd3-scale';
import type { JSX, TargetedPointerEvent } from 'preact';
import { plainPercent } from '../../../../wasm/format.js';
import type { CutoffRow } from '../../../../wasm/scorecard/types.js';
import { BottomAxis, Gridlines, pointerAt } from '../../../shared/charts/axes.js';
import { colours, type Size } from '../../../shared/charts/chart.js';

interface ChartProps extends Size {
  rows: CutoffRow[];
  row: CutoffRow;
}

const left = 44;
const percentText = (share: number): string => plainPercent(share, 1);

/** The poor above the axis and the rest below it, by score, with a cut-off to drag. */
export function CutoffChart(
  props: ChartProps & { onChange: (cutoff: number) => void },
): JSX.Element {
  const { rows, row, width, height, onChange } = props;
  const bars = rows.map(({ cutoff, poorAtScore, nonPoorAtScore }) => ({
    cutoff,
    up: poorAtScore,
    down: -nonPoorAtScore,
  }));
  const bottom = height - 26;
  const x = scaleLinear([-0.5, rows.length - 0.5], [left, width - 12]);
  const y = scaleLinear(
    [Math.min(...bars.map(({ down }) => down)), Math.max(...bars.map(({ up }) => up))],
    [bottom - 22, 48],
  );
  const edge = x(row.cutoff + 0.5);
  const path = (side: 'up' | 'down', isTargeted: boolean): string =>
    bars
      .filter(({ cutoff }) => cutoff <= row.cutoff === isTargeted)
      .map((bar) => `M${x(bar.cutoff).toFixed(1)} ${y(0).toFixed(1)}V${y(bar[side]).toFixed(1)}`)
      .join('');
  const drag = (event: TargetedPointerEvent<SVGRectElement>): void => {
    const score = Math.round(x.invert(pointerAt(event).x) - 0.5);
    onChange(Math.max(0, Math.min(rows.length - 1, score)));
  };
  const corners = [
    { text: 'Poor, reached', side: 'up', isTargeted: true, colour: colours.accent },
    { text: 'Poor, missed', side: 'up', isTargeted: false, colour: colours.series(1) },
    { text: 'Not poor, reached', side: 'down', isTargeted: true, colour: colours.series(2) },
    { text: 'Not poor, left out', side: 'down', isTargeted: false, colour: colours.baseline },
  ] as const;
  return (
    <g>
      <Gridlines
        ticks={y.ticks(6).map((share) => ({ at: y(share), text: percentText(Math.abs(share)) }))}
        left={left}
        right={width - 12}
      />
      <BottomAxis
        ticks={x
          .ticks(width / 80)
          .filter(Number.isInteger)
          .map((score) => ({ at: x(score), text: String(score) }))}
        top={bottom}
      />
      {corners.map(({ text, side, isTargeted, colour }) => (
        <>
          <path d={path(side, isTargeted)} stroke={colour} stroke-width={(x(1) - x(0)) * 0.85} />
          <text
            x={isTargeted ? left : width - 12}
            y={side === 'up' ? 38 : bottom - 6}
            text-anchor={isTargeted ? 'start' : 'end'}
            fill={colour}
            font-weight="600"
          >
            {text}
          </text>
        </>
      ))}
      <path d={`M${edge} 17V25M${edge} 43V${bottom - 20}`} stroke={colours.ink} stroke-width="2" />
      <circle
        cx={edge}
        cy={y(0)}
        r="8"
        fill={colours.paper}
        stroke={colours.ink}
        stroke-width="2"
      />
      <text
        x={Math.max(36, Math.min(width - 36, edge))}
        y="13"
        text-anchor="middle"
        fill={colours.ink}
        font-weight="600"
      >
        Cut-off {row.cutoff}
      </text>
      <rect
        data-page-only
        class="draggable"
        width={width}
        height={height}
        fill="transparent"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          drag(event);
        }}
        onPointerMove={(event) => event.buttons > 0 && drag(event)}
      />
    </g>
  );
}

export function RocChart({ rows, row, width, height }: ChartProps): JSX.Element {
  const bottom = height - 44;
  const x = scaleLinear([0, 1], [left, width - 18]);
  const y = scaleLinear([0, 1], [bottom, 10]);
  const place = (each: CutoffRow): string =>
    `${x(each.falsePositiveRate ?? 0).toFixed(1)} ${y(each.povertyAccuracy ?? 0).toFixed(1)}`;
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  return (
    <g>
      <Gridlines
        ticks={quarters.map((share) => ({ at: y(share), text: percentText(share) }))}
        left={left}
        right={x(1)}
      />
      <BottomAxis
        ticks={quarters.map((share) => ({ at: x(share), text: percentText(share) }))}
        top={bottom}
      />
      <text x={x(0.5)} y={height - 4} text-anchor="middle" fill={colours.muted}>
        Not poor, but reached
      </text>
      <path
        d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`}
        stroke={colours.baseline}
        stroke-dasharray="1 4"
      />
      <text x={x(0.52)} y={y(0.42)} fill={colours.muted}>
        Choosing at random
      </text>
      <path
        d={`M${x(0)} ${y(0)}L${rows.map(place).join('L')}`}
        fill="none"
        stroke={colours.accent}
        stroke-width="2.2"
      />
      <circle
        transform={`translate(${place(row)})`}
        r="6"
        fill={colours.paper}
        stroke={colours.ink}
        stroke-width="2"
      />
    </g>
  );
}
