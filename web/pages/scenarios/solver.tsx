import type { JSX } from 'preact';
import { plainPercent } from '../../../wasm/format.js';
import { solutionText } from '../../../wasm/nowcast/solution-text.js';
import type { Assumptions, Lever } from '../../../wasm/nowcast/types.js';
import { CopyButton } from '../../shared/controls/action.js';
import { Menu } from '../../shared/controls/choice.js';
import { PercentField } from '../../shared/controls/percent.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import { dollarsNote, inSentence } from '../../shared/nowcast/wording.js';
import { useAnswer } from '../../shared/use-answer.js';
import { permanentLink } from '../../shared/use-view.js';
import type { ScenarioAnswer } from './answers.js';
import { noGrowthRule } from './layers.js';
import { optionsFor, shownPlan, type ScenarioView } from './view.js';
import { assumptionsText, creditFor } from './wording.js';

const levers = [
  ['growth', 'The growth'],
  ['gini', 'The fall in inequality'],
  ['transfer', 'The cash transfer'],
  ['year', 'The year'],
] as const;

function leverAt(lever: Lever, value: number | undefined): Assumptions {
  return {
    growth: { ...noGrowthRule, growth: value },
    gini: { giniChange: value },
    transfer: { transfer: value },
    year: {},
  }[lever];
}

async function solve({
  core,
  view,
  places,
  baseline,
}: ScenarioAnswer): Promise<{ text: string; terms: string; changes?: Partial<ScenarioView> }> {
  const plan = { ...shownPlan(view), ...leverAt(view.lever, undefined) };
  const solution = await core.solve({
    ...optionsFor(view, plan),
    target: view.target,
    for: view.lever,
  });
  const name = baseline[0] && inSentence(baseline[0]);
  const { value } = solution;
  const solved = { ...plan, ...leverAt(view.lever, value ?? undefined) };
  const text = solutionText(solution, plan.growthOf === 'total', name);
  const opening = value === null ? 'Apart from what is sought, this' : 'This';
  const missed =
    value === null && view.lever === 'transfer' && plan.undercoverage
      ? `, and that the transfer misses ${plainPercent(plan.undercoverage)} of the poor`
      : '';
  const terms = `${opening} assumes that from ${view.from}, ${assumptionsText(solved, view, places)}${missed}. It is a central estimate, with no range.`;
  if (value === null) return { text, terms };
  return {
    text,
    terms,
    changes:
      view.lever === 'year' ? { year: value } : { plans: view.plans.with(view.shown, solved) },
  };
}

/** `answer` is the one for the controls once they have come to rest. */
export function Solver({
  answer,
  view,
  update,
}: PageProps<ScenarioView, ScenarioAnswer>): JSX.Element {
  const { value, error, isCurrent } = useAnswer(JSON.stringify(answer.view), () => solve(answer));
  const result = error === undefined ? value : undefined;
  const changes = result?.changes;
  return (
    <section aria-label="Solver">
      <h2>What would it take?</h2>
      <div class="controls">
        <PercentField
          label="Target rate"
          suffix={view.lever === 'year' ? '%' : `% by ${view.year}`}
          min={0}
          max={99.9}
          value={view.target}
          onChange={(target) => update({ target })}
        />
        <Menu
          label="Find"
          value={view.lever}
          options={levers}
          onChange={(lever) => update({ lever })}
        />
      </div>
      <p class="result" role="status">
        {error ?? result?.text}
      </p>
      <p class="note">{result?.terms}</p>
      <div class="buttons">
        {changes && (
          <button
            type="button"
            disabled={!isCurrent || answer.view !== view}
            onClick={() => update(changes)}
          >
            Try it in the scenario
          </button>
        )}
        {result && (
          <CopyButton
            text={() =>
              `${result.text} ${result.terms} ${dollarsNote} Source: ${creditFor(answer).source} ${permanentLink()}`
            }
          >
            Copy this answer
          </CopyButton>
        )}
      </div>
    </section>
  );
}
