import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modelLabel, modelPhrase, paperPatterns, readPatterns } from '../../../wasm/lab/names.js';
import { patternJob, trialJobs } from '../../../wasm/lab/trials.js';
import type { PatternReply, Ranking, TrialRow } from '../../../wasm/lab/types.js';
import { inPercent, rateText } from '../../../wasm/lab/wording.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { Menu } from '../../shared/controls/choice.js';
import { Fold } from '../../shared/controls/fold.js';
import { DataTable } from '../../shared/data-table.js';
import { Lead } from '../../shared/lead.js';
import { axisPercent, KeyedChart, modelStyle } from './charts.js';
import { LinesField, ModelChoice, Problems, Toggles, Typed, Waiting } from './controls.js';
import { RankTable } from './rank-table.js';
import { ShapeFigure } from './shapes.js';
import { creditFor, headlineFor, type PartProps } from './source.js';
import { useJobs, useRanking, useTrials } from './use-trials.js';

function PatternChoice({ view, update }: PartProps): JSX.Element {
  const add = (text: string): void =>
    update({ patterns: readPatterns([...view.patterns, `MCAR${text.replace('%', '')}`]) });
  return (
    <Fold summary={`Patterns of missing incomes (${view.patterns.length} chosen)`}>
      {() => (
        <>
          <Toggles
            label="Patterns"
            options={[...new Set([...paperPatterns, ...view.patterns])]}
            chosen={view.patterns}
            onChange={(patterns) => update({ patterns })}
          />
          <Typed
            label="Add a random pattern"
            hint="The percentage observed, from 1 to 99"
            value=""
            onChange={add}
          />
        </>
      )}
    </Fold>
  );
}

function DriftFigure({ spec, view, rows }: PartProps & { rows: TrialRow[] }): JSX.Element | null {
  const random = rows.filter(({ missing }) => missing.startsWith('MCAR'));
  const [first] = random;
  if (!first) return null;
  const hidden = ({ missing }: TrialRow): number => 1 - Number(missing.slice(4)) / 100;
  const start = { x: 0, y: first.trueRate };
  const series = view.models.map((model) => ({
    label: modelLabel(model),
    ...modelStyle(model),
    points: [
      start,
      ...random
        .filter((row) => row.model === model)
        .map((row) => ({ x: hidden(row), y: row.predictedRate })),
    ].sort((one, other) => one.x - other.x),
  }));
  const truth = {
    label: 'True rate',
    colour: colours.baseline,
    isBold: true,
    points: [start, { ...start, x: 1 }],
  };
  const subtitle = `Poverty rate at the ${first.lineName} line, by the share of incomes that is hidden at random and then predicted`;
  return (
    <Figure
      name="missing-incomes"
      title="The more incomes are predicted, the further the rate can drift"
      subtitle={subtitle}
      source={creditFor(spec)}
      alt={`${subtitle}, for each model.`}
      sentence={`The true rate at the ${first.lineName} line is ${rateText(first.trueRate)}.`}
      height={() => 420}
      draw={(size) => (
        <KeyedChart
          {...size}
          series={[truth, ...series]}
          xText={axisPercent}
          yText={axisPercent}
          fitsData
        />
      )}
      rows={random}
      columns={[
        { heading: 'Model', cell: (row) => modelLabel(row.model), isText: true },
        { heading: 'Hidden', cell: (row) => axisPercent(hidden(row)) },
        { heading: 'Predicted rate', cell: (row) => rateText(row.predictedRate) },
      ]}
    />
  );
}

function RateTable({
  view,
  ranking,
  line,
  isDone,
}: PartProps & { ranking: Ranking; line: string; isDone: boolean }): JSX.Element {
  const rows = ranking.rows.filter(({ lineName }) => lineName === line);
  const byPattern = view.patterns.map((missing) => ({
    label: missing,
    cell: (model: string) => {
      const row = rows.find((each) => each.model === model && each.missing === missing);
      return row && { text: inPercent(row.predictedRate), rank: row.ranks.difference };
    },
  }));
  const average = {
    label: 'Average',
    cell: (model: string) => {
      const row = ranking.averages.find((each) => each.model === model && each.lineName === line);
      return row && { text: inPercent(row.predictedRate), rank: row.differenceRank };
    },
  };
  return (
    <RankTable
      title={`Predicted rates at the ${line} line`}
      corner="Pattern"
      models={view.models}
      rows={isDone ? [...byPattern, average] : byPattern}
      records={rows}
    >
      <p class="note">
        The paper’s table 6, in percent, ranked by nearness to the true rate
        {rows[0] && ` of ${rateText(rows[0].trueRate)}`}. Observed households count as they are.
      </p>
    </RankTable>
  );
}

