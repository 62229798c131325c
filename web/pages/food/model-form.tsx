import type { JSX } from 'preact';
import type { FoodModel } from '../../../wasm/food/types.js';
import { modelNames } from '../../../wasm/food/wording.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { Slider } from '../../shared/controls/slider.js';
import type { FoodProps } from './answers.js';
import { BeliefsFigure } from './beliefs.js';
import { Loaded } from './loaded.js';
import { methodOf } from './view.js';

function DefaultOptions({ answer, view, update }: FoodProps): JSX.Element {
  return (
    <>
      <div class="controls">
        <Segments
          label="The analysts’ projection"
          value={view.projection ?? false}
          options={[
            [false, 'Leave it out'],
            [true, 'Lean on it'],
          ]}
          onChange={(projection) => update({ projection })}
        />
      </div>
      <p class="note">
        {answer.country.hasProjection
          ? ''
          : 'No projection covers much the same people as this start. '}
        Povcast’s model gives each country its own level and seasons, shrunk towards those of all
        countries. To give an expert’s opinion as a prior, choose one of the paper’s models.
      </p>
    </>
  );
}

function PriorOptions({ answer, view, update }: FoodProps): JSX.Element {
  const { prior = 0, persistence = 1 } = view;
  const share = { min: 0, max: 1, step: 0.05 };
  const { model, ...method } = methodOf(answer.view);
  return (
    <>
      <p class="note">
        The paper turns the three shares into a low and a high risk state. An expert’s prior says
        that each keeps its last value, or some part of it, and takes nothing from the other.
      </p>
      <div class="controls">
        <Segments
          label="Expert opinion"
          value={prior}
          options={[
            [0, 'None'],
            [0.25, 'Weak'],
            [1, 'Strong'],
          ]}
          onChange={(next) => update({ prior: next })}
        />
        <Slider
          {...share}
          label="Strength"
          value={prior}
          onChange={(next) => update({ prior: next })}
        />
        {prior > 0 && (
          <Slider
            {...share}
            label="Part kept"
            value={persistence}
            onChange={(next) => update({ persistence: next })}
          />
        )}
      </div>
      {(model === 'paper' || model === 'country') && (
        <Loaded
          request={{ ...answer.query, model, prior: method.prior, persistence: method.persistence }}
          ask={answer.core.foodCoefficients}
        >
          {(reply) => <BeliefsFigure answer={answer} reply={reply} />}
        </Loaded>
      )}
    </>
  );
}

export function ModelForm(props: FoodProps): JSX.Element {
  const { view, update } = props;
  const { model = 'default' } = view;
  const choose = (next: FoodModel): void =>
    update(
      next === 'default'
        ? { model: undefined, prior: undefined, persistence: undefined }
        : { model: next, projection: false, coverage: undefined },
    );
  return (
    <>
      <div class="controls">
        <Menu
          label="Model"
          value={model}
          options={Object.entries(modelNames) as [FoodModel, string][]}
          onChange={choose}
        />
        <Segments
          label="Errors"
          value={view.errors ?? 'normal'}
          options={
            [
              ['normal', 'Normal'],
              ['fat', 'Fat-tailed'],
            ] as const
          }
          onChange={(errors) => update({ errors })}
        />
        <NumberField
          label="Seed"
          value={view.seed ?? 1}
          min={0}
          max={2 ** 31 - 1}
          isWhole
          onChange={(seed) => update({ seed })}
        />
      </div>
      {model === 'default' ? <DefaultOptions {...props} /> : <PriorOptions {...props} />}
    </>
  );
}
