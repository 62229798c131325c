import type { JSX } from 'preact';
import { isBinary, learnerLabel, modelLabel, modelPhrase } from '../../../wasm/lab/names.js';
import { patternJob, trialJobs } from '../../../wasm/lab/trials.js';
import type * as Types from '../../../wasm/lab/types.js';
import { decimals, inPercent, objectives, rateText, whole } from '../../../wasm/lab/wording.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { Segments } from '../../shared/controls/choice.js';
import { Slider } from '../../shared/controls/slider.js';
import { Lead } from '../../shared/lead.js';
import { modelColour, PairChart, pairChartHeight } from './charts.js';
import { LineField, ModelChoice, Problems, Waiting } from './controls.js';
import { RankTable, type RankRow } from './rank-table.js';
import { ShapeFigure, type Shape } from './shapes.js';
import { creditFor, headlineFor, type PartProps } from './source.js';
import { useJobs, useRanking, useTrials, type Trials } from './use-trials.js';

function ObjectiveTable({
  view,
  update,
  rows,
}: PartProps & { rows: Types.TrialRow[] }): JSX.Element {
  const shown = rows.filter(({ sample }) => sample === view.sample);
  const ranking = useRanking(shown, { positiveWeight: view.a, negativeWeight: view.b });
  const row = (
    label: string,
    text: (trial: Types.RankedTrial) => string,
    name?: Types.ObjectiveName,
  ): RankRow => ({
    label,
    cell: (model) => {
      const trial = ranking.rows.find((each) => each.model === model);
      return trial && { text: text(trial), rank: name && trial.ranks[name] };
    },
  });
  const weight = { min: 0, max: 100, step: 0.05, span: [0, 2] as [number, number] };
  return (
    <RankTable
      title="The ranking depends on what you count as success"
      corner="Objective"
      models={view.models}
      records={ranking.rows}
      rows={[
        row('True poverty rate, %', (trial) => inPercent(trial.trueRate, 2)),
        row('Predicted rate, %', (trial) => inPercent(trial.predictedRate, 2)),
        ...(Object.keys(objectives) as Types.ObjectiveName[]).map((name) =>
          row(objectives[name][0], (trial) => objectives[name][1](trial[name]), name),
        ),
        row('Area under the ROC curve', (trial) => decimals(trial.auc, 3)),
      ]}
    >
      <p class="note">
        The paper’s table 5, with ranks in brackets. A true positive is a poor household that is
        found, and a true negative is one that is rightly left out. “Preferring true positives”
        scores a for each true positive and b for each true negative, per 100 households. The next
        row swaps them.
      </p>
      <div class="controls">
        <Segments
          label="Scored"
          value={view.sample}
          options={
            [
              ['held-out', 'Held out'],
              ['in-sample', 'In-sample'],
            ] as const
          }
          onChange={(sample) => update({ sample })}
        />
        <Slider label="Weight a" {...weight} value={view.a} onChange={(a) => update({ a })} />
        <Slider label="Weight b" {...weight} value={view.b} onChange={(b) => update({ b })} />
      </div>
      <Problems problems={[ranking.error]} />
    </RankTable>
  );
}

function Distributions({ spec, view, lines, trials }: PartProps & { trials: Trials }): JSX.Element {
  const truth = useJobs<Types.PatternReply>(spec, [patternJob('none', lines)])[0]?.value;
  const isInSample = view.sample === 'in-sample';
  const shapes = (binary: boolean): Shape[] =>
    trials.replies.flatMap(({ job: { options }, shape }) =>
      shape && options.inSample === isInSample && isBinary(options.model) === binary
        ? { label: learnerLabel(options.model), colour: modelColour(options.model), shape }
        : [],
    );
  const common = { source: creditFor(spec), note: `The paper’s figures 2 and 3, ${view.sample}.` };
  const actual = truth
    ? [{ label: 'True', colour: colours.baseline, isBold: true, shape: truth.shape }]
    : [];
  return (
    <div class="side-by-side">
      <ShapeFigure
        {...common}
        name="predicted-incomes"
        title="Predicted incomes against true ones"
        shapes={[...actual, ...shapes(false)]}
      />
      <ShapeFigure
        {...common}
        name="predicted-chances"
        title="How sure each model is"
        isChance
        shapes={shapes(true)}
      />
    </div>
  );
}

export function ModelsPart(props: PartProps): JSX.Element {
  const { spec, view, lines } = props;
  const trials = useTrials(
    spec,
    [false, true].flatMap((inSample) =>
      trialJobs(view.models, ['none'], lines, { inSample, curves: true }),
    ),
  );
  const find = (model: string, sample: string): Types.TrialRow | undefined =>
    trials.rows.find((row) => row.model === model && row.sample === sample);
  const [best, flattered] = ['held-out', 'in-sample'].map((sample) =>
    trials.rows
      .filter((row) => row.sample === sample)
      .sort((one, other) => other.accuracy - one.accuracy)
      .at(0),
  );
  const pairs = view.models.map((model) => ({
    label: modelLabel(model),
    main: find(model, 'held-out')?.accuracy,
    other: find(model, 'in-sample')?.accuracy,
  }));
  const answer =
    best &&
    headlineFor(
      spec,
      `${modelPhrase(best.model)} does best on households it has never seen: it is right ${rateText(best.accuracy)} of the time`,
    );
  const lesson =
    flattered &&
    `Scored on the households it learnt from, as in the paper, ${modelPhrase(flattered.model)} ${flattered.model === best?.model ? 'also wins' : 'seems to win'}, with ${rateText(flattered.accuracy)}. Held out, it gets ${rateText(find(flattered.model, 'held-out')?.accuracy ?? null)}.`;
  return (
    <>
      {trials.isDone && best && answer ? (
        <Lead
          title={answer}
          note={`Five-fold cross-validation on ${whole(best.truePositives + best.trueNegatives + best.falsePositives + best.falseNegatives)} households, of which ${rateText(best.trueRate)} are poor. Gaps of under a point can be chance: try another seed. The study follows Paolo Verme, “Predicting Poverty”.`}
        >
          {lesson}
        </Lead>
      ) : (
        <Waiting
          question="Which model predicts poverty best?"
          problems={trials.rows.length > 0 ? [] : trials.problems}
        />
      )}
      <Figure
        name="held-out-accuracy"
        title="How much better does a model look on the households it learnt from?"
        subtitle="Share of households classed rightly as poor or not poor"
        source={creditFor(spec)}
        alt={`Accuracy of each model, held out and in-sample. ${answer ?? ''}`}
        sentence={`${answer ?? 'There is no result yet.'} ${lesson ?? ''}`}
        height={() => pairChartHeight(pairs.length)}
        draw={(size) => <PairChart {...size} rows={pairs} names={['Held out', 'In-sample']} />}
        rows={pairs.map(({ label, main = null, other = null }) => ({
          model: label,
          heldOut: main,
          inSample: other,
        }))}
        columns={[
          { heading: 'Model', cell: (row) => row.model, isText: true },
          { heading: 'Held out', cell: (row) => rateText(row.heldOut) },
          { heading: 'In-sample', cell: (row) => rateText(row.inSample) },
        ]}
      >
        <div class="controls">
          <LineField {...props} />
        </div>
      </Figure>
      {trials.rows.length > 0 && <Problems problems={trials.problems} />}
      <ModelChoice {...props} />
      <ObjectiveTable {...props} rows={trials.rows} />
      <Distributions {...props} trials={trials} />
    </>
  );
}
