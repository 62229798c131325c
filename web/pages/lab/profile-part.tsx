import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ProfileReply, ProfileRow } from '../../../wasm/lab/types.js';
import { amountText, decimals, inPercent, rateText, whole } from '../../../wasm/lab/wording.js';
import { parseDollars } from '../../../wasm/values.js';
import { toQuery } from '../../shared/address.js';
import { colours } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { RowChart, rowChartHeight } from '../../shared/charts/row-chart.js';
import { ColumnMenu } from '../../shared/controls/column-menu.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { DataTable, type TableColumn } from '../../shared/data-table.js';
import { Lead } from '../../shared/lead.js';
import { linkTo } from '../../shared/site.js';
import { writeOwn } from '../scenarios/scenario-text.js';
import { axisPercent, KeyedChart } from './charts.js';
import { LineField, Waiting } from './controls.js';
import { task, useTask } from './pool.js';
import { creditFor, headlineFor, type PartProps } from './source.js';

type Shown = PartProps & { reply: ProfileReply; all: ProfileRow };

const mostBars = 40;
const mostCurves = 7;

const columns: TableColumn<ProfileRow>[] = [
  { heading: 'Group', cell: (row) => row.group, isText: true },
  ...(['rate', 'gap', 'severity'] as const).map((name) => ({
    heading: { rate: 'Rate, %', gap: 'Gap, %', severity: 'Severity, %' }[name],
    cell: (row: ProfileRow) => `${inPercent(row[name], 2)} (${inPercent(row[`${name}Error`], 2)})`,
  })),
  { heading: 'Gini', cell: (row) => `${decimals(row.gini, 3)} (${decimals(row.giniError, 3)})` },
  { heading: 'Mean', cell: (row) => amountText(row.mean) },
  { heading: 'Sampled', cell: (row) => whole(row.households) },
];

function Rates({ spec, reply, all }: Shown): JSX.Element {
  const groups = reply.rows.slice(1).sort((one, other) => other.rate - one.rate);
  const [poorest] = groups;
  const title = poorest
    ? `The rate is highest for “${poorest.group}”, at ${rateText(poorest.rate)}`
    : `The poverty rate is ${rateText(all.rate)}`;
  const rows = [all, ...groups.slice(0, mostBars)].map((row) => ({
    ...row,
    label: row.group,
    value: row.rate,
    text: rateText(row.rate),
    colour: row === all ? colours.baseline : colours.accent,
  }));
  return (
    <Figure
      name="poverty-profile"
      title={title}
      subtitle="Poverty rate, with its 90% range"
      note={groups.length > mostBars ? `The chart has the ${mostBars} poorest groups.` : undefined}
      source={creditFor(spec)}
      alt={`${title}.`}
      sentence={`${title}.`}
      height={() => rowChartHeight(rows.length) + 20}
      draw={(size) => <RowChart {...size} rows={rows} />}
      rows={reply.rows}
      columns={columns}
    />
  );
}

function Lorenz({ spec, reply, all }: Shown): JSX.Element {
  const curves = reply.rows.map(({ group, gini }, index) => ({
    label: group,
    points: (gini === null ? [] : (reply.lorenz[index] ?? [])).map((y, step, { length }) => ({
      x: step / (length - 1),
      y,
    })),
    colour: index === 0 ? colours.ink : colours.series(index - 1),
    isBold: index === 0,
  }));
  const isCrowded = curves.length > mostCurves + 1;
  const equal = {
    label: 'Equality',
    colour: colours.baseline,
    isDashed: true,
    points: [0, 1].map((x) => ({ x, y: x })),
  };
  const half = curves[0]?.points.find(({ x }) => x === 0.5)?.y ?? null;
  const title = `The poorer half has ${rateText(half)} of the total, and the Gini is ${decimals(all.gini, 3)}`;
  return (
    <Figure
      name="lorenz-curve"
      title={title}
      subtitle="Lorenz curve: the share of all welfare (up) held by the poorest share (across)"
      note={isCrowded ? 'Each group’s curve is in the table and the download.' : undefined}
      source={creditFor(spec)}
      alt={`${title}.`}
      sentence={`${title}.`}
      height={(width) => Math.min(460, width + 20)}
      draw={(size) => (
        <KeyedChart
          {...size}
          series={[...curves.slice(0, isCrowded ? 1 : undefined), equal]}
          xText={axisPercent}
          yText={axisPercent}
        />
      )}
      rows={curves.flatMap(({ label, points }) =>
        points.map(({ x, y }) => ({ group: label, poorest: x, share: y })),
      )}
      columns={[
        { heading: 'Group', cell: (row) => row.group, isText: true },
        { heading: 'Poorest', cell: (row) => axisPercent(row.poorest) },
        { heading: 'Their share, %', cell: (row) => inPercent(row.share) },
      ]}
    />
  );
}

