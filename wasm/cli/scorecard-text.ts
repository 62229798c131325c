import { fixed, plainPercent, points } from '../format.js';
import { letterOf, pointsAt } from '../scorecard/card.js';
import * as labels from '../scorecard/labels.js';
import type * as Types from '../scorecard/types.js';
import { textTable } from './output.js';

const { aucText, households, rangeText, share, signedPoints } = labels;
export const mostRowsShown = 30;

function optional(isShown: boolean, paragraph: () => string): string[] {
  return isShown ? [paragraph()] : [];
}

/** The first rows as a table, and a word on where the rest are. */
function shortened<Row>(rows: Row[], count: number, table: (shown: Row[]) => string): string[] {
  const rest = count - rows.length;
  const note = rest > 0 ? `\n... and ${fixed(rest, 0)} more, which --csv and --json give.` : '';
  return optional(rows.length > 0, () => table(rows) + note);
}

export function score(reply: Types.ScoreReply, card: Types.Card, confidence = 0.9): string[] {
  const range = `${plainPercent(confidence)} range`;
  const findings = [
    `${card.name}; ${reply.lineName}. Scored ${households(reply.scored)}, and set aside ${fixed(reply.skippedCount, 0)}.`,
    `Poor households: ${share(reply.rate)} (${range} ${rangeText(reply.low, reply.high)})`,
    ...optional(reply.withSize > 0, () => {
      const basis =
        reply.withSize < reply.scored ? `, in ${households(reply.withSize)} of known size` : '';
      return `Poor people: ${share(reply.personRate)} (${range} ${rangeText(reply.personLow, reply.personHigh)})${basis}`;
    }),
    ...optional(reply.withTruth > 0, () => `Truly poor households: ${share(reply.trueRate)}`),
    ...optional(
      reply.bias !== 0,
      () => `Corrected for a bias of ${signedPoints(reply.bias)} points.`,
    ),
    'The range does not cover the drift of an old card, or its use on an untypical group.',
  ];
  return [
    findings.join('\n'),
    ...optional(reply.groups.length > 0, () =>
      textTable(reply.groups, [
        { heading: 'Group', cell: (row) => row.group ?? '(blank)', isText: true },
        { heading: 'Scored', cell: (row) => fixed(row.scored, 0) },
        { heading: 'Households', cell: (row) => share(row.rate) },
        { heading: range, cell: (row) => rangeText(row.low, row.high) },
        { heading: 'People', cell: (row) => (row.withSize > 0 ? share(row.personRate) : '') },
      ]),
    ),
    ...shortened(reply.households, reply.scored, (rows) =>
      textTable(rows, [
        { heading: 'Row', cell: (row) => String(row.row) },
        { heading: 'Score', cell: (row) => String(row.score) },
        { heading: 'Likelihood', cell: (row) => share(row.likelihood) },
      ]),
    ),
    ...shortened(reply.skipped, reply.skippedCount, (rows) =>
      textTable(rows, [
        { heading: 'Row', cell: (row) => String(row.row) },
        { heading: 'Set aside because', cell: (row) => row.reason, isText: true },
      ]),
    ),
    ...optional(card.credit !== undefined || card.notes !== undefined, () =>
      [card.credit ?? [], card.notes ?? []].flat().join('\n'),
    ),
  ];
}

export function change(reply: Types.ChangeReply, confidence = 0.9): string[] {
  return [
    [
      `${reply.lineName}: from ${share(reply.before)} to ${share(reply.after)} of households.`,
      `Change: ${signedPoints(reply.change)} points (${plainPercent(confidence)} range ${signedPoints(reply.low)} to ${signedPoints(reply.high)})`,
      ...labels.roundNotes(reply),
    ].join('\n'),
    labels.ageingNote,
  ];
}

