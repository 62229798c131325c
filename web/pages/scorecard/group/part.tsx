import type { JSX } from 'preact';
import { fixed } from '../../../../wasm/format.js';
import { stemOf } from '../../../../wasm/scorecard/card.js';
import { share } from '../../../../wasm/scorecard/labels.js';
import type { ScoreReply } from '../../../../wasm/scorecard/types.js';
import { parseAmount, shiftDecimal } from '../../../../wasm/values.js';
import { Action } from '../../../shared/controls/action.js';
import { Fold } from '../../../shared/controls/fold.js';
import { NumberField } from '../../../shared/controls/number-field.js';
import { PercentField } from '../../../shared/controls/percent.js';
import { DataTable, type TableColumn } from '../../../shared/data-table.js';
import { save } from '../../../shared/save.js';
import { ConfidenceChoice, replyOf, staleClass, type PartProps } from '../controls.js';
import { lanes } from '../lanes.js';
import { fileName } from '../source.js';
import { FileControls, Unscored, type GroupProps } from './file-controls.js';
import { GroupFigure, GroupLead, type GroupResult } from './result.js';

async function saveScored({ source, options }: GroupResult): Promise<void> {
  const file = await lanes.files.run('Writing the scored file', (desk) =>
    desk.scoredFile(source, options),
  );
  save(`${stemOf(fileName(source) ?? 'synthetic-survey')}-scored.csv`, file);
}

function Rows<Row extends { row: number }>(props: {
  title: string;
  count: number;
  rows: Row[];
  columns: TableColumn<Row>[];
  startsOpen?: boolean;
}): JSX.Element | null {
  const { title, count, rows, columns } = props;
  if (count === 0) return null;
  return (
    <Fold summary={`${title}: ${fixed(count, 0)}`} startsOpen={props.startsOpen}>
      {() => (
        <div class="tall wrapped">
          <p class="note">
            Row 1 is the first below the header.
            {count > rows.length &&
              ` These are the first ${rows.length}, and the scored file has them all.`}
          </p>
          <DataTable
            label={title}
            rows={rows}
            columns={[{ heading: 'Row', cell: ({ row }) => row, isText: true }, ...columns]}
          />
        </div>
      )}
    </Fold>
  );
}

function RowLists({ reply }: { reply: ScoreReply }): JSX.Element {
  return (
    <>
      <Rows
        title="Rows set aside"
        startsOpen
        count={reply.skippedCount}
        rows={reply.skipped}
        columns={[{ heading: 'Reason', cell: ({ reason }) => reason, isText: true }]}
      />
      <Rows
        title="Rows scored"
        count={reply.scored}
        rows={reply.households}
        columns={[
          { heading: 'Score', cell: ({ score }) => score },
          { heading: 'Likelihood', cell: ({ likelihood }) => share(likelihood) },
        ]}
      />
    </>
  );
}

function RangeSettings(props: PartProps): JSX.Element {
  const { line, view, update } = props;
  return (
    <>
      <div class="controls roomy">
        <ConfidenceChoice {...props} />
        <PercentField
          label="Bias"
          suffix="points"
          placeholder={shiftDecimal(line.bias ?? 0, 2).toFixed(2)}
          value={view.bias}
          min={-50}
          max={50}
          onChange={(bias) => update({ bias })}
          onClear={() => update({ bias: undefined })}
        />
        <NumberField
          label="Households in the population"
          placeholder="very many"
          value={view.population}
          min={2}
          max={1e10}
          isWhole
          parse={parseAmount}
          onChange={(population) => update({ population })}
          onClear={() => update({ population: undefined })}
        />
      </div>
      <p class="note">
        Bias is the card’s estimate less the truth when it was tested at this line. Never borrow
        another card’s. Scoring a whole population removes the sampling error, but does not make the
        estimate exact.
      </p>
    </>
  );
}

export function GroupPart(props: GroupProps): JSX.Element {
  const { answer } = props.group;
  const { view } = props;
  const value = replyOf(answer);
  const result = value?.reply && { ...value, reply: value.reply };
  return (
    <>
      <div class={staleClass(answer)}>
        {result ? <GroupLead {...result} /> : <Unscored {...props} />}
        {result && <GroupFigure {...result} />}
      </div>
      <FileControls {...props} roles={['by', 'weight', 'size', 'truth']}>
        {result && <Action run={() => saveScored(result)}>Download the scored file</Action>}
      </FileControls>
      {result && <RowLists reply={result.reply} />}
      <Fold summary="Bias and range" startsOpen={(view.bias ?? view.population) !== undefined}>
        {() => <RangeSettings {...props} />}
      </Fold>
    </>
  );
}
