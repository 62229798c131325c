import type { JSX } from 'preact';
import { fixed, points } from '../../../../wasm/format.js';
import { roundNotes, share, signedPoints } from '../../../../wasm/scorecard/labels.js';
import type { Card, ChangeReply } from '../../../../wasm/scorecard/types.js';
import { colours } from '../../../shared/charts/chart.js';
import { Figure } from '../../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../../shared/charts/row-chart.js';
import { Lead } from '../../../shared/lead.js';
import { fileName, type Source } from '../source.js';
import { rangeName, sourceText, syntheticNote, theLine } from '../wording.js';

interface ChangeResultProps {
  reply: ChangeReply;
  card: Card;
  sources: Source[];
  confidence?: number;
}

export function ChangeResult({ reply, card, sources, confidence }: ChangeResultProps): JSX.Element {
  const { before, after, change, low, high } = reply;
  const isSynthetic = !fileName(sources[0]);
  const where = isSynthetic ? ' in a synthetic survey' : '';
  const title =
    low <= 0 && high >= 0
      ? `The card finds no clear change in poverty${where}.`
      : `Poverty ${change < 0 ? 'fell' : 'rose'} by about ${points(change)} percentage points${where}.`;
  const finding = `The share of households below ${theLine(reply.lineName)} went from ${share(before)} to ${share(after)}.`;
  const range = `The change is ${signedPoints(change)} points, with a ${rangeName(confidence)} of ${signedPoints(low)} to ${signedPoints(high)}.`;
  const rows = [
    { round: 'First round', scored: reply.scoredBefore, rate: before },
    { round: 'Second round', scored: reply.scoredAfter, rate: after },
  ];
  const bars = rows.map(({ round, rate }, index) => ({
    label: round,
    value: rate,
    text: share(rate),
    colour: index === 0 ? colours.baseline : colours.accent,
  }));
  return (
    <>
      <Lead
        title={title}
        note={[...(isSynthetic ? [syntheticNote] : []), ...roundNotes(reply)].join(' ')}
      >
        {finding} {range}
      </Lead>
      <Figure
        name="poverty-change"
        title={`From ${share(before)} to ${share(after)}`}
        subtitle={`Share of households below ${theLine(reply.lineName)}`}
        note={range}
        source={sourceText(card, ...sources)}
        alt={`Bar chart. ${finding}`}
        sentence={`${title} ${finding} ${range}`}
        height={() => rowChartHeight(2) * 1.5}
        draw={(size) => <RowChart {...size} rows={bars} />}
        rows={rows.map((row) => ({ ...row, change, changeLow: low, changeHigh: high }))}
        columns={[
          { heading: 'Round', cell: ({ round }) => round, isText: true },
          { heading: 'Scored', cell: ({ scored }) => fixed(scored, 0) },
          { heading: 'Poor households', cell: ({ rate }) => share(rate) },
        ]}
      />
    </>
  );
}
