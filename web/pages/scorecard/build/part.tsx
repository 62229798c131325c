import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { points } from '../../../../wasm/format.js';
import { aucText, share, surveyNote } from '../../../../wasm/scorecard/labels.js';
import type { BuildReply, Card } from '../../../../wasm/scorecard/types.js';
import { FilePicker } from '../../../shared/controls/file-picker.js';
import { Fold } from '../../../shared/controls/fold.js';
import { Lead } from '../../../shared/lead.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { NoResult, replyOf, staleClass } from '../controls.js';
import { lanes, type Lane } from '../lanes.js';
import { fileName } from '../source.js';
import { syntheticNote } from '../wording.js';
import { openFile } from '../working.js';
import { Finish, noWords } from './finish.js';
import { Methods } from './methods.js';
import { demoPlan, planFor, surveyOptions, type Plan } from './plan.js';
import { Settings } from './settings.js';
import { Choices, Columns, Steps } from './steps.js';
import { Validation } from './validation.js';

async function build(
  plan: Plan,
  lane: Lane,
  label: string,
  bootstraps: number,
): Promise<BuildReply | undefined> {
  const survey = surveyOptions(plan);
  if (typeof survey === 'string') return undefined;
  const { opened, questions, split, pin } = plan;
  return lane.run(label, (desk) =>
    desk.build(opened.source, { ...survey, questions, split, pin, bootstraps }),
  );
}

function BuildLead({
  reply,
  isSynthetic,
}: {
  reply: BuildReply;
  isSynthetic: boolean;
}): JSX.Element {
  const [tested] = reply.validation;
  const count = reply.card.questions.length;
  const subject = `A ${count}-question card${isSynthetic ? ' from a synthetic survey' : ''}`;
  const leftOut =
    reply.leftOut.length > 0 ? `Columns left out, and listed below: ${reply.leftOut.length}.` : '';
  return (
    <Lead
      title={
        tested
          ? `${subject} ranks households rightly ${share(tested.auc, 0)} of the time.`
          : `${subject} is built, and is being tested.`
      }
      note={`${isSynthetic ? syntheticNote : ''} ${surveyNote(reply)} ${leftOut}`}
    >
      {tested
        ? `That is how often a poor household scores below one that is not, among households it never saw (AUC ${aucText(tested.auc)}). For a group of 1,024, its poverty rate is within ${points(tested.margin1024)} points nine times in ten.`
        : 'Its accuracy will come from households that had no part in choosing its questions or its points.'}
    </Lead>
  );
}

/** The questions come first, and the slower test of the whole procedure follows in another worker. */
export function BuildPart({ onUse }: { onUse: (card: Card) => void }): JSX.Element {
  const [plan, setPlan] = useState(demoPlan);
  const [words, setWords] = useState(noWords);
  const change = (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes });
  const { source } = plan.opened;
  const key = JSON.stringify({ ...plan, opened: source.id });
  const survey = surveyOptions(plan);
  const selection = useAnswer(key, () => build(plan, lanes.selection, 'Choosing questions', 0));
  const draft = replyOf(selection);
  const isReady = selection.isCurrent && draft !== undefined;
  useEffect(() => () => lanes.validation.stop(), [key]);
  const validation = useAnswer(isReady ? key : '', async () =>
    isReady ? build(plan, lanes.validation, 'Testing the card', 1000) : undefined,
  );
  const tested = isReady && validation.isCurrent ? replyOf(validation) : undefined;
  const hasFailed = isReady && validation.isCurrent && validation.error !== undefined;
  const reply = typeof survey === 'string' ? undefined : (tested ?? draft);
  const isSynthetic = !fileName(source);
  const choose = async (file: File): Promise<void> => {
    setPlan(planFor(await openFile(file, undefined, lanes.selection)));
    setWords(noWords);
  };

  return (
    <>
      <div class={`steady ${staleClass(selection) ?? ''}`}>
        {typeof survey === 'string' ? (
          <Lead title={survey} />
        ) : hasFailed ? (
          <NoResult title="The card has not been tested" answer={validation} />
        ) : reply ? (
          <BuildLead reply={reply} isSynthetic={isSynthetic} />
        ) : (
          <NoResult title="No card can be built yet" answer={selection} />
        )}
      </div>
      <FilePicker label="Choose your survey" chosen={fileName(source)} onFile={choose}>
        CSV or .xlsx with a row for each household: its income or spending, and its answers.
      </FilePicker>
      <Settings plan={plan} change={change} />
      <div class={staleClass(selection)}>
        {reply && <Steps plan={plan} change={change} reply={reply} />}
      </div>
      <Choices plan={plan} change={change} />
      {reply && (
        <div class={staleClass(selection)}>
          <Columns plan={plan} change={change} reply={reply} />
          <Finish
            built={reply.card}
            isTested={tested !== undefined}
            isSynthetic={isSynthetic}
            onUse={onUse}
            words={words}
            onWords={setWords}
          />
          {tested && <Validation reply={tested} />}
          {typeof survey !== 'string' && (
            <Fold summary="Compare six methods of choosing indicators">
              {() => <Methods source={source} options={survey} />}
            </Fold>
          )}
        </div>
      )}
    </>
  );
}
