import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BriefImpact } from '../../../wasm/nowcast/types.js';
import { savePicture } from '../../shared/charts/download-panel.js';
import { Figure } from '../../shared/charts/figure.js';
import { Action, CopyButton } from '../../shared/controls/action.js';
import { Keep } from '../../shared/keep.js';
import { Lead } from '../../shared/lead.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import { PlaceSearch } from '../../shared/nowcast/place-search.js';
import { linkTo } from '../../shared/site.js';
import { useAnswer, useSettled } from '../../shared/use-answer.js';
import { permanentLink } from '../../shared/use-view.js';
import { answerDetails, type Details, type ScenarioAnswer } from './answers.js';
import { DetailFigures } from './details.js';
import { Editor } from './editor.js';
import { exampleOwn, OwnForm } from './own-form.js';
import { pathFigure, SideBySide } from './paths.js';
import { Solver } from './solver.js';
import { shownPlan, type ScenarioView } from './view.js';
import {
  assumptionsText,
  comparison,
  costSentence,
  creditFor,
  finding,
  smallPrint,
  story,
} from './wording.js';

type Props = PageProps<ScenarioView, ScenarioAnswer>;

function Finding({ answer, impact }: { answer: ScenarioAnswer; impact: BriefImpact }): JSX.Element {
  const { view, places, core } = answer;
  return (
    <Lead
      title={`In this scenario, ${finding(impact)}.`}
      note={`${smallPrint(impact)} Release ${core.info.release}.`}
    >
      From {view.from}, {assumptionsText(shownPlan(view), view, places)}.{' '}
      {comparison(impact, answer)} {costSentence(impact)}
    </Lead>
  );
}

function Subject({ answer: { core }, view, update }: Props): JSX.Element {
  return (
    <>
      <div class="controls tabs">
        <PlaceSearch
          label="Choose a place"
          core={core}
          onChoose={({ code }) => update({ place: code, own: undefined })}
        />
        {!view.own && (
          <button type="button" onClick={() => update({ own: exampleOwn })}>
            Use my own figures
          </button>
        )}
      </div>
      {view.own && <OwnForm own={view.own} onChange={(own) => update({ own })} />}
    </>
  );
}

function Results({
  answer,
  impact,
  details,
  isCurrent,
}: {
  answer: ScenarioAnswer;
  impact: BriefImpact;
  details?: Details;
  isCurrent: boolean;
}): JSX.Element {
  const figure = useMemo(() => pathFigure(answer, impact, details), [answer, details]);
  const saveFacts = async (): Promise<void> =>
    (await import('./fact-check.js')).saveFactCheck(answer, impact);
  return (
    <div>
      <Figure {...figure}>
        <fieldset class="buttons" disabled={!isCurrent}>
          <CopyButton
            isMain
            text={() =>
              `${story(impact, answer)} Source: ${creditFor(answer).source} ${permanentLink()}`
            }
          >
            Copy for my story
          </CopyButton>
          <Action
            run={() => savePicture({ caption: figure, draw: figure.draw, shape: 'slide' }, 'png')}
          >
            Chart image
          </Action>
          <Action run={saveFacts}>Fact-check workbook</Action>
        </fieldset>
      </Figure>
      <Keep until={[answer]}>
        <SideBySide answer={answer} impact={impact} />
      </Keep>
    </div>
  );
}

export function ScenarioPage(props: Props): JSX.Element {
  const { answer, view, update } = props;
  const { core, places } = answer;
  const outcome = answer.outcomes[answer.view.shown] ?? '';
  const settled = useSettled(answer);
  const { value: details } = useAnswer(JSON.stringify(settled.view), () => answerDetails(settled));
  const figures = useMemo(
    () => details && <DetailFigures details={details} core={core} places={places} />,
    [details],
  );
  const isRefused = typeof outcome === 'string';
  return (
    <>
      {isRefused ? (
        <div role="alert">
          <Lead title="This scenario cannot be run">{outcome}</Lead>
        </div>
      ) : (
        <Finding answer={answer} impact={outcome.impact} />
      )}
      <Subject {...props} />
      <div class="workbench">
        {isRefused ? (
          <div />
        ) : (
          <Results
            answer={answer}
            impact={outcome.impact}
            details={details}
            isCurrent={answer.view === view}
          />
        )}
        <Editor {...props} />
      </div>
      <div class={details?.view === answer.view ? undefined : 'is-stale'}>
        {!isRefused && figures}
      </div>
      <Solver answer={settled} view={view} update={update} />
      <p class="note">
        The baseline follows the World Bank’s rule on IMF growth. The Bank’s own projection falls
        faster after 2027, on assumptions that it has not published, so the two differ.{' '}
        <a href={linkTo('methods/')}>How scenarios work</a>.
      </p>
    </>
  );
}
