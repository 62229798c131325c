import type { JSX } from 'preact';
import { fixed, monthText, percent } from '../../../wasm/format.js';
import type { Backtest, ReleaseInfo } from '../../../wasm/nowcast/types.js';
import { DataTable } from '../../shared/data-table.js';
import { publishers } from '../../shared/nowcast/publishers.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import { linkTo } from '../../shared/site.js';

const methodNames: Record<string, string | undefined> = {
  'no-change': 'Assume no change',
  'full-pass-through': 'Pass on all growth',
  'pass-through': 'The Bank’s rule, used here',
  'true-mean': 'If the new mean were known',
};

const inPoints = (share = NaN, digits = 2): string => fixed(share * 100, digits);

function Accuracy({ backtest: { rows, groups } }: { backtest: Backtest }): JSX.Element {
  const errorOf = (method: string, protocol: string): number | undefined =>
    rows.find((row) => row.method === method && row.protocol === protocol)?.mad;
  return (
    <div class="side-by-side">
      <section>
        <h2>How wrong it has been</h2>
        <p class="note">
          The mean error at $3.00, in percentage points, when each survey is predicted from the one
          before. Each country counts once.
        </p>
        <DataTable
          label="Errors by method"
          rows={[...new Set(rows.map(({ method }) => method))]}
          columns={[
            { heading: 'Method', cell: (method) => methodNames[method] ?? method, isText: true },
            { heading: 'All surveys', cell: (method) => inPoints(errorOf(method, 'folds')) },
            { heading: 'From 2012', cell: (method) => inPoints(errorOf(method, 'rolling')) },
          ]}
        />
      </section>
      <section>
        <h2>How often the ranges held</h2>
        <p class="note">
          Surveys from 2012 on, against ranges set on earlier surveys alone. Age is the years since
          the survey before.
        </p>
        <DataTable
          label="Coverage of the ranges"
          rows={groups}
          columns={[
            {
              heading: 'Group',
              cell: ({ group }) => capitalised(group.replace('line ', 'line $')),
              isText: true,
            },
            { heading: '90% range', cell: ({ coverage }) => percent(coverage, 0) },
            { heading: '50% range', cell: ({ coverage50 }) => percent(coverage50, 0) },
          ]}
        />
      </section>
    </div>
  );
}

export function MethodsPage({
  info,
  backtest,
}: {
  info: ReleaseInfo;
  backtest: Backtest;
}): JSX.Element {
  const rule = backtest.rows.find(
    ({ method, protocol }) => method === 'pass-through' && protocol === 'folds',
  );
  return (
    <>
      <h1>
        A country’s nowcast has missed its next survey by {inPoints(rule?.mad, 1)} percentage
        points, on average.
      </h1>
      <p class="lede">
        That is why each figure here comes with a range. A nowcast is an estimate for today, made
        from an older survey.
      </p>
      <section>
        <h2>From survey to estimate</h2>
        <ol class="steps">
          <li>
            We fit a smooth curve to the World Bank’s published summary of each household survey. It
            passes through the published poverty rates, and gives a rate at any other line.
          </li>
          <li>
            Everyone’s welfare then grows with the economy: by 70% of real growth a head where
            surveys measure consumption, and by all of it for income. This is the Bank’s own rule.
          </li>
          <li>
            Growth is the Bank’s, then the IMF’s forecast up to {info.lastForecastYear}. After that,
            or where there is no forecast, each economy repeats its median growth of the last 20
            years, kept between 0 and 5%.
          </li>
          <li>
            Economies with no usable survey get the Bank’s statistical model. They count in totals,
            are marked as modelled, and are never ranked.
          </li>
        </ol>
        <p>
          A range says what a new survey would probably find, including any change in its methods.
          It widens with the survey’s age and with the error of past IMF forecasts. A survey’s own
          year has none, because its sampling error is not published.
        </p>
      </section>
      <Accuracy backtest={backtest} />
      <section>
        <h2>Scenarios</h2>
        <p>
          A scenario changes growth, then inequality, then adds any transfer. Inequality changes
          along an incidence curve. The convex curve acts like a flat tax that pays everyone an
          equal sum, and the linear one gives gains that fall evenly from poorest to richest. Nobody
          falls below $0.28 a day or overtakes anyone.
        </p>
        <p>
          These are arithmetic, not economic models: a transfer raises no prices and no taxes. Our
          baseline after 2027 falls more slowly than the Bank’s own projection, whose assumptions
          are not published.
        </p>
        <p>
          The methods follow the Bank’s <cite>PIP Methodology Handbook</cite>, and Mahler, Castañeda
          and Newhouse, <cite>Nowcasting Global Poverty</cite> (2021).
        </p>
      </section>
      <section>
        <h2>Sources and terms</h2>
        <p>
          Release {info.release} uses the Bank’s surveys of {monthText(info.surveysDate)} and the
          IMF’s outlook of {monthText(info.forecastsDate)}. Povcast has changed these data: it holds
          fitted curves and derived series, not the publishers’ tables.
        </p>
        <ul>
          {publishers.map(({ name, gives, link, terms }) => (
            <li>
              <a href={link}>{name}</a>. {gives}. Terms: {terms}.
            </li>
          ))}
          <li>
            Names and currencies are from Unicode’s CLDR (Unicode License), and boundaries from
            Natural Earth (public domain).
          </li>
        </ul>
        <p>
          Povcast’s code is under the MIT licence, and uses{' '}
          <a href={linkTo('third-party.txt')}>these libraries</a>.
        </p>
      </section>
    </>
  );
}
