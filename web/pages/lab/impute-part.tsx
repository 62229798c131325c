import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fixed, signed } from '../../../wasm/format.js';
import { learners } from '../../../wasm/lab/names.js';
import type { ImputeReply, LearnerName } from '../../../wasm/lab/types.js';
import {
  amountText,
  inPercent,
  rateText,
  shiftText,
  unseenText,
  whole,
} from '../../../wasm/lab/wording.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart } from '../../shared/charts/line-chart.js';
import { RowChart, rowChartHeight } from '../../shared/charts/row-chart.js';
import { Action } from '../../shared/controls/action.js';
import { Menu } from '../../shared/controls/choice.js';
import { FilePicker } from '../../shared/controls/file-picker.js';
import { Fold } from '../../shared/controls/fold.js';
import { DataTable } from '../../shared/data-table.js';
import { Lead } from '../../shared/lead.js';
import { save } from '../../shared/save.js';
import { axisPercent } from './charts.js';
import { LineField, Problems, SeedField, Waiting } from './controls.js';
import { openFile } from './data-panel.js';
import { withOwnHand } from './hand.js';
import { task, useTask } from './pool.js';
import { creditFor, headlineFor, syntheticRoles, type Opened, type PartProps } from './source.js';

type Shown = PartProps & { reply: ImputeReply; sentence: string };

function Comparison({
  spec,
  reply,
  sentence,
  hasTruth,
  onto,
}: Shown & { hasTruth: boolean; onto?: string }): JSX.Element {
  const unblanked = { ...spec, roles: { ...spec.roles, ...syntheticRoles } };
  const truth = useTask(hasTruth ? task('profile', unblanked, String(reply.line)) : undefined).value
    ?.rows[0]?.rate;
  const point = (
    label: string,
    rate: number,
  ): { label: string; rate: number; low: number | null; high: number | null } => ({
    label,
    rate,
    low: null,
    high: null,
  });
  const rows = [
    { label: 'Imputed', rate: reply.rate, low: reply.low, high: reply.high },
    point(onto ? 'First survey' : 'Answered only', reply.observedRate),
    point('Plain prediction', reply.plainRate),
    ...(truth === undefined ? [] : [point('The truth', truth)]),
  ];
  const drawn = rows.map((row, index) => ({
    ...row,
    value: row.rate,
    text:
      row.low === null
        ? rateText(row.rate)
        : `${rateText(row.rate)} (${inPercent(row.low)}–${inPercent(row.high)})`,
    colour: index === 0 ? colours.accent : colours.baseline,
  }));
  return (
    <Figure
      name="imputed-rate"
      title={
        onto
          ? `The rate is ${rateText(reply.observedRate)} in the first survey, and an estimated ${rateText(reply.rate)} in ${onto}`
          : `Those who answered have a rate of ${rateText(reply.observedRate)}, against ${rateText(reply.rate)} once the rest are imputed`
      }
      subtitle="Poverty rate, with its 90% range"
      note={`Plain prediction takes the model at face value, with no error added.${hasTruth ? ' The truth is known only because this survey is invented.' : ''}`}
      source={creditFor(spec)}
      alt={rows.map(({ label, rate }) => `${label}: ${rateText(rate)}.`).join(' ')}
      sentence={sentence}
      height={() => rowChartHeight(rows.length) + 30}
      draw={(size) => <RowChart {...size} rows={drawn} />}
      rows={rows}
      columns={[
        { heading: 'Estimate', cell: (row) => row.label, isText: true },
        { heading: 'Rate', cell: (row) => rateText(row.rate) },
        { heading: 'Low', cell: (row) => rateText(row.low) },
        { heading: 'High', cell: (row) => rateText(row.high) },
      ]}
    />
  );
}

function Sensitivity({ spec, reply: { sensitivity } }: Shown): JSX.Element {
  const at = (shift: number): string =>
    rateText(sensitivity.find((row) => row.shift === shift)?.rate ?? null);
  const title = `If the imputed are 20% richer than they look, the rate is ${at(0.2)}; if 20% poorer, ${at(-0.2)}`;
  const points = sensitivity.map(({ shift, rate, low, high }) => ({
    x: shift,
    y: rate,
    low,
    high,
  }));
  return (
    <Figure
      name="non-response"
      title={title}
      subtitle="Poverty rate, by how much richer the imputed households are than similar ones that answered"
      note="No survey can show which of these is true. The headline assumes that they are as they look."
      source={creditFor(spec)}
      alt={`${title}.`}
      sentence={`${title}.`}
      draw={(size) => (
        <LineChart
          {...size}
          fitsData
          series={[
            { label: 'Rate', isUnlabelled: true, colour: colours.accent, isDashed: true, points },
          ]}
          marks={[{ x: 0, text: shiftText(0) }]}
          xText={(shift) => signed(shift, axisPercent)}
          yText={axisPercent}
        />
      )}
      rows={sensitivity}
      columns={[
        { heading: 'If they are', cell: (row) => shiftText(row.shift), isText: true },
        { heading: 'Rate', cell: (row) => rateText(row.rate) },
        { heading: '90% range', cell: (row) => `${rateText(row.low)} to ${rateText(row.high)}` },
      ]}
    />
  );
}

