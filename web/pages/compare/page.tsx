import type { JSX } from 'preact';
import { points, signed } from '../../../wasm/format.js';
import type { Estimate } from '../../../wasm/nowcast/types.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../shared/charts/row-chart.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { DataTable } from '../../shared/data-table.js';
import { Lead } from '../../shared/lead.js';
import { columns, figureColumns } from '../../shared/nowcast/columns.js';
import { LineAndYear } from '../../shared/nowcast/controls.js';
import { PlaceChips } from '../../shared/nowcast/place-chips.js';
import {
  creditOf,
  dollarsNote,
  nationalNote,
  onLessThan,
  rangeText,
  basisCell,
  roundedRate,
} from '../../shared/nowcast/wording.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import type { CompareAnswer, Pair } from './answers.js';
import { differenceRange, shortVerdict, verdictSentence } from './verdict.js';
import { mostPlaces, type CompareView } from './view.js';

export function ComparePage({
  answer: { core, rows, pairs },
  view,
  update,
}: PageProps<CompareView, CompareAnswer>): JSX.Element {
  const { info } = core;
  const lead = pairs[0] as Pair;
  const years = [...new Set(rows.map(({ year }) => year))];
  const labelOf = (row: Estimate): string => `${years.length > 1 ? `${row.year} ` : ''}${row.name}`;
  const range = differenceRange(lead);
  const rangeNote =
    lead.low === null
      ? `There is no range, because IMF forecasts end in ${info.lastForecastYear}.`
      : lead.low === lead.high
        ? [lead.row, lead.other].every(({ basis }) => basis === 'survey')
          ? 'Both figures are from surveys.'
          : ''
        : `The 90% range of the difference is ${range} percentage points.`;
  const notes = `These are Povcast’s estimates, not official figures (${[lead.row, lead.other].map((row) => `${labelOf(row)}: ${basisCell(row).toLowerCase()}`).join('; ')}). ${dollarsNote} ${nationalNote}`;
  const subtitle = `Share of people living ${onLessThan(lead.row.line)}, ${years.join(' and ')}`;
  const chartRows = rows.map((row) => ({
    label: labelOf(row),
    value: row.rate,
    low: row.low,
    high: row.high,
    text: `${roundedRate(row)}${rangeText(row) ? ` (${rangeText(row)?.replace(/^([\d.]+)% to (?=\d)/, '$1–') ?? ''})` : ''}${row.basis === 'modelled' ? ' modelled' : ''}`,
    colour: row.year === lead.year ? colours.accent : colours.baseline,
  }));
  return (
    <>
      <Lead title={verdictSentence(lead)} note={`${notes} Release ${info.release}.`}>
        {rangeNote}
      </Lead>
      <Figure
        name="poverty-compared"
        title={
          lead.tooCloseToCall
            ? 'The ranges leave the order in doubt'
            : 'Estimated poverty rates, side by side'
        }
        subtitle={subtitle}
        note={`Bars and brackets are 90% ranges. ${pairs.some(({ unlikeSurveys }) => unlikeSurveys) ? 'Not all the surveys behind these figures are comparable. ' : ''}${dollarsNote}`}
        alt={`Dot chart. ${subtitle}. ${chartRows.map(({ label, text }) => `${label}: ${text}`).join('; ')}.`}
        sentence={`${verdictSentence(lead)} ${rangeNote} ${notes}`}
        {...creditOf(info)}
        height={() => rowChartHeight(rows.length) * 1.25}
        draw={(size) => <RowChart {...size} rows={chartRows} />}
        rows={rows}
        columns={[columns.name, columns.year, ...figureColumns]}
      >
        <PlaceChips
          label={`Add a place (up to ${mostPlaces})`}
          core={core}
          places={rows.filter(({ year }) => year === lead.year)}
          least={1}
          most={mostPlaces}
          onChange={(places) => update({ places })}
        />
        <LineAndYear line={view.line} year={view.year} info={info} update={update}>
          <NumberField
            label="Other year"
            placeholder="none"
            value={view.against}
            min={info.firstYear}
            max={info.lastYear}
            isWhole
            onChange={(against) => update({ against })}
            onClear={() => update({ against: undefined })}
          />
        </LineAndYear>
      </Figure>
      <section>
        <h2>Every difference</h2>
        <p class="note">
          The first rate minus the second, in percentage points. A range that spans zero is too
          close to call.
        </p>
        <DataTable
          label="Differences"
          rows={pairs}
          columns={[
            {
              heading: 'Comparison',
              cell: ({ row, other }) =>
                `${labelOf(row)} against ${row.code === other.code ? other.year : other.name}`,
              isText: true,
            },
            { heading: 'Verdict', cell: shortVerdict, isText: true },
            { heading: 'Difference', cell: ({ difference }) => signed(difference, points) },
            { heading: '90% range', cell: differenceRange },
          ]}
        />
        <h3>What each figure rests on</h3>
        <DataTable
          label="Estimates"
          rows={rows}
          columns={[{ ...columns.name, cell: labelOf }, ...figureColumns]}
        />
      </section>
    </>
  );
}