function Patterns({ spec, view, lines }: PartProps): JSX.Element {
  const names = [...new Set(['none', ...view.patterns])];
  const outcomes = useJobs<PatternReply>(
    spec,
    names.map((name) => patternJob(name, lines)),
  );
  const patterns = names.flatMap((name, index) => {
    const reply = outcomes[index]?.value;
    return reply ? { ...reply, name } : [];
  });
  const shapes = patterns.map(({ name, shape }, index) =>
    name === 'none'
      ? { label: 'All incomes', colour: colours.baseline, isBold: true, shape }
      : {
          label: name,
          colour: colours.series(index - 1),
          isDashed: !name.startsWith('MCAR'),
          shape,
        },
  );
  return (
    <ShapeFigure
      name="observed-incomes"
      title="Unless they go at random, the incomes that are left can mislead"
      note="The paper’s figure 1."
      source={creditFor(spec)}
      shapes={shapes}
    >
      <DataTable
        label="The patterns"
        rows={patterns}
        columns={[
          { heading: 'Pattern', cell: (row) => row.name, isText: true },
          ...lines.map((line, index) => ({
            heading: `Poor at ${line}`,
            cell: (row: PatternReply) => rateText(row.observedRates[index] ?? null),
          })),
          { heading: 'Rule', cell: (row) => row.rule, wraps: true },
        ]}
      />
    </ShapeFigure>
  );
}

export function MissingPart(props: PartProps): JSX.Element {
  const { spec, view, lines } = props;
  const [chosen, setChosen] = useState('25%');
  const line = lines.includes(chosen) ? chosen : (lines[0] ?? '');
  const trials = useTrials(spec, trialJobs(view.models, view.patterns, lines));
  const ranking = useRanking(trials.rows);
  const rows = trials.rows.filter(({ lineName }) => lineName === line);
  const example =
    rows.find(({ missing }) => missing === 'MCAR50') ?? (trials.isDone ? rows[0] : undefined);
  const [nearest, next] = ranking.averages
    .filter(({ lineName }) => lineName === line)
    .sort((one, other) => one.differenceRank - other.differenceRank);
  const verdict =
    nearest && next && nearest.differenceRank < next.differenceRank
      ? `Over all the patterns, ${modelPhrase(nearest.model)} ranks nearest to the true rate at this line.`
      : '';
  return (
    <>
      {example ? (
        <Lead
          title={headlineFor(
            spec,
            `with ${example.missing === 'MCAR50' ? 'half of the incomes hidden' : `the pattern ${example.missing}`}, ${modelPhrase(example.model)} finds ${rateText(example.predictedRate)} poor, where the truth is ${rateText(example.trueRate)}`,
          )}
          note="Each model learns from the incomes that are left, and predicts the hidden ones. MCAR95 means that 95% are observed, completely at random."
        >
          {trials.isDone ? verdict : 'The other results appear as they finish.'}{' '}
          {example.adjustedRate !== null &&
            `With its error added back, ${modelPhrase(example.model)} gives ${rateText(example.adjustedRate)}.`}
        </Lead>
      ) : (
        <Waiting
          question="What do missing incomes do to the poverty rate?"
          problems={rows.length > 0 ? [] : trials.problems}
        />
      )}
      <DriftFigure {...props} rows={rows} />
      <div class="controls">
        <Menu
          label="Line in the chart"
          value={line}
          options={lines.map((each) => [each, each] as const)}
          onChange={setChosen}
        />
        <LinesField {...props} />
      </div>
      {rows.length > 0 && <Problems problems={trials.problems} />}
      <PatternChoice {...props} />
      <ModelChoice {...props} />
      {lines.map((each) => (
        <RateTable {...props} ranking={ranking} line={each} isDone={trials.isDone} />
      ))}
      <Patterns {...props} />
    </>
  );
}
