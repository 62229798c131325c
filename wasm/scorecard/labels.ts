import { fixed, percent, points, signed } from '../format.js';
import type { ChangeReply, Criteria, Method, SurveySummary } from './types.js';

/** A share to one decimal. A card's look-up can say exactly 0%, and it is shown so. */
export function share(value: number | null, decimals = 1): string {
  if (value === null) return 'not defined';
  return value > 0 && value < 1 ? percent(value, decimals) : `${fixed(100 * value, decimals)}%`;
}

export function signedPoints(difference: number): string {
  return signed(difference, points);
}

export function rangeText(low: number | null, high: number | null): string {
  return `${share(low)} to ${share(high)}`;
}

export function aucText(auc: number | null): string {
  return auc === null ? 'not defined' : fixed(auc, 3);
}

export function households(count: number): string {
  return `${fixed(count, 0)} ${count === 1 ? 'household' : 'households'}`;
}

export const criteria: { key: keyof Criteria; name: string; meaning: string }[] = [
  { key: 'totalAccuracy', name: 'Total accuracy', meaning: 'Classed correctly, of all households' },
  { key: 'povertyAccuracy', name: 'Poverty accuracy', meaning: 'Classed as poor, of the poor' },
  {
    key: 'nonPovertyAccuracy',
    name: 'Non-poverty accuracy',
    meaning: 'Classed as not poor, of those who are not',
  },
  { key: 'undercoverage', name: 'Undercoverage', meaning: 'Missed, of the poor' },
  {
    key: 'leakage',
    name: 'Leakage',
    meaning: 'Wrongly classed as poor, over the number of poor (IRIS)',
  },
  {
    key: 'falsePositiveRate',
    name: 'False positive rate',
    meaning: "Wrongly classed as poor, of those who are not (Verme's leakage)",
  },
  { key: 'actualRate', name: 'Actual poverty rate', meaning: 'Poor, of all households' },
  { key: 'predictedRate', name: 'Predicted poverty rate', meaning: 'Classed as poor, of all' },
  { key: 'pie', name: 'Poverty incidence error', meaning: 'The predicted rate less the actual' },
  {
    key: 'bpac',
    name: 'Balanced accuracy (BPAC)',
    meaning: 'Poverty accuracy, less the gap between undercoverage and leakage',
  },
];

export function criterionText(values: Criteria, key: keyof Criteria): string {
  const value = values[key];
  if (value === null || (key !== 'pie' && key !== 'bpac')) return share(value, 2);
  return `${fixed(100 * value, 2)}${key === 'pie' ? ' points' : ''}`;
}

export const methodNames: Record<Method, string> = {
  ols: 'Least squares',
  logit: 'Logit',
  'two-step': 'Two-step',
  quantile: 'Quantile regression',
  'linear-probability': 'Linear probability',
  'variance-ratio': 'Variance ratio',
};

export const ageingNote =
  'Cards age. A card sees change only through its questions, and prices, goods and habits drift ' +
  'away from the survey behind it, so it can miss much of a real change or invent one. The range ' +
  'covers sampling alone, and a change is no proof that a programme caused it.';

/** Who was counted in a change, and who was not. */
export function roundNotes(reply: ChangeReply): string[] {
  const { scoredBefore, scoredAfter, onlyBefore, onlyAfter, skippedBefore, skippedAfter } = reply;
  const notes = [
    reply.isPanel
      ? `It compares ${households(scoredBefore)} scored in both rounds.`
      : `It compares independent samples of ${fixed(scoredBefore, 0)} and ${households(scoredAfter)}.`,
  ];
  if (onlyBefore + onlyAfter > 0) {
    notes.push(
      `Scored only once, and left out: ${fixed(onlyBefore, 0)} in the first round and ${fixed(onlyAfter, 0)} in the second.`,
    );
  }
  if (skippedBefore + skippedAfter > 0) {
    notes.push(
      `Rows that could not be scored: ${fixed(skippedBefore, 0)} in the first round and ${fixed(skippedAfter, 0)} in the second.`,
    );
  }
  return notes;
}

export function surveyNote({
  households: used,
  clusters,
  cluster,
  dropped,
}: SurveySummary): string {
  const split = cluster
    ? `, held out by whole clusters (${fixed(clusters, 0)} in "${cluster}")`
    : '';
  const rest =
    dropped > 0 ? ` Another ${fixed(dropped, 0)} lack a welfare, a weight or a line.` : '';
  return `It uses ${households(used)}${split}.${rest}`;
}
