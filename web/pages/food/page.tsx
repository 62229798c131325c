import type { JSX } from 'preact';
import { placeText } from '../../../wasm/food/wording.js';
import { toQuery } from '../../shared/address.js';
import { Fold } from '../../shared/controls/fold.js';
import { isInSeries } from '../../shared/food/link.js';
import { Keep } from '../../shared/keep.js';
import { countryLink } from '../../shared/nowcast/view.js';
import { linkTo } from '../../shared/site.js';
import { useSettled } from '../../shared/use-answer.js';
import type { FoodProps } from './answers.js';
import { CompareSection } from './compare.js';
import { ExceedanceFigure } from './exceedance.js';
import { CrisisFigure, PhasesFigure } from './fans.js';
import { Lead } from './lead.js';
import { ModelForm } from './model-form.js';
import { OwnStart, type OnFile } from './own-start.js';
import { PlaceForm, QuestionForm } from './question-form.js';
import { TrackRecord } from './record.js';
import { ShocksSection } from './shocks.js';
import { TriangleFigure } from './triangle.js';
import { PaperWorking } from './working.js';

export function FoodPage({ onFile, ...props }: FoodProps & { onFile: OnFile }): JSX.Element {
  const { answer, view } = props;
  const { country } = answer;
  // The charts further down need not keep up with a drag.
  const settled = useSettled(answer);
  return (
    <>
      <Lead answer={answer} />
      <PlaceForm {...props} />
      <CrisisFigure answer={answer}>
        <QuestionForm {...props} />
      </CrisisFigure>
      <Fold summary="Start from newer figures" startsOpen={view.start !== undefined}>
        {() => <OwnStart {...props} onFile={onFile} />}
      </Fold>
      <Fold
        summary="Model and expert opinion"
        startsOpen={[view.model, view.errors, view.projection, view.seed].some(Boolean)}
      >
        {() => <ModelForm {...props} />}
      </Fold>
      <ShocksSection {...props} />
      <Keep until={[settled, view.unit, view.against]}>
        <ExceedanceFigure {...props} answer={settled} />
        <PhasesFigure answer={settled} />
        <TriangleFigure answer={settled} />
        <CompareSection {...props} answer={settled} />
        <Fold summary="How wrong has it been?">{() => <TrackRecord answer={settled} />}</Fold>
        <Fold summary="The paper’s working">{() => <PaperWorking answer={settled} />}</Fold>
      </Keep>
      <section>
        <h2>Go further</h2>
        <ul>
          {isInSeries(country.code, 'ipc', view.release) && (
            <li>
              <a href={countryLink(country.code, toQuery([['release', view.release]]))}>
                Poverty in {country.code === 'PSE' ? 'the West Bank and Gaza' : placeText(country)}
              </a>
            </li>
          )}
          <li>
            <a href={linkTo('methods/#food')}>Where the food data come from, and their terms</a>
          </li>
        </ul>
      </section>
    </>
  );
}
