import type { JSX } from 'preact';
import { fixed } from '../../../../wasm/format.js';
import { households, rangeText, share, signedPoints } from '../../../../wasm/scorecard/labels.js';
import type { Card, Rates, ScoreOptions, ScoreReply } from '../../../../wasm/scorecard/types.js';
import { colours } from '../../../shared/charts/chart.js';
import { Figure } from '../../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../../shared/charts/row-chart.js';
import type { TableColumn } from '../../../shared/data-table.js';
import { Lead } from '../../../shared/lead.js';
import { fileName, type Source } from '../source.js';
import { rangeName, sourceText, syntheticNote, theLine } from '../wording.js';

export interface GroupResult {
  source: Source;
  options: Omit<ScoreOptions, 'file'> & { card: Card };
  reply: ScoreReply;
}

type GroupRow = ScoreReply['groups'][number];

const mostGroupsDrawn = 30;
const mostGroupsListed = 1000;

function headline({ source, reply }: GroupResult): string {
  const whose = fileName(source) ? 'these households' : 'the households in a synthetic survey';
  return `About ${share(reply.rate)} of ${whose} are poor.`;
}

function rangeSentence({ reply, options }: GroupResult): string {
  const people =
    reply.personRate === null
      ? ''
      : ` Counting people, it is ${share(reply.personRate)} (${rangeText(reply.personLow, reply.personHigh)}).`;
  return `That is the share below ${theLine(reply.lineName)}, with a ${rangeName(options.confidence)} of ${rangeText(reply.low, reply.high)}.${people}`;
}

function workingNote({ source, reply, options }: GroupResult): string {
  const { scored, withSize, skippedCount, bias } = reply;
  const hasAlpha = options.card.lines.some(({ id, alpha }) => id === reply.line && alpha);
  return [
    !fileName(source) && syntheticNote,
    `The rate is the mean likelihood of ${households(scored)}, ${options.weight ? `weighted by “${options.weight}”` : 'unweighted'}.`,
    skippedCount > 0 && `Another ${fixed(skippedCount, 0)} could not be scored.`,
    options.size &&
      withSize < scored &&
      `People are counted in the ${fixed(withSize, 0)} of known size.`,
    bias === 0 ? 'No bias is taken off.' : `A bias of ${signedPoints(bias)} points is taken off.`,
    !hasAlpha &&
      'The card gives no precision of its own, so the range is that of a direct survey of this size.',
    'It does not cover the drift of an old card, or its use on an untypical group.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function GroupLead(result: GroupResult): JSX.Element {
  return (
    <Lead title={headline(result)} note={workingNote(result)}>
      {rangeSentence(result)}
    </Lead>
  );
}

function tableColumns({ reply, options }: GroupResult): TableColumn<GroupRow>[] {
  const range = rangeName(options.confidence);
  const people: TableColumn<GroupRow>[] = [
    { heading: 'Poor people', cell: (row) => share(row.personRate) },
    {
      heading: range,
      cell: (row) => (row.withSize > 0 ? rangeText(row.personLow, row.personHigh) : ''),
    },
  ];
  const truth: TableColumn<GroupRow> = {
    heading: 'Truly poor',
    cell: (row) => share(row.trueRate),
  };
  return [
    { heading: 'Group', cell: (row) => row.group, isText: true },
    { heading: 'Scored', cell: (row) => fixed(row.scored, 0) },
    { heading: 'Poor households', cell: (row) => share(row.rate) },
    { heading: range, cell: (row) => rangeText(row.low, row.high) },
    ...(reply.withSize > 0 ? people : []),
    ...(reply.withTruth > 0 ? [truth] : []),
  ];
}

/** The reply's own rates, without its lists, as a row beside those of the groups. */
function ratesOf(reply: ScoreReply): Rates {
  const { scored, rate, low, high, standardError, uncorrectedRate } = reply;
  const { withSize, personRate, personLow, personHigh, withTruth, trueRate } = reply;
  const people = { withSize, personRate, personLow, personHigh };
  return {
    scored,
    rate,
    low,
    high,
    standardError,
    uncorrectedRate,
    ...people,
    withTruth,
    trueRate,
  };
}

export function GroupFigure(result: GroupResult): JSX.Element {
  const { source, reply, options } = result;
  const groups = reply.groups
    .filter(({ rate }) => Number.isFinite(rate))
    .map((row) => ({ ...row, group: row.group ?? '(blank)' }))
    .sort((one, other) => other.rate - one.rate);
  const all = { group: 'All households', ...ratesOf(reply) };
  const people = {
    group: 'All people',
    rate: reply.personRate ?? 0,
    low: reply.personLow,
    high: reply.personHigh,
  };
  const totals = reply.personRate === null ? [all] : [all, people];
  const chartRows = [...totals, ...groups.slice(0, mostGroupsDrawn)].map((row, index) => ({
    label: row.group,
    value: row.rate,
    low: row.low,
    high: row.high,
    text: share(row.rate),
    colour: index < totals.length ? colours.accent : colours.baseline,
  }));
  const [highest, another] = groups;
  const subtitle = `Share of households below ${theLine(reply.lineName)}${options.by ? `, by ${options.by}` : ''}`;
  const limit =
    groups.length > mostGroupsDrawn
      ? ` Of ${fixed(groups.length, 0)} groups, the chart has the poorest ${mostGroupsDrawn} and the table up to ${fixed(mostGroupsListed, 0)}.`
      : '';
  return (
    <Figure
      name="poverty-rates"
      title={
        highest && another
          ? `The estimated rate is highest in “${highest.group}”`
          : 'The estimated poverty rate'
      }
      subtitle={subtitle}
      note={`Bars are ${rangeName(options.confidence)}s.${limit}`}
      source={sourceText(options.card, source)}
      alt={`Dot chart. ${subtitle}. ${chartRows.map(({ label, text }) => `${label}: ${text}`).join('; ')}.`}
      sentence={`${headline(result)} ${rangeSentence(result)}`}
      height={() => rowChartHeight(chartRows.length) * 1.2}
      draw={(size) => <RowChart {...size} rows={chartRows} />}
      rows={[all, ...groups.slice(0, mostGroupsListed)]}
      columns={tableColumns(result)}
    />
  );
}