function Importance({ spec, view }: PartProps): JSX.Element {
  const { value = [], error } = useTask(task('importance', spec, view.imputer));
  return (
    <div class="tall">
      <p class="note">How far the held-out R² of log welfare falls when each column is shuffled.</p>
      <Problems problems={[error]} />
      <DataTable
        label="Importance of each predictor"
        rows={value}
        columns={[
          { heading: 'Predictor', cell: (row) => row.column, isText: true },
          { heading: 'Fall in R²', cell: (row) => fixed(row.importance, 3) },
        ]}
      />
    </div>
  );
}

export function ImputePart(props: PartProps): JSX.Element {
  const { spec, view, update, lines } = props;
  const [onto, setOnto] = useState<Opened>();
  const options = { line: lines[0] ?? '', model: view.imputer, onto };
  const { value: reply, error } = useTask(task('impute', spec, options));
  const line = reply?.line ? amountText(reply.line) : 'their poverty line';
  const answer =
    reply &&
    headlineFor(
      spec,
      `an estimated ${rateText(reply.rate)} of ${spec.roles.size ? 'people' : 'households'}${onto ? ` in ${onto.name}` : ''} live below ${line}`,
    );
  const range = reply && `The 90% range is ${rateText(reply.low)} to ${rateText(reply.high)}.`;
  const shown = reply &&
    reply.imputed > 0 && {
      ...props,
      reply,
      sentence: `${answer ?? ''} ${range ?? ''}`,
    };
  const download = async (): Promise<void> => {
    const parts = await withOwnHand((hand) => hand.ask('completed', spec, options));
    save('completed-survey.csv', new Blob(['\uFEFF', ...parts], { type: 'text/csv' }));
  };
  return (
    <>
      {reply && answer ? (
        <Lead
          title={answer}
          note={`The standard error is ${inPercent(reply.samplingError, 2)} points from sampling and ${inPercent(reply.modelError, 2)} from the model, over ${reply.imputations} imputations with ${reply.predictors.length} predictors.${reply.dropped > 0 ? ` ${whole(reply.dropped)} rows lack a weight, a size or a line, and are left out.` : ''}`}
        >
          {range}{' '}
          {reply.imputed > 0
            ? `Welfare is imputed for ${whole(reply.imputed)} of ${whole(reply.households)} households, from the ${whole(reply.answered)} that answered.`
            : 'No welfare is blank, so nothing is imputed. You can add a second survey below.'}
        </Lead>
      ) : (
        <Waiting question="What is the poverty rate when incomes are blank?" problems={[error]} />
      )}
      <Problems problems={reply?.unseen.map(unseenText) ?? []} />
      {shown && (
        <Comparison
          {...shown}
          onto={onto?.name}
          hasTruth={!spec.source.file && !onto && reply.line !== null}
        />
      )}
      <div class="controls">
        <LineField {...props} />
        <Menu
          label="Model"
          value={view.imputer}
          options={Object.entries(learners).map(
            ([name, { label }]) => [name as LearnerName, label] as const,
          )}
          onChange={(imputer) => update({ imputer })}
        />
        <SeedField {...props} />
      </div>
      {shown && (
        <div class="buttons">
          <Action run={download}>Download the completed file</Action>
          <span class="note">
            It adds one imputation, a mark on each imputed row, and each household’s chance of being
            poor.
          </span>
        </div>
      )}
      <Fold summary={onto ? `Second survey: ${onto.name}` : 'Impute onto a second survey'}>
        {() => (
          <>
            <FilePicker
              label="Choose the second survey"
              chosen={onto?.name}
              onFile={async (file) => setOnto(await openFile(file))}
            >
              It needs the same headings and answers as the first, but no welfare. A line that is
              one amount must be at the first survey’s prices. A column of lines may be at each
              survey’s own.
            </FilePicker>
            {onto && (
              <div class="buttons">
                <button type="button" onClick={() => setOnto(undefined)}>
                  Use the first survey alone
                </button>
              </div>
            )}
          </>
        )}
      </Fold>
      <Fold summary="Which predictors matter">{() => <Importance {...props} />}</Fold>
      {shown && <Sensitivity {...shown} />}
    </>
  );
}
