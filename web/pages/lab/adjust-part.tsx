import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modelLabel, modelPhrase } from '../../../wasm/lab/names.js';
import { trialJobs } from '../../../wasm/lab/trials.js';
import { inPercent, rateText } from '../../../wasm/lab/wording.js';
import { Figure } from '../../shared/charts/figure.js';
import { Menu } from '../../shared/controls/choice.js';
import { Lead } from '../../shared/lead.js';
import { PairChart, pairChartHeight } from './charts.js';
import { LinesField, ModelChoice, Problems, Waiting } from './controls.js';
import { CutTable, RocFigure } from './cutpoints.js';
import { RankTable, type RankRow } from './rank-table.js';
import { creditFor, headlineFor, type PartProps } from './source.js';
import { Specifications } from './specifications.js';
import { useTrials } from './use-trials.js';

export function AdjustPart(props: PartProps): JSX.Element {
  const { spec, view, lines } = props;
  const [chosen, setChosen] = useState('25%');
  const line = lines.includes(chosen) ? chosen : (lines[0] ?? '');
  const trials = useTrials(spec, trialJobs(view.models, ['none'], lines, { curves: true }));
  const rows = trials.rows.filter(({ lineName }) => lineName === line);
  const example = rows.find(({ adjustedRate }) => adjustedRate !== null);
  const answer =
    example &&
    headlineFor(
      spec,
      `adding its error back moves ${modelPhrase(example.model)} from a poverty rate of ${rateText(example.predictedRate)} to ${rateText(example.adjustedRate)}`,
    );
  const pairs = view.models.map((model) => {
    const row = rows.find((each) => each.model === model);
    return { label: modelLabel(model), main: row?.adjustedRate, other: row?.predictedRate };
  });
  const rateRow = (name: string, measure: 'predictedRate' | 'adjustedRate'): RankRow => ({
    label: `${name} line, ${measure === 'adjustedRate' ? 'adjusted' : 'plain'}`,
    cell: (model) => {
      const row = trials.rows.find((each) => each.model === model && each.lineName === name);
      return row && { text: inPercent(row[measure]) };
    },
  });
  const isSettled = trials.isDone && rows.length > 0;
  return (
    <>
      {example && answer ? (
        <Lead title={answer} note="Every household is predicted by a model that never saw it.">
          The true rate is {rateText(example.trueRate)}. Predictions bunch towards the middle, so
          too few fall in either tail. Counting each household’s chance of being poor puts the
          spread back.
        </Lead>
      ) : (
        <Waiting
          question="Can a model’s poverty rate be put right?"
          problems={
            isSettled
              ? ['Choose a linear model, or a model of status, to see an adjusted rate.']
              : trials.problems
          }
        />
      )}
      <Figure
        name="error-adjusted-rates"
        title="Plain and error-adjusted rates, against the truth"
        subtitle={`Predicted poverty rate at the ${line} line. The upright line is the true rate`}
        note="Only linear models of income are adjusted, since the others understate their own errors."
        source={creditFor(spec)}
        alt={`Plain and error-adjusted rates of each model. ${answer ?? ''}`}
        sentence={answer ?? 'There is no result yet.'}
        height={() => pairChartHeight(pairs.length)}
        draw={(size) => (
          <PairChart
            {...size}
            rows={pairs}
            names={['Error-adjusted', 'Plain']}
            mark={rows[0]?.trueRate}
          />
        )}
        rows={rows}
        columns={[
          { heading: 'Model', cell: (row) => modelLabel(row.model), isText: true },
          { heading: 'Plain', cell: (row) => rateText(row.predictedRate) },
          { heading: 'Adjusted', cell: (row) => rateText(row.adjustedRate) },
        ]}
      >
        <div class="controls">
          <Menu
            label="Line in the charts"
            value={line}
            options={lines.map((each) => [each, each] as const)}
            onChange={setChosen}
          />
          <LinesField {...props} />
        </div>
      </Figure>
      {rows.length > 0 && <Problems problems={trials.problems} />}
      <ModelChoice {...props} />
      <RankTable
        title="Plain and adjusted rates at each line"
        corner="Line"
        models={view.models}
        rows={lines.flatMap((name) => [
          rateRow(name, 'predictedRate'),
          rateRow(name, 'adjustedRate'),
        ])}
        records={trials.rows}
      >
        <p class="note">The paper’s table 8, in percent.</p>
      </RankTable>
      <RocFigure {...props} trials={trials} line={line} />
      <CutTable {...props} trials={trials} />
      <Specifications {...props} line={lines.includes('50%') ? '50%' : line} />
    </>
  );
}
