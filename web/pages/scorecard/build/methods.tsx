import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { criterionText, methodNames, share } from '../../../../wasm/scorecard/labels.js';
import type { SurveyOptions } from '../../../../wasm/scorecard/types.js';
import { Action } from '../../../shared/controls/action.js';
import { DataTable } from '../../../shared/data-table.js';
import { saveCsv } from '../../../shared/save.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { lanes } from '../lanes.js';
import type { Source } from '../source.js';

export function Methods({
  source,
  options,
}: {
  source: Source;
  options: Omit<SurveyOptions, 'file'>;
}): JSX.Element {
  const key = JSON.stringify([source.id, options]);
  useEffect(() => () => lanes.methods.stop(), [key]);
  const { value, error, isCurrent, retry } = useAnswer(key, () =>
    lanes.methods.run('Comparing six methods', (desk) => desk.methods(source, options)),
  );
  if (isCurrent && error !== undefined) {
    return (
      <p class="problem" role="alert">
        {error}{' '}
        <button type="button" onClick={retry}>
          Try again
        </button>
      </p>
    );
  }
  if (!isCurrent || !value) return <p class="aside">Working it out…</p>;
  return (
    <div class="wrapped">
      <p class="note">
        Each method chooses its best 5, 10 and 15 indicators on two thirds of the survey, and is
        judged on the rest. Balanced accuracy (BPAC) is the share of the poor who are found, less
        the gap between undercoverage and leakage. A few points between methods may be chance.
      </p>
      <DataTable
        label="Methods compared"
        rows={value.rows}
        columns={[
          { heading: 'Method', cell: ({ method }) => methodNames[method], isText: true },
          { heading: 'Indicators', cell: ({ size }) => size },
          { heading: 'BPAC', cell: (row) => criterionText(row, 'bpac') },
          { heading: 'Poor found', cell: (row) => share(row.povertyAccuracy) },
          { heading: 'Total accuracy', cell: (row) => share(row.totalAccuracy) },
          {
            heading: 'In the order chosen',
            cell: ({ indicators }) => <small class="long">{indicators}</small>,
            isText: true,
          },
        ]}
      />
      <div class="buttons">
        <Action run={() => saveCsv('methods.csv', value.rows)}>Download the comparison</Action>
      </div>
    </div>
  );
}
