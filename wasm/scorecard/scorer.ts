import factory from '../../build/wasm/scorer.js';
import { openDoor, withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import { readFile } from '../files/read-file.js';
import { buildCard, compareMethods } from './building.js';
import { change } from './change.js';
import { describeMatch, matchFile } from './match.js';
import { checkedCard, readCard } from './read-card.js';
import { household, score, scoredCsv } from './scoring.js';
import { cardSheet } from './sheet.js';
import { accuracy } from './status.js';
import type { ScorecardTool } from './types.js';

const readingOptions = ['card', 'line', 'columns', 'answers', 'weight', 'confidence'];
const groupOptions = ['size', 'by', 'truth', 'bias', 'population', 'listed'];
const scoreOptions = ['file', ...readingOptions, ...groupOptions];
const matchOptions = ['file', 'card', 'columns', 'answers', 'others'];
const changeOptions = ['before', 'after', 'id', 'afterMatch', ...readingOptions];

/** The core refuses unknown options, but never sees those that say how to read a file. */
function only<Options extends object>(names: string[], options: Options): Options {
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return options;
  throw new InputError(unknown, `There is no option ${quoted(unknown)}. Use ${names.join(', ')}.`);
}

export function openScorer(compiled: WebAssembly.Module): Promise<Door> {
  return openDoor(factory, compiled);
}

export function scorecardTool(door: Door): ScorecardTool {
  return {
    readFile,
    readCard: (bytes, name) => readCard(door, bytes, name),
    household: (options) => household(door, only(['card', 'answers'], options)),
    match: (options) => {
      const { file, card, others } = only(matchOptions, options);
      return matchFile(file, checkedCard(door, card), options, others).map(describeMatch);
    },
    score: (options) => score(door, only(scoreOptions, options)),
    scoredCsv: (options) => scoredCsv(door, only(scoreOptions, options)),
    change: (options) => change(door, only(changeOptions, options)),
    sampleSize: (options) => withRows(door('sampleSize', options)) as never,
    accuracy: (options) => accuracy(door, options),
    targeting: (options) => withRows(door('targeting', options)) as never,
    buildCard: (options) => buildCard(door, options),
    compareMethods: (options) => compareMethods(door, options),
    demoSurvey: (options = {}) =>
      withRows(door('demoSurvey', { ...options, card: checkedCard(door, options.card) })) as never,
    cardSheet: ({ card, points = true }) => cardSheet(checkedCard(door, card), points),
    xlsForm: async ({ card }) => (await import('./xlsform.js')).xlsForm(checkedCard(door, card)),
  };
}
