import type { JSX } from 'preact';
import { trialJobs, trialRows } from '../../../wasm/lab/trials.js';
import { inPercent } from '../../../wasm/lab/wording.js';
import { Problems } from './controls.js';
import { task, useTask } from './pool.js';
import { RankTable } from './rank-table.js';
import type { PartProps } from './source.js';
import { useRanking, useTrials } from './use-trials.js';
import type { Columns } from './worker.js';

/** For the synthetic survey these are the paper's four. */
function specificationsOf({ predictors, numbers }: Columns): [string, string[]][] {
  const others = predictors.filter((name) => !numbers.includes(name));
  const three = (others.length > 0 ? others : predictors).slice(0, 3);
  const all: [string, string[]][] = [
    ['All predictors', predictors],
    ['The same, reversed', predictors.toReversed()],
    ['No counts or amounts', others],
    [`Only ${three.join(', ')}`, three],
  ];
  return all.filter(([, names]) => names.length > 0);
}

export function Specifications({ spec, view, line }: PartProps & { line: string }): JSX.Element {
  const { value } = useTask(task('columns', spec));
  const specifications = value ? specificationsOf(value) : [];
  const trials = useTrials(
    spec,
    specifications.flatMap(([label, predictors]) =>
      trialJobs(view.models, ['none'], [line]).map((job) => ({ ...job, predictors, label })),
    ),
  );
  // Ranks are taken within a pattern, so each specification stands in for one.
  const { rows } = useRanking(
    trials.replies.flatMap((reply) =>
      trialRows(reply.job, reply).map((row) => ({ ...row, missing: reply.job.label ?? '' })),
    ),
  );
  const tableRows = specifications.flatMap(([label]) =>
    (['predictedRate', 'accuracy'] as const).map((measure) => ({
      label: `${label}: ${measure === 'accuracy' ? 'accuracy' : 'rate'}`,
      cell: (model: string) => {
        const row = rows.find((each) => each.model === model && each.missing === label);
        return (
          row && {
            text: inPercent(row[measure]),
            rank: row.ranks[measure === 'accuracy' ? measure : 'difference'],
          }
        );
      },
    })),
  );
  return (
    <RankTable
      title="What changing the predictors does"
      corner="Specification"
      models={view.models}
      rows={tableRows}
      records={rows.map(({ missing, ...row }) => ({ specification: missing, ...row }))}
    >
      <p class="note">
        The paper’s table 7: the predicted rate and the accuracy at the {line} line, in percent,
        held out. Here no model depends on the order of its predictors. To try your own set, tick
        them under Data.
      </p>
      {rows.length > 0 && <Problems problems={trials.problems} />}
    </RankTable>
  );
}
