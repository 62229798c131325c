import type { JSX } from 'preact';
import { parsePeople } from '../../../wasm/food/people.js';
import { foodSeries } from '../../../wasm/food/stored.js';
import { chanceSentence, seriesNames } from '../../../wasm/food/wording.js';
import { significant } from '../../../wasm/format.js';
import { CopyButton } from '../../shared/controls/action.js';
import { Menu, Segments } from '../../shared/controls/choice.js';
import { Slider } from '../../shared/controls/slider.js';
import { isInSeries } from '../../shared/food/link.js';
import type { FoodProps } from './answers.js';
import { mostMonths, moveTo } from './view.js';

export function PlaceForm({ answer, view, update }: FoodProps): JSX.Element {
  const { code } = answer.country;
  return (
    <div class="controls">
      <Menu
        label="Country"
        value={answer.view.place === view.place ? code : view.place}
        options={answer.countries.map((each) => [each.code, each.name])}
        onChange={(place) => update(moveTo(place, view.series))}
      />
      {foodSeries.every((series) => isInSeries(code, series, view.release)) && (
        <Segments
          label="Series"
          value={view.series}
          options={foodSeries.map((series) => [
            series,
            series === 'ipc' ? seriesNames[series] : `${seriesNames[series]}, to 2020`,
          ])}
          onChange={(series) => update(moveTo(code, series))}
        />
      )}
    </div>
  );
}

export function QuestionForm({ answer, view, update }: FoodProps): JSX.Element {
  const { simulation, country, row } = answer;
  return (
    <>
      <div class="controls">
        <div class="roomy slider">
          <Slider
            label="People in crisis"
            value={view.people ?? country.threshold}
            min={0}
            max={1e10}
            span={[0, country.population]}
            step={10 ** Math.max(0, Math.floor(Math.log10(country.population)) - 2)}
            parse={parsePeople}
            format={(people) => significant(people, 11)}
            onChange={(people) => update({ people })}
          />
        </div>
        <Slider
          label="Months after the start"
          value={view.months}
          min={1}
          max={mostMonths}
          step={1}
          isWhole
          onChange={(months) => update({ months })}
        />
        {view.series === 'ipc' && (view.model ?? 'default') === 'default' && (
          <Segments
            label="Later rounds analyse"
            value={view.coverage ?? simulation.coverage}
            options={
              [
                ['changing', 'Changing areas'],
                ['same', 'The same people'],
              ] as const
            }
            onChange={(coverage) => update({ coverage })}
          />
        )}
      </div>
      <div class="buttons">
        <CopyButton isMain text={() => chanceSentence(simulation, country, row)}>
          Copy this chance as a sentence
        </CopyButton>
      </div>
    </>
  );
}
