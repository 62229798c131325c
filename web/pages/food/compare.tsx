import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FoodOptions, FoodSimulation } from '../../../wasm/food/types.js';
import {
  ageText,
  disclaimer,
  isStale,
  placeText,
  share,
  modelNames,
} from '../../../wasm/food/wording.js';
import { count, percent } from '../../../wasm/format.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../shared/charts/row-chart.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import type { FoodAnswer, FoodProps } from './answers.js';
import { caption, phases, shortMonth, yearOf } from './captions.js';
import { CurveChart, curveColumns, curvePoints, curveRows, unitNames } from './exceedance.js';
import { rangeColumn } from './fans.js';
import { Loaded } from './loaded.js';
import { methodOf, mostCompared, mostMonths } from './view.js';

interface ComparedProps {
  answer: FoodAnswer;
  reply: FoodSimulation;
}

const fewRows = 12;

function comparedNote({ query }: FoodAnswer, { model }: FoodSimulation): string {
  return `${modelNames[model]}, with no shocks${query.start ? ' and without the shares that you entered' : ''}. Each country starts from its own latest round, so the dates and the people covered differ. ${disclaimer}`;
}

function RankingFigure({ answer, reply }: ComparedProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { months } = answer.view;
  const rows = reply.rows
    .filter(({ ahead }) => ahead === months)
    .flatMap(({ code, month, phase3plus, low, high }) => {
      const country = reply.countries.find((each) => each.code === code);
      if (!country) return [];
      const { name, start, monthsOld, population, pooled } = country;
      return { code, name, start, monthsOld, population, pooled, month, phase3plus, low, high };
    })
    .sort((one, other) => other.phase3plus - one.phase3plus);
  const shown = rows
    .filter(({ code }, rank) => showsAll || rank < fewRows || code === answer.country.code)
    .map((row) => ({
      ...row,
      label: row.name,
      value: row.phase3plus,
      text: `${percent(row.phase3plus, 0)} (${row.start.slice(0, 4)})`,
      colour: isStale(row) ? colours.baseline : phases.phase3plus.colour,
    }));
  const [first = answer.country] = rows;
  return (
    <Figure
      {...caption(answer, {
        name: 'countries',
        title: `${capitalised(placeText(first))} has the highest simulated share in crisis, from a start in ${first.start.slice(0, 4)}`,
        subtitle: `Share of the people analysed in Phase 3 or worse, ${months} months after each start, with a 90% range and the year of the start`,
        note: `Grey marks a start over a year old, which says little about today. ${comparedNote(answer, reply)}`,
      })}
      draw={(size) => <RowChart {...size} rows={shown} />}
      height={(width) => rowChartHeight(shown.length) * (width < 500 ? 1.3 : 1)}
      rows={rows}
      columns={[
        { heading: 'Country', cell: ({ name }) => name, isText: true },
        { heading: 'Phase 3+', cell: ({ phase3plus }) => share(phase3plus) },
        rangeColumn,
        { heading: 'Analysed', cell: ({ population }) => count(population) },
        {
          heading: 'Start',
          cell: ({ start, monthsOld }) => `${shortMonth(yearOf(start))}, ${ageText(monthsOld)}`,
          isText: true,
        },
        { heading: 'Coefficients', cell: ({ pooled }) => (pooled ? 'Pooled' : 'Own') },
      ]}
    >
      <div class="controls">
        <Segments
          label="Show"
          value={showsAll}
          options={[
            [false, `The highest ${fewRows}`],
            [true, `All ${rows.length}`],
          ]}
          onChange={setShowsAll}
        />
      </div>
    </Figure>
  );
}

function CurvesFigure({ answer, reply }: ComparedProps): JSX.Element {
  const { unit } = answer.view;
  const months = reply.rows.at(-1)?.ahead ?? 0;
  const rows = curveRows(reply, unit).filter((row) => row.months === months);
  const series = reply.countries.map(({ code, name, start }, index) => ({
    label: `${name}, from ${shortMonth(yearOf(start))}`,
    colour: colours.series(index),
    points: curvePoints(
      rows.filter((row) => row.code === code),
      unit,
    ),
  }));
  return (
    <Figure
      {...caption(answer, {
        name: 'curves',
        title: 'The further right a curve, the larger the likely crisis',
        subtitle: `Chance that the ${unitNames[unit]} in crisis or worse is above each level, ${months} months after each start`,
        note: comparedNote(answer, reply),
      })}
      draw={(size) => <CurveChart {...size} series={series} unit={unit} />}
      height={() => 360}
      rows={rows}
      columns={[{ heading: 'Country', cell: ({ code }) => code }, ...curveColumns(unit)]}
    />
  );
}

function AgainstForm({ answer, view, update }: FoodProps): JSX.Element {
  const isChosen = ({ code }: { code: string }): boolean => view.against.includes(code);
  const others = answer.countries.filter(
    (each) => !isChosen(each) && each.code !== answer.country.code,
  );
  return (
    <div class="places">
      {view.against.length < mostCompared && (
        <div class="controls">
          <Menu
            label="Compare its chances with"
            value=""
            options={[
              ['', 'Add a country'],
              ...others.map(({ code, name }) => [code, name] as const),
            ]}
            onChange={(code) => update({ against: [...view.against, code] })}
          />
        </div>
      )}
      <div class="chips">
        {view.against.map((code) => (
          <button
            type="button"
            onClick={() => update({ against: view.against.filter((other) => other !== code) })}
          >
            Remove {answer.countries.find((each) => each.code === code)?.name ?? code}
          </button>
        ))}
      </div>
    </div>
  );
}

export function CompareSection(props: FoodProps): JSX.Element {
  const { answer } = props;
  const { core, view, query } = answer;
  const request: FoodOptions = {
    series: query.series,
    file: query.file,
    ...methodOf(view),
    // Many series are too short for a model of their own.
    model: view.model === 'country' ? 'paper' : view.model,
  };
  return (
    <section>
      <Loaded request={{ ...request, months: mostMonths, curves: false }} ask={core.food}>
        {(reply) => <RankingFigure answer={answer} reply={reply} />}
      </Loaded>
      <AgainstForm {...props} />
      {view.against.length > 0 && (
        <Loaded
          request={{ ...request, months: view.months, places: [view.place, ...view.against] }}
          ask={core.food}
        >
          {(reply) => <CurvesFigure answer={answer} reply={reply} />}
        </Loaded>
      )}
    </section>
  );
}
