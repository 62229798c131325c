import type { JSX } from 'preact';
import { useAnswer } from '../../../shared/use-answer.js';
import { NoResult, replyOf, staleClass } from '../controls.js';
import { FileControls, Unscored, type GroupProps } from '../group/file-controls.js';
import { quickly } from '../lanes.js';
import { idOf } from '../source.js';
import { StakeFields, TargetingResult } from './result.js';

/** One reply has every cut-off, so a drag only redraws. */
export function TargetingPart(props: GroupProps): JSX.Element {
  const { group, view, update } = props;
  const value = replyOf(group.answer);
  const { inclusionBenefit, undercoverageCost, leakageCost, exclusionBenefit } = view;
  const stakes = { inclusionBenefit, undercoverageCost, leakageCost, exclusionBenefit };
  const answer = useAnswer(JSON.stringify([value && idOf(value), stakes]), async () => {
    if (!value?.reply) return undefined;
    const { reply } = value;
    const targeting = await quickly((tool) =>
      tool.targeting({ tallies: reply.tallies, ...stakes }),
    );
    return { scored: { ...value, reply }, targeting };
  });
  const result = replyOf(answer);
  return (
    <>
      <div class={staleClass(group.answer)}>
        {!value?.reply ? (
          <Unscored {...props} />
        ) : result ? (
          <TargetingResult {...props} {...result} />
        ) : (
          <NoResult title="These households cannot be targeted yet" answer={answer} />
        )}
      </div>
      <StakeFields {...props} />
      <div class="buttons">
        <button
          type="button"
          disabled={view.cutoff === undefined}
          onClick={() => update({ cutoff: undefined })}
        >
          Use the best cut-off
        </button>
      </div>
      <FileControls {...props} roles={['truth', 'weight']} />
    </>
  );
}
