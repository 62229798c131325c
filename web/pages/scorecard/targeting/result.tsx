import type { JSX } from 'preact';
import { fixed, significant } from '../../../../wasm/format.js';
import { aucText, households, share } from '../../../../wasm/scorecard/labels.js';
import type { CutoffRow, TargetingReply } from '../../../../wasm/scorecard/types.js';
import { colours } from '../../../shared/charts/chart.js';
import { Figure } from '../../../shared/charts/figure.js';
import { LineChart } from '../../../shared/charts/line-chart.js';
import { NumberField } from '../../../shared/controls/number-field.js';
import { Slider } from '../../../shared/controls/slider.js';
import { Lead } from '../../../shared/lead.js';
import { type PartProps } from '../controls.js';
import type { GroupResult } from '../group/result.js';
import { fileName } from '../source.js';
import { sourceText, syntheticNote, theLine } from '../wording.js';
import { CutoffChart, RocChart } from './charts.js';
import { cutoffColumn, cutoffColumns, outcomes } from './cutoff-columns.js';

type ResultProps = PartProps & { scored: GroupResult; targeting: TargetingReply };

const stakes = [
  ['inclusionBenefit', 'Gain from reaching a poor one', 1],
  ['undercoverageCost', 'Cost of missing a poor one', 0],
  ['leakageCost', 'Cost of reaching one not poor', 0],
  ['exclusionBenefit', 'Gain from leaving that one out', 1],
] as const;

export function StakeFields({ view, update }: PartProps): JSX.Element {
  return (
    <>
      <h3>Your gains and costs, for each household</h3>
      <div class="controls roomy">
        {stakes.map(([key, label, usual]) => (
          <NumberField
            label={label}
            value={view[key] ?? usual}
            min={0}
            max={1e12}
            onChange={(amount) => update({ [key]: amount })}
          />
        ))}
      </div>
    </>
  );
}

function basisNote({ source, reply }: GroupResult): string {
  const basis =
    reply.withTruth > 0
      ? `It uses the true status of ${households(reply.withTruth)}.`
      : `These are expected counts, from the likelihoods of ${households(reply.scored)}, since no true status is given.`;
  const skipped =
    reply.skippedCount > 0
      ? ` Rows that could not be scored: ${fixed(reply.skippedCount, 0)}.`
      : '';
  return `${fileName(source) ? '' : syntheticNote} ${basis}${skipped}`;
}

export function TargetingResult({ scored, targeting, view, update }: ResultProps): JSX.Element {
  const { rows, auc, bestCutoff } = targeting;
  const cutoff = Math.max(0, Math.min(rows.length - 1, Math.round(view.cutoff ?? bestCutoff)));
  const row = rows[cutoff] as CutoffRow;
  const setCutoff = (next: number): void => update({ cutoff: next });
  const title =
    row.povertyAccuracy === null
      ? 'None of these households is poor.'
      : `A cut-off of ${cutoff} reaches ${share(row.povertyAccuracy, 0)} of the poor${fileName(scored.source) ? '' : ' in a synthetic survey'}.`;
  const others =
    row.falsePositiveRate === null
      ? ''
      : `, including ${share(row.falsePositiveRate, 0)} of those above ${theLine(scored.reply.lineName)}`;
  const lede = `Targeting scores of ${cutoff} or less takes in ${share(row.predictedRate, 0)} of households${others}.`;
  const common = { source: sourceText(scored.options.card, scored.source), rows };
  const benefit = `Net benefit is highest at a cut-off of ${bestCutoff}`;
  const ranking = `The area under the ROC curve is ${aucText(auc)}`;
  return (
    <>
      <div class="steady">
        <Lead title={title} note={basisNote(scored)}>
          {lede}
        </Lead>
      </div>
      <Figure
        {...common}
        name="targeting"
        title="A higher cut-off misses fewer, and leaks more"
        subtitle="Share of all households at each score. Drag the cut-off."
        alt={`Bar chart of households by score. ${title} ${lede}`}
        sentence={`${title} ${lede}`}
        draw={(size) => <CutoffChart {...size} rows={rows} row={row} onChange={setCutoff} />}
        columns={cutoffColumns}
      >
        <div class="controls">
          <Slider
            label="Cut-off"
            value={cutoff}
            min={0}
            max={rows.length - 1}
            step={1}
            isWhole
            onChange={setCutoff}
          />
        </div>
        <dl class="outcomes">
          {outcomes.map(({ key, name, meaning }) => (
            <div>
              <dt>{name}</dt>
              <dd>
                <strong>{share(row[key])}</strong> of all are {meaning}
              </dd>
            </div>
          ))}
        </dl>
      </Figure>
      <div class="side-by-side">
        <Figure
          {...common}
          name="roc-curve"
          title={ranking}
          subtitle="Share of the poor who are reached, at each cut-off. An area of 1 is a perfect ranking."
          alt={`ROC curve. ${ranking}.`}
          sentence={`${ranking}.`}
          draw={(size) => <RocChart {...size} rows={rows} row={row} />}
          columns={[
            cutoffColumn,
            { heading: 'Poor reached', cell: (each) => share(each.povertyAccuracy) },
            { heading: 'Not poor, but reached', cell: (each) => share(each.falsePositiveRate) },
          ]}
        />
        <Figure
          {...common}
          name="net-benefit"
          title={benefit}
          subtitle={`Gains less costs for the average household, by cut-off. At ${cutoff} it is ${significant(row.netBenefit)}.`}
          alt={`Line chart. ${benefit}.`}
          sentence={`${benefit}.`}
          draw={(size) => (
            <LineChart
              {...size}
              fitsData
              series={[
                {
                  label: 'Net benefit',
                  isUnlabelled: true,
                  colour: colours.accent,
                  points: rows.map((each) => ({ x: each.cutoff, y: each.netBenefit })),
                },
              ]}
              yText={significant}
              marks={[{ x: cutoff, text: String(cutoff) }]}
            />
          )}
          columns={[
            cutoffColumn,
            { heading: 'Net benefit', cell: (each) => significant(each.netBenefit) },
          ]}
        />
      </div>
    </>
  );
}
