import type { JSX } from 'preact';
import { presets } from '../../../wasm/nowcast/presets.js';
import type { Assumptions } from '../../../wasm/nowcast/types.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { Fold } from '../../shared/controls/fold.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { LineAndYear } from '../../shared/nowcast/controls.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import { PlaceChips } from '../../shared/nowcast/place-chips.js';
import { PlaceSearch } from '../../shared/nowcast/place-search.js';
import type { ScenarioAnswer } from './answers.js';
import { AssumptionsForm } from './assumptions-form.js';
import { assumptionsOf, overlaid } from './layers.js';
import type { PlaceOverride, Plan } from './scenario-text.js';
import { planKeys, planName, shownPlan, type ScenarioView } from './view.js';

import { bothRates, peopleChange } from './wording.js';

type Props = PageProps<ScenarioView, ScenarioAnswer>;

const presetOptions = Object.values(presets).map(
  ({ label, assumptions }): [Assumptions | undefined, string] => [assumptions, label],
);

function Tabs({ view: { plans, shown }, view, update }: Props): JSX.Element {
  const options = plans.map((_, index) => [index, planKeys[index]?.toUpperCase() ?? ''] as const);
  return (
    <div class="controls tabs">
      {plans.length > 1 && (
        <Segments
          label="Scenario"
          value={shown}
          options={options}
          onChange={(index) => update({ shown: index })}
        />
      )}
      {plans.length < planKeys.length && (
        <button
          type="button"
          aria-label="Add a scenario"
          onClick={() => update({ plans: [...plans, shownPlan(view)], shown: plans.length })}
        >
          {plans.length > 1 ? 'Add' : 'Add a scenario'}
        </button>
      )}
      {plans.length > 1 && (
        <button
          type="button"
          aria-label={`Remove ${planName(shown)}`}
          onClick={() => update({ plans: plans.toSpliced(shown, 1), shown: 0 })}
        >
          Remove
        </button>
      )}
    </div>
  );
}

function Where({
  answer: { core, places },
  view,
  setPlan,
}: Props & { setPlan: (plan: Plan) => void }): JSX.Element {
  const plan = shownPlan(view);
  const named = (codes: string[]): { code: string; name: string }[] =>
    codes.map((code) => ({
      code,
      name: places.find((place) => place.code === code)?.name ?? code,
    }));
  const setOverrides = (overrides: PlaceOverride[]): void => setPlan({ ...plan, overrides });
  return (
    <>
      <PlaceChips
        label="Apply only to (everywhere, if empty)"
        core={core}
        places={named(plan.scope ?? [])}
        onChange={(codes) => setPlan({ ...plan, scope: codes.length > 0 ? codes : undefined })}
      />
      {plan.overrides.map((override, index) => {
        const label = `Exception: ${named(override.places)
          .map(({ name }) => name)
          .join(', ')}`;
        // An exception may lie outside the scope, so it keeps its own copy of what the form shows.
        const value = overlaid(plan, override);
        const set = (changes: Assumptions): void =>
          setOverrides(
            plan.overrides.with(index, { places: override.places, ...value, ...changes }),
          );
        return (
          <div class="exception" role="group" aria-label={label} key={override.places.join()}>
            <h3>{label}</h3>
            <AssumptionsForm value={value} view={view} forecast={() => undefined} set={set} />
            <button type="button" onClick={() => setOverrides(plan.overrides.toSpliced(index, 1))}>
              Remove this exception
            </button>
          </div>
        );
      })}
      <PlaceSearch
        label="Add an exception for"
        core={core}
        onChoose={({ code }) =>
          plan.overrides.some((each) => each.places.join() === code) ||
          setOverrides([...plan.overrides, { places: [code], ...assumptionsOf(plan) }])
        }
      />
    </>
  );
}

export function Editor(props: Props): JSX.Element {
  const { answer, view, update } = props;
  const { core } = answer;
  const plan = shownPlan(view);
  const setPlan = (next: Plan): void => update({ plans: view.plans.with(view.shown, next) });
  const outcome = answer.outcomes[view.shown];
  const forecast = (year: number, isTotal: boolean): number | undefined =>
    typeof outcome === 'object'
      ? outcome.impact.growth.find((row) => row.year === year)?.[
          isTotal ? 'baselineTotal' : 'baseline'
        ]
      : undefined;
  const text = JSON.stringify(assumptionsOf(plan));
  const preset = presetOptions.find(([assumptions]) => JSON.stringify(assumptions) === text)?.[0];
  return (
    <div class="editor" role="group" aria-label="Assumptions">
      {typeof outcome === 'object' && (
        <p class="running-result" aria-hidden>
          {bothRates(outcome.impact).join(', against ')}: {peopleChange(outcome.impact.poorChange)}{' '}
          poor
        </p>
      )}
      <Tabs {...props} />
      <Menu
        label="Preset"
        value={preset}
        options={[[undefined, 'Your own assumptions'], ...presetOptions]}
        onChange={(chosen) =>
          chosen && setPlan({ ...chosen, scope: plan.scope, overrides: plan.overrides })
        }
      />
      <AssumptionsForm
        key={view.shown}
        value={plan}
        view={view}
        forecast={forecast}
        set={(changes) => setPlan({ ...plan, ...changes })}
      />
      {!view.own && (
        <Fold
          summary="Where it applies, and exceptions"
          startsOpen={plan.scope !== undefined || plan.overrides.length > 0}
        >
          {() => <Where {...props} setPlan={setPlan} />}
        </Fold>
      )}
      <LineAndYear
        line={view.line}
        year={view.year}
        firstYear={view.from}
        info={core.info}
        update={update}
      >
        <NumberField
          label="First year"
          min={core.info.firstYear + 1}
          max={view.year}
          isWhole
          value={view.from}
          onChange={(from) => update({ from })}
        />
      </LineAndYear>
    </div>
  );
}
