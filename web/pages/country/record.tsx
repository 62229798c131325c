import type { JSX } from 'preact';
import { dollars, fixed, lineText, percent, points, signed } from '../../../wasm/format.js';
import { Action } from '../../shared/controls/action.js';
import { Fold } from '../../shared/controls/fold.js';
import { DataTable } from '../../shared/data-table.js';
import { capitalised, creditOf, inSentence, rangeCell } from '../../shared/nowcast/wording.js';
import { saveCsv } from '../../shared/save.js';
import type { CountryAnswer } from './answers.js';

const recentRows = 6;

/** Newest first, with the older rows folded away. */
function Newest<Row>({
  rows,
  children,
}: {
  rows: Row[];
  children: (rows: Row[], age: string) => JSX.Element;
}): JSX.Element {
  const newest = rows.toReversed();
  return (
    <>
      {children(newest.slice(0, recentRows), 'Recent')}
      {newest.length > recentRows && (
        <Fold summary={`${newest.length - recentRows} earlier`}>
          {() => children(newest.slice(recentRows), 'Earlier')}
        </Fold>
      )}
    </>
  );
}

export function TrackRecordSection({
  answer: { track, row },
}: {
  answer: CountryAnswer;
}): JSX.Element {
  return (
    <section>
      <h2>How past nowcasts fared</h2>
      {track.meanMiss === null ? (
        <p>
          {capitalised(inSentence(row))} has no two surveys of one kind to test the method on. Its
          range comes from other countries’ errors.
        </p>
      ) : (
        <>
          <p>
            Predicting each survey from the one before, at {lineText(row.line)}, the method missed
            by {points(track.meanMiss)} percentage points on average. The survey fell within the 90%
            range in {track.withinRange} of {track.rows.length} cases.
          </p>
          <Newest rows={track.rows}>
            {(rows, age) => (
              <DataTable
                label={`${age} nowcasts`}
                rows={rows}
                columns={[
                  {
                    heading: 'Years',
                    cell: (each) => `${each.fromYear} to ${each.year}`,
                    isText: true,
                  },
                  { heading: 'Nowcast', cell: (each) => percent(each.predicted) },
                  { heading: 'Survey', cell: (each) => percent(each.actual) },
                  { heading: 'Miss, in points', cell: (each) => signed(each.miss, points) },
                  { heading: '90% range', cell: rangeCell },
                  {
                    heading: 'Surveys',
                    cell: (each) =>
                      `${capitalised(each.welfareType)}${each.comparable ? '' : '; methods changed'}`,
                    isText: true,
                  },
                ]}
              />
            )}
          </Newest>
          <p class="note">
            These use growth as later measured, and today’s ranges, which were set on all countries’
            surveys, these included.
          </p>
        </>
      )}
    </section>
  );
}

export function SurveyTable({
  answer: { core, surveys, row },
}: {
  answer: CountryAnswer;
}): JSX.Element | null {
  if (surveys.length === 0) return null;
  return (
    <section>
      <h2>The surveys</h2>
      <p class="note">
        Read from the curves that Povcast fitted to the World Bank’s summaries. Compare only surveys
        of the same series.
      </p>
      <Newest rows={surveys}>
        {(rows, age) => (
          <DataTable
            label={`${age} surveys`}
            rows={rows}
            columns={[
              {
                heading: 'Survey',
                cell: (each) => `${each.year} ${each.surveyName ?? ''}`,
                isText: true,
              },
              { heading: `Below ${lineText(row.line)}`, cell: (each) => percent(each.rate) },
              { heading: 'Mean', cell: (each) => dollars(each.mean) },
              { heading: 'Median', cell: (each) => dollars(each.median) },
              { heading: 'Gini', cell: (each) => fixed(each.gini, 3) },
              {
                heading: 'Series',
                cell: (each) => `${capitalised(each.welfareType)} ${each.spell + 1}`,
                isText: true,
              },
            ]}
          />
        )}
      </Newest>
      <Action
        run={() =>
          saveCsv(
            `surveys-${row.code}.csv`,
            surveys.map((survey) => ({ ...survey, ...creditOf(core.info) })),
          )
        }
      >
        Download the surveys as CSV
      </Action>
    </section>
  );
}
