import type { JSX } from 'preact';
import { lineText, percent } from '../../../wasm/format.js';
import { toQuery } from '../../shared/address.js';
import { Keep } from '../../shared/keep.js';
import { foodLink } from '../../shared/food/link.js';
import { LineSlider, YearSlider } from '../../shared/nowcast/controls.js';
import { Lead } from '../../shared/nowcast/lead.js';
import { PlaceSearch } from '../../shared/nowcast/place-search.js';
import {
  countryLink,
  sharedQuery,
  writeShared,
  type SharedView,
} from '../../shared/nowcast/view.js';
import { inWords, rangeText, roundedRate } from '../../shared/nowcast/wording.js';
import { linkTo } from '../../shared/site.js';
import { useSettled } from '../../shared/use-answer.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import type { CountryAnswer } from './answers.js';
import { DistributionFigure } from './distribution.js';
import { HistoryFigure } from './history.js';
import { IncomePosition, LocalLine } from './money.js';
import { SurveyTable, TrackRecordSection } from './record.js';
import { WorkingSection } from './working.js';

const lineNames = ['Extreme poverty', 'Lower-middle-income line', 'Upper-middle-income line'];
const groupNames = { LIC: 'Low', LMC: 'Lower-middle', UMC: 'Upper-middle', HIC: 'High' };

function caveatOf({ row, surveys }: CountryAnswer): string {
  const own = surveys.find(
    ({ year, welfareType }) => year === row.year && welfareType === row.welfareType,
  );
  const spansYears = own !== undefined && own.time !== own.year;
  return [
    row.urbanOnly && 'The survey covers urban areas only, and stands for the nation.',
    spansYears &&
      `The ${own.year} survey itself found ${inWords(percent(own.rate))}, but its fieldwork ran into ${own.year + 1}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function OfficialRates({
  answer,
  onChoose,
}: {
  answer: CountryAnswer;
  onChoose: (line: number) => void;
}): JSX.Element {
  return (
    <div class="cards" role="group" aria-label="The World Bank’s three lines">
      {answer.official.map((row, index) => (
        <button
          type="button"
          aria-pressed={row.line === answer.row.line}
          onClick={() => onChoose(row.line)}
        >
          <span>Below {lineText(row.line)}</span>
          <strong>{roundedRate(row)}</strong>
          {row.basis === 'modelled' && <span>Modelled</span>}
          <span>{rangeText(row)}</span>
          <span class="aside">{lineNames[index]}</span>
        </button>
      ))}
    </div>
  );
}

export function CountryPage({
  answer,
  view,
  update,
}: PageProps<SharedView, CountryAnswer>): JSX.Element {
  const { core, place, row, ownLine } = answer;
  const line = view.line ?? ownLine;
  const setLine = (value: number): void => update({ line: value });
  const { release } = view;
  const scenarioQuery = toQuery([
    ['place', place.code],
    ['line', line],
    ['release', release],
  ]);
  const compareQuery = toQuery([['places', place.code], ...writeShared({ ...view, line })]);
  const food = foodLink(place.code, release);
  // The tables further down need not keep up with a drag.
  const settled = useSettled(answer);
  return (
    <>
      <p class="kicker">
        {place.name} · {groupNames[place.incomeGroup ?? 'LIC']} income · usual line{' '}
        {lineText(ownLine)}
      </p>
      <Lead row={row} info={core.info} caveat={caveatOf(answer)} />
      <OfficialRates answer={answer} onChoose={setLine} />
      <HistoryFigure answer={answer}>
        <div class="controls">
          <LineSlider value={line} onChange={setLine} />
          <YearSlider info={core.info} value={view.year} onChange={(year) => update({ year })} />
        </div>
      </HistoryFigure>
      <Keep until={[answer]}>
        <DistributionFigure answer={answer} onLine={setLine}>
          <LocalLine answer={answer} />
        </DistributionFigure>
      </Keep>
      <Keep until={[settled]}>
        <IncomePosition answer={settled} />
        <WorkingSection answer={settled} />
        <TrackRecordSection answer={settled} />
        <SurveyTable answer={settled} />
      </Keep>
      <section>
        <h2>Go further</h2>
        <ul>
          <li>
            <a href={linkTo(`scenarios/${scenarioQuery}`)}>
              What if growth, inequality or policy changed?
            </a>
          </li>
          <li>
            <a href={linkTo(`compare/${compareQuery}`)}>
              Compare with other countries, or another year
            </a>
          </li>
          {food && (
            <li>
              <a href={food}>How likely is a food crisis?</a>
            </li>
          )}
        </ul>
        <PlaceSearch
          label="Find another country"
          core={core}
          economiesOnly
          onChoose={({ code }) => location.assign(countryLink(code, sharedQuery(view)))}
        />
      </section>
    </>
  );
}
