import type { JSX } from 'preact';
import { figure, measureNote, placeText, share, modelNames } from '../../../wasm/food/wording.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart } from '../../shared/charts/line-chart.js';
import { DataTable } from '../../shared/data-table.js';
import { ScoreTable } from '../../shared/food/scores.js';
import type { FoodAnswer } from './answers.js';
import { caption, yearOf } from './captions.js';
import { monthColumn, overTime, rangeColumn, roundLines } from './fans.js';
import { Loaded } from './loaded.js';

/** The paper's figure 5. */
function ForecastsFigure({ answer }: { answer: FoodAnswer }): JSX.Element {
  const { history, country, simulation } = answer;
  const model = simulation.model === 'default' ? 'default' : 'paper';
  const rows = history.forecasts
    .filter((row) => row.model === model)
    .map((row) => ({
      ...row,
      outcome: history.rows.find(({ month }) => month === row.month)?.phase3plus ?? null,
    }));
  if (rows.length === 0) return <p>This country has had too few rounds to be tested.</p>;
  const forecast = {
    label: 'Forecast',
    colour: colours.accent,
    isDashed: true,
    dots: 'hollow' as const,
    points: rows.map(({ month, phase3plus, low, high }) => ({
      x: yearOf(month),
      y: phase3plus,
      low,
      high,
    })),
  };
  const series = [forecast, ...roundLines(history.rows, 'phase3plus')];
  return (
    <Figure
      {...caption(answer, {
        name: `forecasts-${country.code}`,
        title: `Each round in ${placeText(country)}, against its forecast from the rounds before`,
        subtitle: 'Share of the people analysed in Phase 3 or worse, with the forecast’s 90% range',
        note: `${modelNames[model]}, fitted only to earlier rounds.`,
      })}
      draw={(size) => <LineChart {...size} {...overTime} series={series} />}
      rows={rows}
      columns={[
        monthColumn,
        { heading: 'Outcome', cell: ({ outcome }) => share(outcome) },
        { heading: 'Forecast', cell: ({ phase3plus }) => share(phase3plus) },
        rangeColumn,
      ]}
    />
  );
}

export function TrackRecord({ answer }: { answer: FoodAnswer }): JSX.Element {
  return (
    <>
      <ForecastsFigure answer={answer} />
      <Loaded request={{ series: answer.view.series }} ask={answer.core.foodBacktest}>
        {({ rows, horizons }, { series }) => (
          <>
            <h3>The next round, in all countries</h3>
            <p class="note">{measureNote}</p>
            <ScoreTable rows={rows} series={series} />
            <h3>Further ahead</h3>
            <DataTable
              label="Errors by months ahead"
              rows={horizons}
              columns={[
                { heading: 'Months', cell: ({ months }) => months, isText: true },
                { heading: 'Error', cell: ({ rmse }) => figure(rmse) },
                { heading: 'No change', cell: ({ noChangeRmse }) => figure(noChangeRmse) },
                { heading: 'In 90% range', cell: ({ coverage }) => share(coverage) },
              ]}
            />
          </>
        )}
      </Loaded>
    </>
  );
}
