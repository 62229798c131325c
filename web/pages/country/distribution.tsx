import { scaleLinear, scaleLog } from 'd3-scale';
import type { ComponentChildren, JSX, TargetedPointerEvent } from 'preact';
import { dollars, lineText, percent, plainPercent } from '../../../wasm/format.js';
import type { Bin, Estimate } from '../../../wasm/nowcast/types.js';
import { BottomAxis, Gridlines, pointerAt } from '../../shared/charts/axes.js';
import { colours, textWidth, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import {
  aboutRate,
  creditOf,
  dollarsNote,
  inSentence,
  quotable,
} from '../../shared/nowcast/wording.js';
import type { CountryAnswer } from './answers.js';

const roundAmounts = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

interface HistogramProps extends Size {
  bins: Bin[];
  row: Estimate;
  onLine: (line: number) => void;
}

function Histogram({ bins, row, onLine, width, height }: HistogramProps): JSX.Element {
  const [left, right, top, bottom] = [38, width - 12, 34, height - 26];
  // The axis must not move during a drag, so it ignores the line but always spans the official ones.
  const [least, most] = [Math.min(bins[0]?.from ?? 1, 2), Math.max(bins.at(-1)?.to ?? 10, 10)];
  const x = scaleLog([least, most], [left, right]).clamp(true);
  const y = scaleLinear([0, Math.max(...bins.map(({ share }) => share))], [bottom, top]).nice(4);
  const amounts = roundAmounts.filter((amount) => amount >= least && amount <= most);
  const ticks = amounts.filter((_, index) => index % (amounts.length * 46 > width ? 2 : 1) === 0);
  const lineAt = x(row.line);
  const bars = (from: number, to: number): string =>
    bins
      .map(
        (bin) =>
          [Math.max(from, x(bin.from) + 0.5), Math.min(to, x(bin.to) - 0.5), y(bin.share)] as const,
      )
      .filter(([start, end]) => end > start)
      .map(
        ([start, end, level]) =>
          `M${start.toFixed(1)} ${bottom}V${level.toFixed(1)}H${end.toFixed(1)}V${bottom}Z`,
      )
      .join('');
  const label = `${aboutRate(row)} below ${lineText(row.line)}`;
  const half = textWidth(label) / 2 + 4;
  const drag = (event: TargetedPointerEvent<SVGRectElement>): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) {
      onLine(Number(x.invert(pointerAt(event).x).toPrecision(2)));
    }
  };
  return (
    <g>
      <Gridlines
        ticks={y.ticks(4).map((share) => ({ at: y(share), text: plainPercent(share) }))}
        left={left}
        right={right}
      />
      <path d={bars(left, lineAt)} fill={colours.accent} />
      <path d={bars(lineAt, right)} fill={colours.baseline} fill-opacity="0.4" />
      <BottomAxis
        ticks={ticks.map((amount) => ({
          at: x(amount),
          text: amount < 1 ? dollars(amount) : `$${amount}`,
        }))}
        top={bottom}
      />
      <path d={`M${lineAt} 22V${bottom}`} stroke={colours.ink} stroke-width="2" />
      <text
        x={Math.max(half, Math.min(width - half, lineAt))}
        y="14"
        text-anchor="middle"
        font-weight="700"
        fill={colours.ink}
      >
        {label}
      </text>
      <g data-page-only transform={`translate(${lineAt} ${top + 8})`}>
        <circle r="12" fill={colours.paper} stroke={colours.ink} stroke-width="2" />
        <path d="M-2-4-7 0l5 4zM2-4l5 4-5 4z" fill={colours.ink} />
      </g>
      <rect
        data-page-only
        class="draggable"
        width={width}
        height={height}
        fill="transparent"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          // A finger that lands here may only be scrolling.
          if (event.pointerType === 'mouse') drag(event);
        }}
        onPointerMove={drag}
      />
    </g>
  );
}

interface DistributionFigureProps {
  answer: CountryAnswer;
  onLine: (line: number) => void;
  children: ComponentChildren;
}

export function DistributionFigure({
  answer: { core, row, bins },
  onLine,
  children,
}: DistributionFigureProps): JSX.Element {
  const kind = row.basis === 'modelled' ? 'Modelled' : 'Estimated';
  const verb = ['had', 'has', 'would have'][1 + Math.sign(row.year - core.info.thisYear)] ?? '';
  const median = dollars(Number((row.median ?? NaN).toPrecision(2))).replace(/\.00$/, '');
  const title = `The middle person in ${inSentence(row)} ${verb} about ${median} a day`;
  const subtitle = `${kind} share of people at each level of daily ${row.welfareType ?? ''}, ${row.year}`;
  return (
    <Figure
      name={`distribution-${row.code}-${row.year}`}
      title={title}
      subtitle={subtitle}
      note={`The scale is logarithmic: each bar spans 12% more than the last. ${dollarsNote}`}
      alt={`Histogram. ${subtitle}. ${title}, and ${aboutRate(row)} are below ${lineText(row.line)}.`}
      sentence={quotable(row, core.info)}
      {...creditOf(core.info)}
      height={(width) => Math.max(240, Math.min(320, width * 0.45))}
      draw={(size) => <Histogram {...size} bins={bins} row={row} onLine={onLine} />}
      rows={bins.map((bin) => ({ code: row.code, year: row.year, basis: row.basis, ...bin }))}
      columns={[
        {
          heading: 'Dollars a day',
          cell: (bin) => `${dollars(bin.from)} to ${dollars(bin.to)}`,
          isText: true,
        },
        { heading: 'Share of people', cell: (bin) => percent(bin.share) },
        { heading: 'At this level or below', cell: (bin) => percent(bin.shareBelow) },
      ]}
    >
      {children}
    </Figure>
  );
}
