import type { JSX } from 'preact';
import { fixed, points, significant } from '../../../../wasm/format.js';
import { aucText, share, signedPoints } from '../../../../wasm/scorecard/labels.js';
import type { BuildReply, LineValidation } from '../../../../wasm/scorecard/types.js';
import { Fold } from '../../../shared/controls/fold.js';
import { DataTable } from '../../../shared/data-table.js';
import { cutoffColumns } from '../targeting/cutoff-columns.js';

const measures: [string, (row: LineValidation) => string][] = [
  ['The line', ({ amount }) => (amount === null ? 'varies' : significant(amount, 7))],
  ['AUC', ({ auc }) => aucText(auc)],
  ['True rate', ({ trueRate }) => share(trueRate)],
  ['Estimated rate', ({ estimatedRate }) => share(estimatedRate)],
  ['Bias, in points', ({ bias }) => signedPoints(bias)],
  [
    'Its 90% range',
    ({ biasLow, biasHigh }) => `${signedPoints(biasLow)} to ${signedPoints(biasHigh)}`,
  ],
  ['Alpha', ({ alpha }) => fixed(alpha, 2)],
  ['90% margin for 256 households', ({ margin256 }) => `±${points(margin256)}`],
  ['90% margin for 1,024', ({ margin1024 }) => `±${points(margin1024)}`],
  ['90% margin for 16,384', ({ margin16384 }) => `±${points(margin16384)}`],
];

export function Validation({
  reply: { card, validation, targeting },
}: {
  reply: BuildReply;
}): JSX.Element {
  return (
    <section class="wrapped">
      <h2>How it does on households that it never saw</h2>
      <p class="aside">
        Bias and precision come from 1,000 bootstrap samples. Alpha is the card’s standard error
        over that of measuring poverty directly. Pins and bans are your own choices, which the test
        cannot hold out.
      </p>
      <DataTable
        label="Validation"
        rows={measures}
        columns={[
          { heading: 'Measure', cell: ([name]) => name, isText: true },
          ...validation.map((row, index) => ({
            heading: card.lines[index]?.name,
            cell: ([, text]: (typeof measures)[number]) => text(row),
          })),
        ]}
      />
      <Fold summary="Targeting table, as shares of all households">
        {() => (
          <DataTable
            label="Targeting table"
            rows={targeting.filter(({ cutoff }) => cutoff % 5 === 4)}
            columns={cutoffColumns}
          />
        )}
      </Fold>
    </section>
  );
}