function ToScenarios({ spec, reply: { relative }, all }: Shown): JSX.Element {
  const [line, setLine] = useState(3);
  const rounded = (value: number): number => Number(value.toPrecision(5));
  const own = writeOwn({
    mean: rounded(relative.mean * line),
    deciles: relative.deciles.map(rounded),
    welfareType: /incom|ingres|ipcm|revenu/i.test(spec.roles.welfare) ? 'income' : 'consumption',
    population: Math.max(1, Math.round(all.population)),
  });
  return (
    <section>
      <h2>What if incomes grew?</h2>
      <p>
        The Scenarios page works in dollars a day, so it is given each household’s welfare as a
        multiple of its line. Only the mean, the decile shares and the population go in the link,
        and the curve fitted to them may put the starting rate a little off.
      </p>
      <div class="controls">
        <NumberField
          label="The line stands for"
          prefix="$"
          suffix="a day"
          min={0.5}
          max={100}
          parse={parseDollars}
          value={line}
          onChange={setLine}
        />
        <a
          class="onward"
          // Leaving this page would let go of the user's file.
          target={spec.source.file ? '_blank' : undefined}
          href={linkTo(
            `scenarios/${toQuery([
              ['own', own],
              ['line', line],
            ])}`,
          )}
        >
          Take this distribution to Scenarios
        </a>
      </div>
    </section>
  );
}

export function ProfilePart(props: PartProps): JSX.Element {
  const { spec, view, update, lines } = props;
  const by = (view.by ?? (spec.source.file ? '' : 'area')) || undefined;
  const header = useTask(task('describe', spec.source)).value?.header ?? [];
  const { value: reply, error } = useTask(task('profile', spec, lines[0] ?? '', by));
  const all = reply?.rows[0];
  const shown = reply && all && { ...props, reply, all };
  return (
    <>
      {reply && all ? (
        <Lead
          title={headlineFor(
            spec,
            `${rateText(all.rate)} of ${spec.roles.size ? 'people' : 'households'} live below ${reply.line ? amountText(reply.line) : 'their poverty line'}`,
          )}
          note={`From ${whole(all.households)} households, ${spec.roles.weight ? 'weighted' : 'unweighted'}. ${reply.cluster ? 'Errors allow for clusters' : 'Errors assume that households were not sampled in clusters'}.${reply.dropped > 0 ? ` ${whole(reply.dropped)} rows lack a welfare, a weight, a size or a line, and are left out.` : ''}`}
        >
          The 90% range is {rateText(all.low)} to {rateText(all.high)}.
        </Lead>
      ) : (
        <Waiting question="Who is poor in this survey?" problems={[error]} />
      )}
      {shown && <Rates {...shown} />}
      <div class="controls">
        <LineField {...props} />
        <ColumnMenu
          label="Group by"
          header={header}
          value={by}
          onChange={(column) => update({ by: column ?? '' })}
        />
      </div>
      {shown && (
        <>
          <section class={reply.rows.length > mostBars ? 'tall' : undefined}>
            <h2>Rate, depth and inequality</h2>
            <p class="note">
              The gap is the mean shortfall as a share of the line, counting the non-poor as zero.
              Severity squares each shortfall first. Standard errors are in brackets.
            </p>
            <DataTable label="Poverty profile" rows={reply.rows} columns={columns} />
          </section>
          <Lorenz {...shown} />
          <ToScenarios {...shown} />
        </>
      )}
    </>
  );
}
