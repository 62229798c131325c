import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MapShapes } from 'virtual:map';
import { percent, plainPercent } from '../../../wasm/format.js';
import type { Estimate } from '../../../wasm/nowcast/types.js';
import { pointerAt } from '../../shared/charts/axes.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { Tooltip } from '../../shared/charts/tooltip.js';
import { columns, figureColumns } from '../../shared/nowcast/columns.js';
import { countryLink, sharedQuery } from '../../shared/nowcast/view.js';
import {
  basisCell,
  creditOf,
  dollarsNote,
  inSentence,
  listText,
  onLessThan,
  quotable,
  rangeCell,
} from '../../shared/nowcast/wording.js';
import type { WorldAnswer } from './answers.js';

const thresholds = [0.01, 0.03, 0.1, 0.25, 0.5, 0.75];
const legendHeight = 62;
const noData = 'var(--no-data)';
const hatching = 'url(#modelled)';

function fillOf(row: Estimate | undefined): string {
  return row
    ? `var(--ramp-${thresholds.filter((threshold) => row.rate >= threshold).length})`
    : noData;
}

function Legend({ width, top }: { width: number; top: number }): JSX.Element {
  const step = Math.min(46, width / 7);
  const isBeside = width > 560;
  return (
    <g
      transform={`translate(${isBeside ? (width - 530) / 2 : 0} ${top})`}
      fill={colours.muted}
      font-size="12"
    >
      {[0, ...thresholds].map((threshold, index) => (
        <>
          <rect
            x={index * step}
            width={step}
            height="11"
            fill={`var(--ramp-${index})`}
            stroke={colours.rule}
          />
          {index > 0 && (
            <text x={index * step} y="25" text-anchor="middle">
              {plainPercent(threshold)}
            </text>
          )}
        </>
      ))}
      <g transform={isBeside ? 'translate(350 0)' : 'translate(0 36)'}>
        <rect width="18" height="11" fill={hatching} stroke={colours.baseline} />
        <text x="23" y="10">
          Modelled
        </text>
        <rect x="95" width="18" height="11" fill={noData} />
        <text x="118" y="10">
          No data
        </text>
      </g>
    </g>
  );
}

interface WorldMapProps extends Size {
  shapes: MapShapes;
  rows: Estimate[];
  onChoose: (code: string) => void;
}

function WorldMap({ shapes, rows, onChoose, width, height }: WorldMapProps): JSX.Element {
  const [hover, setHover] = useState<{ code: string; x: number; y: number }>();
  const byCode = new Map(rows.map((row) => [row.code, row]));
  const isModelled = ({ code }: { code: string }): boolean =>
    byCode.get(code)?.basis === 'modelled';
  const zoom = Math.min(width / shapes.width, (height - legendHeight) / shapes.height);
  const top = (height - legendHeight - zoom * shapes.height) / 2;
  const radius = (width < 500 ? 2.4 : 3.6) / zoom;
  const codeAt = (event: Event): string => (event.target as SVGElement).dataset.code ?? '';
  const hovered = hover && byCode.get(hover.code);
  return (
    <g
      onPointerMove={(event) => {
        const { x, y } = pointerAt(event);
        setHover({ code: codeAt(event), x, y });
      }}
      onPointerLeave={() => setHover(undefined)}
      onClick={(event) => byCode.has(codeAt(event)) && onChoose(codeAt(event))}
    >
      <defs>
        {[
          { id: 'modelled', size: 4 },
          { id: 'modelled-land', size: 4 / zoom },
        ].map(({ id, size }) => (
          <pattern
            id={id}
            width={size}
            height={size}
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width={size / 2} height={size} fill={colours.paper} />
            <rect width={size / 4} height={size} fill={colours.baseline} />
          </pattern>
        ))}
      </defs>
      <g
        transform={`translate(${(width - zoom * shapes.width) / 2} ${top}) scale(${zoom})`}
        stroke={colours.baseline}
        stroke-width={0.3 / zoom}
        cursor="pointer"
      >
        {shapes.areas.map(({ code, path }) => (
          <path d={path} data-code={code} fill={fillOf(byCode.get(code))} />
        ))}
        <g fill="url(#modelled-land)" pointer-events="none" stroke="none">
          {shapes.areas.filter(isModelled).map(({ path }) => (
            <path d={path} />
          ))}
        </g>
        <g stroke-width={0.6 / zoom}>
          {shapes.dots.map(({ code, x, y }) => (
            <circle cx={x} cy={y} r={radius} data-code={code} fill={fillOf(byCode.get(code))} />
          ))}
        </g>
        <g fill="url(#modelled-land)" pointer-events="none" stroke="none">
          {shapes.dots.filter(isModelled).map(({ x, y }) => (
            <circle cx={x} cy={y} r={radius} />
          ))}
        </g>
      </g>
      <Legend width={width} top={top + zoom * shapes.height + 10} />
      {hovered && (
        <Tooltip
          lines={[
            `${hovered.name}: ${percent(hovered.rate)}`,
            `90% range: ${rangeCell(hovered)}`,
            basisCell(hovered),
          ]}
          x={hover.x}
          y={hover.y}
          chartWidth={width}
        />
      )}
    </g>
  );
}

interface MapFigureProps {
  answer: WorldAnswer;
  shapes?: MapShapes;
  children: ComponentChildren;
}

export function MapFigure({ answer, shapes, children }: MapFigureProps): JSX.Element {
  const { core, view, world, rows } = answer;
  const economies = rows.filter(({ kind }) => kind === 'economy');
  const highest = economies
    .filter(({ basis }) => basis !== 'modelled')
    .sort((one, other) => other.rate - one.rate)
    .slice(0, 3);
  const [first, , third] = highest;
  // At a line that everyone or nobody is under, no country stands out.
  const standOut = first && third && first.rate > 0.001 && third.rate < 0.999;
  const title = standOut
    ? `Estimated poverty is highest in ${listText(highest.map(inSentence))}`
    : 'Estimated poverty by country';
  const subtitle = `Share of people living ${onLessThan(world.line)}, ${world.year}${world.low === null ? ' (a scenario)' : ''}`;
  const onChoose = (code: string): void => location.assign(countryLink(code, sharedQuery(view)));
  return (
    <Figure
      name={`poverty-map-${world.year}`}
      title={title}
      subtitle={subtitle}
      note={`${dollarsNote} Hatched countries have no usable survey. Boundaries are Natural Earth’s, and imply no view on any territory.`}
      alt={`World map. ${subtitle}. ${title}.`}
      sentence={quotable(world, core.info)}
      {...creditOf(core.info)}
      height={(width) => width * 0.455 + legendHeight}
      draw={(size) =>
        shapes && <WorldMap {...size} shapes={shapes} rows={economies} onChoose={onChoose} />
      }
      drawnFrom={answer}
      rows={economies}
      columns={[columns.name, ...figureColumns]}
    >
      {children}
    </Figure>
  );
}
