import type { JSX } from 'preact';
import { plainPercent } from '../../../../wasm/format.js';
import { share } from '../../../../wasm/scorecard/labels.js';
import { lookupRows } from '../../../../wasm/scorecard/sheet.js';
import type { Card, CardLine } from '../../../../wasm/scorecard/types.js';
import { colours } from '../../../shared/charts/chart.js';
import { Figure } from '../../../shared/charts/figure.js';
import { LineChart, type Series } from '../../../shared/charts/line-chart.js';

function seriesOf({ name, lookup }: CardLine, isChosen: boolean): Series {
  return {
    label: name,
    isUnlabelled: true,
    isBold: isChosen,
    colour: isChosen ? colours.accent : colours.rule,
    points: lookup
      .toSorted((one, other) => one.from - other.from)
      .flatMap(({ from, to, likelihood }) =>
        Array.from({ length: to - from + 1 }, (_, step) => ({ x: from + step, y: likelihood })),
      ),
  };
}

export function LookupFigure({ card, line }: { card: Card; line: CardLine }): JSX.Element {
  const subtitle = `Likelihood of being below the poverty line (${line.name}), by score`;
  const others = card.lines.filter((other) => other !== line);
  const rows = lookupRows(card).map(({ scores, likelihoods }): Record<string, string | number> => ({
    // A spreadsheet would read "5-9" as a date.
    scores: scores.replace('–', ' to '),
    ...Object.fromEntries(
      card.lines.map(({ id }, index) => [`likelihood ${id}`, likelihoods[index] ?? 0]),
    ),
  }));
  return (
    <Figure
      name={`${card.id}-look-up`}
      title="The look-up turns a score into a likelihood"
      subtitle={subtitle}
      note={others.length > 0 ? 'The card’s other lines are in grey.' : undefined}
      source={card.credit ?? `${card.name}.`}
      alt={`Line chart. ${subtitle}. The table has each figure.`}
      sentence={`The card “${card.name}” gives a likelihood of poverty for each score.`}
      draw={(size) => (
        <LineChart
          {...size}
          series={[...others.map((other) => seriesOf(other, false)), seriesOf(line, true)]}
          yText={(likelihood) => plainPercent(likelihood, 1)}
        />
      )}
      rows={rows}
      columns={[
        { heading: 'Score', cell: (row) => row.scores, isText: true },
        ...card.lines.map(({ id, name }) => ({
          heading: name,
          cell: (row: (typeof rows)[number]) => share(Number(row[`likelihood ${id}`])),
        })),
      ]}
    />
  );
}
