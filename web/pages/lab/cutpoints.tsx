import type { JSX } from 'preact';
import { isBinary, learnerLabel } from '../../../wasm/lab/names.js';
import { trialRows } from '../../../wasm/lab/trials.js';
import { decimals, inPercent } from '../../../wasm/lab/wording.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import type { Series } from '../../shared/charts/line-chart.js';
import { axisPercent, KeyedChart, modelColour } from './charts.js';
import { RankTable, type RankRow } from './rank-table.js';
import { creditFor, type PartProps } from './source.js';
import { useRanking, type Trials } from './use-trials.js';

const cuts = [0.45, 0.5, 0.55];
const youden = 'Youden’s cut';

export function RocFigure({
  spec,
  trials,
  line,
}: PartProps & { trials: Trials; line: string }): JSX.Element | null {
  const curves = trials.replies.flatMap(({ job, roc, rows: [score] }) =>
    roc && score && job.lines[0] === line ? { model: job.options.model, roc, score } : [],
  );
  const [first] = curves;
  if (!first) return null;
  const series = curves.flatMap(({ model, roc, score }): Series[] => [
    {
      label: learnerLabel(model),
      colour: modelColour(model),
      points: roc.map((point) => ({ x: point.falsePositiveRate, y: point.sensitivity })),
    },
    {
      label: `${learnerLabel(model)} at its best cut, ${decimals(score.youdenCut, 2)}`,
      isUnlabelled: true,
      colour: modelColour(model),
      dots: 'solid',
      points: [{ x: score.youdenFalsePositiveRate ?? 0, y: score.youdenSensitivity ?? 0 }],
    },
  ]);
  const chance = {
    label: 'Guessing',
    colour: colours.baseline,
    isDashed: true,
    points: [0, 1].map((x) => ({ x, y: x })),
  };
  const title = `${learnerLabel(first.model)} balances its two errors best when “poor” means a chance above ${inPercent(first.score.youdenCut, 0)}%`;
  return (
    <Figure
      name="roc"
      title={title}
      subtitle={`Share of the poor who are found (up), against the share of the non-poor who are called poor (across), at the ${line} line`}
      note="Dots mark Youden’s cut-point, which has the greatest sensitivity plus specificity. It is chosen on these same held-out predictions."
      source={creditFor(spec)}
      alt={`ROC curves. ${title}.`}
      sentence={`${title}.`}
      height={(width) => Math.min(460, width + 40)}
      draw={(size) => (
        <KeyedChart
          {...size}
          series={[...series, chance]}
          xText={axisPercent}
          yText={axisPercent}
        />
      )}
      rows={curves.flatMap(({ model, roc }) => roc.map((point) => ({ model, ...point })))}
      columns={[
        { heading: 'Model', cell: (row) => learnerLabel(row.model), isText: true },
        { heading: 'Cut', cell: (row) => decimals(row.cut, 2) },
        { heading: 'Poor found, %', cell: (row) => inPercent(row.sensitivity) },
        { heading: 'Non-poor called poor, %', cell: (row) => inPercent(row.falsePositiveRate) },
        { heading: 'Predicted rate, %', cell: (row) => inPercent(row.predictedRate) },
      ]}
    />
  );
}

export function CutTable({
  view,
  lines,
  trials,
}: PartProps & { trials: Trials }): JSX.Element | null {
  // Ranks are taken within a pattern, so each cut stands in for one.
  const atCuts = trials.replies.flatMap((reply) =>
    trialRows(reply.job, reply.roc && reply).flatMap((row) => [
      ...(reply.roc ?? [])
        .filter(({ cut }) => cuts.includes(cut))
        .map(({ cut, predictedRate }) => ({ ...row, missing: `cut ${cut}`, predictedRate })),
      { ...row, missing: youden, predictedRate: row.youdenRate ?? NaN },
    ]),
  );
  const { rows } = useRanking(atCuts);
  const models = view.models.filter(isBinary);
  if (models.length === 0) return null;
  const rowFor = (line: string, cut: string): RankRow => ({
    label: `${line} line, ${cut}`,
    cell: (model) => {
      const row = rows.find(
        (each) => each.model === model && each.lineName === line && each.missing === cut,
      );
      const at = cut === youden ? ` at ${decimals(row?.youdenCut ?? null, 2)}` : '';
      return row && { text: inPercent(row.predictedRate) + at, rank: row.ranks.difference };
    },
  });
  return (
    <RankTable
      title="The cut-point moves the predicted rate"
      corner="Line and cut"
      models={models}
      rows={lines.flatMap((line) =>
        [...cuts.map((cut) => `cut ${cut}`), youden].map((cut) => rowFor(line, cut)),
      )}
      records={rows.map(({ model, lineName, missing, trueRate, predictedRate }) => ({
        model,
        lineName,
        cut: missing,
        trueRate,
        predictedRate,
      }))}
    >
      <p class="note">
        The paper’s table 9: the predicted rate in percent, held out, when a household is called
        poor above each chance. Youden’s cut suits targeting, and overstates a low poverty rate.
      </p>
    </RankTable>
  );
}
