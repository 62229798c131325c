import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FoodDrivers, FoodPersistence, FoodState } from '../../../wasm/food/types.js';
import { figure, placeText } from '../../../wasm/food/wording.js';
import { percent, significant } from '../../../wasm/format.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../shared/charts/row-chart.js';
import { Segments } from '../../shared/controls/choice.js';
import { DataTable } from '../../shared/data-table.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import type { FoodAnswer } from './answers.js';
import { caption, phases } from './captions.js';
import { Loaded } from './loaded.js';
import { ResidualsFigure } from './residuals.js';

/** The paper's tables 3 and 4. */
function DriversFigure({ answer, reply }: { answer: FoodAnswer; reply: FoodDrivers }): JSX.Element {
  const [state, setState] = useState<FoodState>('high');
  const own = reply.importance
    .filter((row) => row.state === state)
    .sort((one, other) => other.importance - one.importance);
  const groups = own.filter(({ driver }) => driver === null);
  const bars = own.flatMap(({ driver, group, importance }) =>
    driver === null
      ? []
      : {
          label: capitalised(driver),
          value: importance,
          text: percent(importance, 0),
          colour: group === 'model' ? colours.baseline : colours.accent,
        },
  );
  const features = reply.rows.filter((row) => row.state === state);
  return (
    <Figure
      {...caption(answer, {
        name: `drivers-${state}`,
        title: `${bars[0]?.label ?? ''} matters most for the ${state} risk state`,
        subtitle: 'Each driver’s share of the Shapley values in the paper’s panel model',
        note: `By group: ${groups.map(({ group, importance }) => `${group} ${percent(importance, 0)}`).join(', ')}. The table lists each variable that the lasso selected, with its refitted coefficient. A state falls as things get worse.`,
      })}
      draw={(size) => <RowChart {...size} rows={bars} />}
      height={() => rowChartHeight(bars.length)}
      rows={features}
      columns={[
        { heading: 'Driver', cell: ({ driver }) => capitalised(driver), isText: true },
        { heading: 'Form', cell: ({ form, window }) => `${form}, ${window}`, isText: true },
        { heading: 'Lag', cell: ({ lag }) => lag },
        { heading: 'Coefficient', cell: ({ coefficient }) => significant(coefficient) },
        { heading: 'Importance', cell: ({ importance }) => percent(importance, 1) },
      ]}
    >
      <div class="controls">
        <Segments
          label="Risk state"
          value={state}
          options={
            [
              ['low', 'Low'],
              ['high', 'High'],
            ] as const
          }
          onChange={setState}
        />
      </div>
    </Figure>
  );
}

function variableText({ variable }: FoodPersistence): string {
  const isState = variable === 'low' || variable === 'high';
  return isState ? `${capitalised(variable)} state` : phases[variable].name;
}

export function PaperWorking({ answer }: { answer: FoodAnswer }): JSX.Element {
  const { core, query, view, country } = answer;
  return (
    <>
      <p class="note">
        This follows Wang, Andrée, Chamorro and Spencer,{' '}
        <cite>Stochastic Modeling of Food Insecurity</cite> (World Bank, 2020), on the drivers that
        we have. Its low risk state moves people between Phases 1 and 2, and its high state in and
        out of crisis. Where a draw falls outside the triangle, that phase gets no one and the
        others are scaled to sum to 100%.
      </p>
      <Loaded request={{ series: view.series }} ask={core.foodDrivers}>
        {(reply) => (
          <>
            <DriversFigure answer={answer} reply={reply} />
            <ResidualsFigure answer={answer} reply={reply} />
          </>
        )}
      </Loaded>
      <h3>How much each round in {placeText(country)} follows the last</h3>
      <p class="note">
        The AR(1) slope, and the augmented Dickey-Fuller test for a unit root.{' '}
        {view.series === 'fewsnet' && 'As in the paper, the sample ends in February 2019. '}A dash
        marks a series that is too short or never moves.
      </p>
      <Loaded request={query} ask={core.foodPersistence}>
        {({ rows }) => (
          <DataTable
            label="AR(1) and Dickey-Fuller tests"
            rows={rows}
            columns={[
              { heading: 'Series', cell: variableText, isText: true },
              { heading: 'AR(1)', cell: ({ slope }) => figure(slope) },
              { heading: 'p', cell: ({ slopeP }) => figure(slopeP) },
              { heading: 'Dickey-Fuller', cell: ({ dickeyFuller }) => figure(dickeyFuller) },
              { heading: 'p', cell: ({ dickeyFullerP }) => figure(dickeyFullerP) },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}
