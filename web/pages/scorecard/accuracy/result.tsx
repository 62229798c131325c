import type { JSX } from 'preact';
import { fixed, points } from '../../../../wasm/format.js';
import { criteria, criterionText, share } from '../../../../wasm/scorecard/labels.js';
import type { AccuracyReply } from '../../../../wasm/scorecard/types.js';
import { colours } from '../../../shared/charts/chart.js';
import { Figure } from '../../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../../shared/charts/row-chart.js';
import { DataTable } from '../../../shared/data-table.js';
import { Lead } from '../../../shared/lead.js';

interface ResultProps {
  reply: AccuracyReply;
  origin: string;
}

function headline({ totalAccuracy, povertyAccuracy }: AccuracyReply): string {
  const found =
    povertyAccuracy === null ? '' : `, and finds ${share(povertyAccuracy, 0)} of the poor`;
  return `This tool classes ${share(totalAccuracy, 0)} of households correctly${found}.`;
}

export function AccuracyLead({ reply, origin }: ResultProps): JSX.Element {
  const { pie, skipped } = reply;
  const error =
    pie === 0
      ? 'It gets the poverty rate right.'
      : `It ${pie > 0 ? 'overstates' : 'understates'} the poverty rate by ${points(pie)} percentage points.`;
  const blanks = skipped > 0 ? ` Rows left out for a blank: ${fixed(skipped, 0)}.` : '';
  return (
    <Lead title={headline(reply)} note={`From ${origin}.${blanks}`}>
      {error} Its balanced accuracy (BPAC), which is 100 at best, is {criterionText(reply, 'bpac')}.
    </Lead>
  );
}

export function AccuracyDetails({ reply, origin }: ResultProps): JSX.Element {
  const rows = criteria.map(({ key, name }) => ({
    criterion: name,
    value: reply[key],
    text: criterionText(reply, key),
  }));
  const bars = rows.slice(0, 6).map(({ criterion, value, text }, index) => ({
    label: criterion,
    value: value ?? 0,
    text,
    colour: index < 3 ? colours.accent : colours.series(1),
  }));
  return (
    <>
      <Figure
        name="tool-accuracy"
        title="Three measures of accuracy, and three of error"
        subtitle="Leakage is counted against the number of poor, so it can pass 100%."
        source={`Povcast, from ${origin}. Criteria from the IRIS Center (2005).`}
        alt={`Bar chart. ${bars.map(({ label, text }) => `${label}: ${text}`).join('; ')}.`}
        sentence={headline(reply)}
        height={() => rowChartHeight(bars.length)}
        draw={(size) => <RowChart {...size} rows={bars} />}
        rows={rows}
        columns={[
          { heading: 'Criterion', cell: ({ criterion }) => criterion, isText: true },
          { heading: 'Value', cell: ({ text }) => text },
        ]}
      />
      <section class="wrapped narrow">
        <h2>Every criterion</h2>
        <DataTable
          label="Accuracy criteria"
          rows={criteria}
          columns={[
            {
              heading: 'Criterion',
              cell: ({ name, meaning }) => (
                <>
                  {name}
                  <small class="meaning">{meaning}</small>
                </>
              ),
              isText: true,
            },
            { heading: 'Value', cell: ({ key }) => criterionText(reply, key) },
          ]}
        />
      </section>
    </>
  );
}
