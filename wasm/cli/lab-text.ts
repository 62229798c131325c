import { quoted } from '../errors.js';
import { modelLabel } from '../lab/names.js';
import type * as Types from '../lab/types.js';
import {
  amountText,
  decimals,
  inPercent,
  rateText,
  settingsText,
  shiftText,
  unseenText,
  whole,
} from '../lab/wording.js';
import { textTable } from './output.js';

const modelColumn = {
  heading: 'Model',
  cell: ({ model }: { model: string }) => `${model}  ${modelLabel(model)}`,
  isText: true,
};

function columnNotes({ predictors, leftOut }: Types.UsedColumns): string {
  const lines = leftOut.map(({ column, reason }) => `\n  ${quoted(column)}: ${reason}`);
  const rest =
    lines.length > 0 ? ` These were left out (--keep overrides that):${lines.join('')}` : '';
  return `Predictors used: ${predictors.length}.${rest}`;
}

function droppedNote(dropped: number, needs: string): string[] {
  return dropped > 0 ? [`Rows left out for want of ${needs}: ${whole(dropped)}.`] : [];
}

export function study(reply: Types.StudyReply): string[] {
  const scored = ({ missing, sample }: Types.TrialName): string =>
    sample === 'in-sample' ? 'none, in-sample' : missing;
  return [
    textTable(reply.rows, [
      modelColumn,
      { heading: 'Missing', cell: scored, isText: true },
      { heading: 'Line', cell: (row) => row.lineName },
      { heading: 'True', cell: (row) => rateText(row.trueRate) },
      { heading: 'Predicted', cell: (row) => rateText(row.predictedRate) },
      { heading: 'Adjusted', cell: (row) => rateText(row.adjustedRate) },
      { heading: 'Accuracy', cell: (row) => rateText(row.accuracy) },
      { heading: 'Rank', cell: (row) => decimals(row.ranks.accuracy, 0) },
      { heading: 'AUC', cell: (row) => decimals(row.auc, 3) },
    ]),
    `Accuracy and AUC are measured on rows that the model did not learn from, unless marked. The adjusted rate adds the model's error back. The file has ${whole(reply.households)} households with a welfare.`,
    reply.patterns.map(({ missing, rule }) => `${missing}: ${rule}`).join('\n'),
    ...reply.skipped.map(
      ({ model, missing, lineName, reason }) =>
        `Skipped ${model}, ${missing}, ${lineName}. ${reason}`,
    ),
    columnNotes(reply),
  ];
}

export function tuned(reply: Types.UsedColumns & { rows: Types.TunedRow[] }): string[] {
  return [
    textTable(reply.rows, [
      modelColumn,
      { heading: 'Line', cell: (row) => row.lineName },
      { heading: 'Tried', cell: (row) => whole(row.candidates) },
      { heading: 'Held out', cell: (row) => inPercent(row.heldOut) },
      { heading: 'Max', cell: (row) => inPercent(row.max) },
      { heading: 'Mean', cell: (row) => inPercent(row.mean) },
      { heading: 'SD', cell: (row) => inPercent(row.deviation) },
      { heading: 'Best settings', cell: (row) => settingsText(row.best), isText: true },
    ]),
    'Accuracy in percent, on the half of the survey that was not trained on. The maximum is flattered by choosing on that half; the held-out figure is not.',
    columnNotes(reply),
  ];
}

export function imputed(reply: Types.ImputeReply, unit: string): string[] {
  const line = reply.line === null ? 'their line' : amountText(reply.line);
  const sensitivity = textTable(reply.sensitivity, [
    { heading: 'If the imputed are', cell: (row) => shiftText(row.shift), isText: true },
    { heading: 'Rate', cell: (row) => rateText(row.rate) },
    { heading: '90% range', cell: (row) => `${rateText(row.low)} to ${rateText(row.high)}` },
  ]);
  return [
    `${rateText(reply.rate)} of ${unit} are below ${line} (90% range ${rateText(reply.low)} to ${rateText(reply.high)}).`,
    `Welfare was imputed for ${whole(reply.imputed)} of ${whole(reply.households)} households. Among the ${whole(reply.answered)} whose welfare the model learnt from, the rate is ${rateText(reply.observedRate)}. Plain predictions, with no error added, would give ${rateText(reply.plainRate)}.`,
    ...(reply.imputed > 0 ? [sensitivity] : []),
    ...reply.unseen.map(unseenText),
    ...droppedNote(reply.dropped, 'a weight, a size or a line'),
    columnNotes(reply),
  ];
}

export function profile(reply: Types.ProfileReply, unit: string): string[] {
  const share = (name: 'rate' | 'gap' | 'severity') => (row: Types.ProfileRow) =>
    `${inPercent(row[name], 2)} (${inPercent(row[`${name}Error`], 2)})`;
  const clusters = reply.cluster ? `the clusters in ${quoted(reply.cluster)}` : 'no clusters';
  return [
    textTable(reply.rows, [
      { heading: 'Group', cell: (row) => row.group, isText: true },
      { heading: 'Sampled', cell: (row) => whole(row.households) },
      { heading: 'Rate, %', cell: share('rate') },
      { heading: 'Gap, %', cell: share('gap') },
      { heading: 'Severity, %', cell: share('severity') },
      {
        heading: 'Gini',
        cell: (row) => `${decimals(row.gini, 3)} (${decimals(row.giniError, 3)})`,
      },
      { heading: 'Mean', cell: (row) => amountText(row.mean) },
    ]),
    `The figures count ${unit}. Standard errors are in brackets, and allow for ${clusters}.`,
    ...droppedNote(reply.dropped, 'a welfare, a weight, a size or a line'),
  ];
}
