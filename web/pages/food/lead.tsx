import type { JSX } from 'preact';
import {
  ageText,
  chanceText,
  crisisText,
  disclaimer,
  isStale,
  placeText,
  pooledNote,
  share,
  startText,
  modelNames,
} from '../../../wasm/food/wording.js';
import { count, monthText } from '../../../wasm/format.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import type { FoodAnswer } from './answers.js';

function headline({ simulation, country, row }: FoodAnswer): string {
  const conditions = [
    isStale(country) ? `from figures of ${monthText(country.start)}, ` : '',
    simulation.shocks.length > 0 ? 'with these shocks, ' : '',
  ];
  const baseline =
    row.baselineChance === undefined ? '' : `, against ${chanceText(row.baselineChance)} without`;
  return capitalised(
    `${conditions.join('')}the chance that more than ${count(country.threshold, 6)} people in ${placeText(country)} ` +
      `${crisisText(simulation.series)} by ${monthText(row.month)} is ${chanceText(row.chance)}${baseline}.`,
  );
}

const meanings = {
  ipc: '“Crisis or worse” is IPC Phase 3 or above: households go short of food, or get it only by giving up what they live on.',
  fewsnet:
    'FEWS NET counts everyone in a district at Phase 3 or above, before aid, so its shares cannot be compared with IPC’s.',
};

/** The answer in one sentence, with what a reader must know under it. */
export function Lead({ answer }: { answer: FoodAnswer }): JSX.Element {
  const { simulation, country, row } = answer;
  const { series } = simulation;
  return (
    <header class="lead">
      <h1>{headline(answer)}</h1>
      {isStale(country) && (
        <p class="caution">
          <strong>This is not a forecast from today’s conditions.</strong> Its start is{' '}
          {ageText(country.monthsOld)}. If you have newer figures, give them below.
        </p>
      )}
      <p class="lede">
        It starts from {startText(series, country)} ({ageText(country.monthsOld)}), with{' '}
        {count(country.people, 2)} of the {count(country.population)} people analysed, or{' '}
        {share(country.phase3plus)}, in crisis or worse. Among those same people, nine simulations
        in ten put the number in {monthText(row.month)} between {count(row.peopleLow, 2)} and{' '}
        {count(row.peopleHigh, 2)}.
      </p>
      <p class="note">
        {disclaimer} {meanings[series]} The chance is for that month, not for any time before it.
        One analysis is a noisy reading, so paths drift back towards the country’s usual level.{' '}
        {modelNames[simulation.model]}, {count(simulation.draws)} paths.
        {country.pooled && ` ${capitalised(placeText(country))} ${pooledNote}.`} Release{' '}
        {simulation.release}.
      </p>
    </header>
  );
}