function cutoffTable(rows: Types.CutoffRow[], best?: number): string {
  return textTable(
    rows.filter(({ cutoff }) => cutoff % 5 === 4 || cutoff === best),
    [
      { heading: 'Score up to', cell: (row) => String(row.cutoff) },
      { heading: 'Poor, reached', cell: (row) => share(row.included) },
      { heading: 'Poor, missed', cell: (row) => share(row.missed) },
      { heading: 'Not poor, reached', cell: (row) => share(row.leaked) },
      { heading: 'Not poor, left out', cell: (row) => share(row.excluded) },
      { heading: 'BPAC', cell: (row) => labels.criterionText(row, 'bpac') },
      { heading: 'Net benefit', cell: (row) => fixed(row.netBenefit, 3) },
    ],
  );
}

export function targeting(reply: Types.TargetingReply, group: Types.ScoreReply): string[] {
  const basis =
    group.withTruth > 0
      ? `the true status of ${households(group.withTruth)}`
      : `expected counts for ${households(group.scored)}`;
  return [
    `Net benefit is highest when targeting scores up to ${reply.bestCutoff}. The AUC is ${aucText(reply.auc)}.\nShares of all households, from ${basis}; ${fixed(group.skippedCount, 0)} set aside.`,
    cutoffTable(reply.rows, reply.bestCutoff),
  ];
}

export function accuracy(reply: Types.AccuracyReply): string[] {
  return [
    textTable(labels.criteria, [
      { heading: 'Criterion', cell: (row) => row.name, isText: true },
      { heading: 'Value', cell: (row) => labels.criterionText(reply, row.key) },
      { heading: 'Meaning', cell: (row) => row.meaning, isText: true },
    ]),
    ...optional(reply.skipped > 0, () => `Left out ${households(reply.skipped)} with a blank.`),
  ];
}

function survey(reply: Types.SurveySummary): string[] {
  return [
    labels.surveyNote(reply),
    ...optional(reply.leftOut.length > 0, () =>
      textTable(reply.leftOut, [
        { heading: 'Left out', cell: (row) => row.column, isText: true },
        { heading: 'Why (--keep brings a column back)', cell: (row) => row.reason, isText: true },
      ]),
    ),
  ];
}

export function built(reply: Types.BuildReply, path: string): string[] {
  const answers = reply.card.questions.flatMap((question, index) =>
    question.answers.map((answer, position) => ({
      question: position === 0 ? `${index + 1}. ${question.text}` : '',
      answer: `${letterOf(position)}. ${answer.text}`,
      points: pointsAt(answer, 0),
    })),
  );
  const banded = reply.steps
    .filter(
      ({ isTaken, column }) =>
        isTaken && reply.screening.some((each) => each.column === column && each.isNumber),
    )
    .map(({ column }) => column);
  return [
    `Wrote ${path}.`,
    ...survey(reply),
    ...optional(
      banded.length > 0,
      () =>
        `These were cut into bands, as amounts: ${banded.join(', ')}. If any holds codes, name it with --categories.`,
    ),
    textTable(answers, [
      { heading: 'Question', cell: (row) => row.question, isText: true },
      { heading: 'Points', cell: (row) => String(row.points) },
      { heading: 'Answer', cell: (row) => row.answer, isText: true },
    ]),
    ...optional(reply.validation.length > 0, () =>
      textTable(reply.validation, [
        { heading: 'Line, on held-out households', cell: (row) => row.line, isText: true },
        { heading: 'AUC', cell: (row) => aucText(row.auc) },
        { heading: 'True rate', cell: (row) => share(row.trueRate) },
        { heading: 'Bias, points', cell: (row) => signedPoints(row.bias) },
        { heading: 'Margin for 1,024', cell: (row) => `±${points(row.margin1024)}` },
      ]),
    ),
    ...optional(reply.targeting.length > 0, () => cutoffTable(reply.targeting)),
  ];
}

export function methods(reply: Types.MethodsReply): string[] {
  return [
    ...survey(reply),
    textTable(reply.rows, [
      { heading: 'Method', cell: (row) => labels.methodNames[row.method], isText: true },
      { heading: 'Indicators', cell: (row) => String(row.size) },
      { heading: 'Held-out BPAC', cell: (row) => labels.criterionText(row, 'bpac') },
      { heading: 'Total accuracy', cell: (row) => share(row.totalAccuracy) },
      { heading: 'Chosen', cell: (row) => row.indicators, isText: true },
    ]),
  ];
}
