import { InputError, quoted } from '../errors.js';
import type { LearnerName } from './types.js';

/** Each learner's name, and its codes as a model of welfare and of poverty status. */
export const learners: Record<LearnerName, { label: string; codes: [string, string] }> = {
  linear: { label: 'OLS', codes: ['wcn', 'pct'] },
  forest: { label: 'Forest', codes: ['rcn', 'rct'] },
  'elastic-net': { label: 'Elastic net', codes: ['ecn', 'ect'] },
  network: { label: 'Network', codes: ['ncn', 'nct'] },
  lasso: { label: 'Lasso', codes: ['lcn', 'lct'] },
  'post-lasso': { label: 'Post-lasso', codes: ['ocn', 'oct'] },
  'conditional-forest': { label: 'Conditional forest', codes: ['ccn', 'cct'] },
  boosting: { label: 'Boosting', codes: ['bcn', 'bct'] },
};

export const paperModels = ['wcn', 'rcn', 'ecn', 'ncn', 'pct', 'rct', 'ect', 'nct'];
export const tunableModels = ['rcn', 'ecn', 'ncn', 'rct', 'ect', 'nct'];
export const allModels = [0, 1].flatMap((kind) =>
  Object.values(learners).flatMap(({ codes }) => codes[kind] ?? []),
);
export const paperLines = ['5%', '25%', '50%', '75%'];
export const tunedLines = paperLines.slice(1);
export const paperPatterns = [
  ...[95, 75, 50, 25, 5].map((observed) => `MCAR${observed}`),
  'MARpure',
  'MAR_MNAR',
  'MNARpure',
];

/** It predicts the chance of being poor, and not welfare. */
export function isBinary(model: string): boolean {
  return model.endsWith('ct');
}

export function learnerLabel(model: string): string {
  if (model === 'pct') return 'Logit';
  return Object.values(learners).find(({ codes }) => codes.includes(model))?.label ?? model;
}

export function modelLabel(model: string): string {
  if (learners.linear.codes.includes(model)) return learnerLabel(model);
  return `${learnerLabel(model)}, ${isBinary(model) ? 'status' : 'income'}`;
}

/** For the middle of a sentence. */
export function modelPhrase(model: string): string {
  if (learners.linear.codes.includes(model)) return model === 'pct' ? 'the logit' : 'OLS';
  return `the ${learnerLabel(model).toLowerCase()} model of ${isBinary(model) ? 'status' : 'income'}`;
}

function lookUp(
  field: string,
  given: string | string[],
  find: (key: string) => string[],
): string[] {
  const names = [given].flat().flatMap((name) => find(name.toLowerCase().replace(/[\s_-]/g, '')));
  if (names.length === 0) throw new InputError(field, `Give at least one choice of ${field}.`);
  return [...new Set(names)];
}

export function readModels(given: string | string[]): string[] {
  const groups = new Map<string, string[]>([
    ...Object.entries(learners).map(([name, { codes }]) => [name.replace('-', ''), codes] as const),
    ...allModels.map((code): [string, string[]] => [code, [code]]),
    ['ols', ['wcn']],
    ['logit', ['pct']],
    ['paper', paperModels],
    ['all', allModels],
  ]);
  return lookUp('models', given, (key) => {
    const models = groups.get(key);
    if (models) return models;
    const choices = `${paperModels.join(', ')}, ols, logit, ${Object.keys(learners).join(', ')}`;
    throw new InputError('models', `There is no model ${quoted(key)}. Use ${choices} or all.`);
  });
}

export function readPatterns(given: string | string[]): string[] {
  return lookUp('missing', given, (key) => {
    if (key === 'all') return paperPatterns;
    if (/^mcar[1-9]\d?$/.test(key)) return [key.toUpperCase()];
    const found = ['none', ...paperPatterns].find((name) =>
      [key, `${key}pure`].includes(name.toLowerCase().replace('_', '')),
    );
    if (found) return [found];
    throw new InputError(
      'missing',
      `There is no pattern ${quoted(key)}. Use MCAR1 to MCAR99 (the percentage observed), MARpure, MAR_MNAR, MNARpure, all or none.`,
    );
  });
}

/** "all", or lines parted by commas. "1,300" and "2,15" are each one amount. */
export function splitLines(text: string): string[] {
  if (text.trim().toLowerCase() === 'all') return paperLines;
  const isOne = /^\s*(\d{1,3}(,\d{3})+(\.\d*)?|[\d.]+,\d{1,2}%?)\s*$|=/.test(text);
  return (isOne ? [text] : text.split(',')).map((line) => line.trim());
}
