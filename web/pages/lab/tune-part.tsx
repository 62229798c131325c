import type { JSX } from 'preact';
import { modelLabel, modelPhrase, tunableModels } from '../../../wasm/lab/names.js';
import type { GridPartReply } from '../../../wasm/lab/tuning.js';
import type { TunedRow } from '../../../wasm/lab/types.js';
import { inPercent, rateText, settingsText, whole } from '../../../wasm/lab/wording.js';
import { Figure } from '../../shared/charts/figure.js';
import { Action } from '../../shared/controls/action.js';
import { Segments } from '../../shared/controls/choice.js';
import { DataTable } from '../../shared/data-table.js';
import { Lead } from '../../shared/lead.js';
import { saveCsv } from '../../shared/save.js';
import { useAnswer } from '../../shared/use-answer.js';
import { PairChart, pairChartHeight } from './charts.js';
import { LinesField, Problems, SeedField, Waiting } from './controls.js';
import { quickHand } from './hand.js';
import { task, useTask } from './pool.js';
import { creditFor, headlineFor, type PartProps } from './source.js';
import { useJobs } from './use-trials.js';

const gridNotes = {
  quick: 'The quick grid is a part of the paper’s, with short runs of the network.',
  full: 'The whole of the paper’s table 10. It takes minutes, and you can stop it.',
};

type Written = Omit<TunedRow, 'best'> & { best: string };

const written = (row: TunedRow): Written => ({ ...row, best: settingsText(row.best) });

function useTuned({ spec, view, lines }: PartProps): {
  rows: TunedRow[];
  problems: (string | undefined)[];
  isDone: boolean;
} {
  const columns = useTask(task('columns', spec));
  const count = columns.value?.predictors.length;
  const plan = useTask(count ? task('plan', tunableModels, lines, view.grid, count) : undefined);
  const searches = plan.value ?? [];
  const outcomes = useJobs<GridPartReply>(
    spec,
    searches.flatMap(({ jobs }) => jobs),
  );
  let start = 0;
  const finished = searches.flatMap((search) => {
    const own = outcomes.slice(start, (start += search.jobs.length));
    const parts = own.flatMap(({ value }) => value ?? []);
    return parts.length === own.length ? { search, parts } : [];
  });
  const run = JSON.stringify([spec, view.grid, lines]);
  const summary = useAnswer(`${run}${finished.length}`, async () => {
    const rows = finished.map(({ search, parts }) => quickHand().ask('summarise', search, parts));
    return { run, rows: (await Promise.all(rows)).flat() };
  });
  return {
    rows: summary.value?.run === run ? summary.value.rows : [],
    problems: [columns, plan, summary, ...outcomes].map(({ error }) => error),
    isDone: summary.isCurrent && outcomes.every(({ value, error }) => value ?? error),
  };
}

export function TunePart(props: PartProps): JSX.Element {
  const { spec, view, update, lines } = props;
  const { rows, problems, isDone } = useTuned(props);
  const line = lines.includes('50%') ? '50%' : lines[0];
  const shown = rows.filter(({ lineName }) => lineName === line);
  const sorted = shown.toSorted((one, other) => other.heldOut - one.heldOut);
  const [best, worst] = [sorted.at(0), sorted.at(-1)];
  const answer =
    best &&
    worst &&
    headlineFor(
      spec,
      `tuned models are right ${rateText(worst.heldOut)} to ${rateText(best.heldOut)} of the time`,
    );
  const pairs = tunableModels.map((model) => {
    const row = shown.find((each) => each.model === model);
    return { label: modelLabel(model), main: row?.heldOut, other: row?.mean };
  });
  const named = [
    { heading: 'Model', cell: (row: Written) => modelLabel(row.model), isText: true },
    { heading: 'Line', cell: (row: Written) => row.lineName },
  ];
  const scores = (['heldOut', 'max', 'mean', 'deviation'] as const).map((name) => ({
    heading: { heldOut: 'Held out', max: 'Max', mean: 'Mean', deviation: 'Std. dev.' }[name],
    cell: (row: Written) => inPercent(row[name]),
  }));
  return (
    <>
      {isDone && best && answer ? (
        <Lead
          title={answer}
          note="Each setting is trained on half of the survey and tested on the other half."
        >
          At the {line} line, {modelPhrase(best.model)} comes first. Gaps of under a point can be
          chance: try another seed.
        </Lead>
      ) : (
        <Waiting question="How much does tuning help?" problems={rows.length > 0 ? [] : problems} />
      )}
      <Figure
        name="tuning"
        title="What a search gains over an average setting"
        subtitle={`Share of test households classed rightly, at the ${line ?? ''} line`}
        note={gridNotes[view.grid]}
        source={creditFor(spec)}
        alt={`Accuracy of each model when tuned, and its mean over the grid. ${answer ?? ''}`}
        sentence={answer ?? 'There is no result yet.'}
        height={() => pairChartHeight(pairs.length)}
        draw={(size) => (
          <PairChart {...size} rows={pairs} names={['Tuned, held out', 'Mean of the grid']} />
        )}
        rows={shown.map(written)}
        columns={[...named, ...scores]}
      >
        <div class="controls">
          <Segments
            label="Grid"
            value={view.grid}
            options={
              [
                ['quick', 'Quick'],
                ['full', 'The paper’s'],
              ] as const
            }
            onChange={(grid) => update({ grid })}
          />
          <LinesField {...props} />
          <SeedField {...props} />
        </div>
      </Figure>
      {rows.length > 0 && <Problems problems={problems} />}
      <section>
        <h2>Accuracy over the grid, and the best settings</h2>
        <p class="note">
          The paper’s tables 10 and 11, in percent. The maximum is flattered, since it was picked on
          the households that score it. For the held-out figure, each half of the test sample is
          scored with the settings that won on the other half.
        </p>
        <DataTable
          label="Tuning results"
          rows={rows.map(written)}
          columns={[
            ...named,
            ...scores,
            { heading: 'Tried', cell: (row) => whole(row.candidates) },
            { heading: 'Best settings', cell: (row) => row.best, wraps: true },
          ]}
        />
        <div class="tools">
          <Action run={() => saveCsv('povcast-tuning.csv', rows.map(written))}>Download CSV</Action>
        </div>
      </section>
    </>
  );
}
