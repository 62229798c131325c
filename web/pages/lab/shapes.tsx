import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fixed } from '../../../wasm/format.js';
import type { ShapePoint } from '../../../wasm/lab/types.js';
import { amountText, inPercent } from '../../../wasm/lab/wording.js';
import { Figure } from '../../shared/charts/figure.js';
import type { Series } from '../../shared/charts/line-chart.js';
import { Segments } from '../../shared/controls/choice.js';
import { axisPercent, doublings, doublingsText, KeyedChart, keyedHeight } from './charts.js';

export type Shape = Omit<Series, 'points'> & { shape: ShapePoint[] };

interface ShapeFigureProps {
  name: string;
  title: string;
  source: string;
  note?: string;
  /** Of chances of being poor, and not of welfare. */
  isChance?: boolean;
  shapes: Shape[];
  children?: ComponentChildren;
}

/** Distributions, as densities or cumulated. */
export function ShapeFigure({
  shapes,
  isChance,
  children,
  ...caption
}: ShapeFigureProps): JSX.Element | null {
  const [kind, setKind] = useState<'density' | 'cumulative'>('density');
  if (shapes.length === 0) return null;
  const series = shapes.map(({ shape, ...style }) => ({
    ...style,
    points: shape.map((point) => ({
      x: isChance ? point.at : doublings(point.at),
      y: point[kind],
    })),
  }));
  const of = isChance ? 'predicted chance of being poor' : 'income (log scale)';
  const subtitle =
    kind === 'density'
      ? `Density of households, by ${of}`
      : `Share of households at or below each ${of}`;
  const rows = shapes.flatMap(({ label, shape }) =>
    shape.map(({ at, ...point }) => ({
      series: label,
      at: isChance ? at : Math.exp(at),
      ...point,
    })),
  );
  return (
    <Figure
      {...caption}
      subtitle={subtitle}
      alt={`${subtitle}, for ${shapes.map(({ label }) => label).join(', ')}.`}
      sentence={`${caption.title}.`}
      height={keyedHeight}
      draw={(size) => (
        <KeyedChart
          {...size}
          series={series}
          xText={isChance ? axisPercent : doublingsText}
          yText={kind === 'density' ? (y) => fixed(y, 2) : axisPercent}
        />
      )}
      rows={rows}
      columns={[
        { heading: 'Series', cell: (row) => row.series, isText: true },
        { heading: isChance ? 'Chance' : 'Income', cell: (row) => amountText(row.at) },
        { heading: 'Density', cell: (row) => fixed(row.density, 3) },
        { heading: 'At or below, %', cell: (row) => inPercent(row.cumulative) },
      ]}
    >
      <div class="controls">
        <Segments
          label="Show"
          value={kind}
          options={
            [
              ['density', 'Density'],
              ['cumulative', 'Cumulative'],
            ] as const
          }
          onChange={setKind}
        />
      </div>
      {children}
    </Figure>
  );
}
