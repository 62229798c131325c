import type { Door } from '../door.js';
import { InputError, messageOf, quoted } from '../errors.js';
import { bundledCards, defaultCard, type Card } from './card.js';

function isText(value: unknown): boolean {
  return value === undefined || typeof value === 'string';
}

/** A whole card, from an id or from anything that claims to be one. */
export function checkedCard(door: Door, given: unknown = defaultCard): Card {
  if (typeof given === 'string') {
    const card = bundledCards.find(({ id }) => id === given.toLowerCase());
    if (card) return card;
    const ids = bundledCards.map(({ id }) => id).join(', ');
    throw new InputError('card', `There is no card ${quoted(given)}. Use ${ids}, or a file.`);
  }
  door('checkCard', { card: given });
  const card = given as Card;
  // The core takes a lone value for a list of one, and does not read what is only shown.
  const { questions, lines, notes = [], credit } = card;
  const isWellFormed =
    [questions, lines, notes].every(Array.isArray) &&
    lines.every(({ lookup }) => Array.isArray(lookup)) &&
    questions.every(
      ({ answers }) =>
        Array.isArray(answers) && answers.every(({ values = [] }) => Array.isArray(values)),
    ) &&
    [credit, ...notes, ...questions.map(({ note }) => note)].every(isText);
  if (isWellFormed) return card;
  throw new InputError(
    'card',
    'Give questions, answers, values, lines, look-ups and notes as lists, and any credit or note as text.',
  );
}

function parseCard(bytes: Uint8Array): object {
  try {
    return { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
  } catch (error) {
    throw new InputError('card', `It is neither JSON nor an .xlsx workbook (${messageOf(error)}).`);
  }
}

export async function readCard(door: Door, bytes: Uint8Array, file: string): Promise<Card> {
  const imported = /\.xls[xm]$/i.test(file)
    ? await (await import('./import-workbook.js')).importWorkbook(bytes, file)
    : undefined;
  try {
    return checkedCard(door, imported ?? parseCard(bytes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('card', `${file} is not a usable card. ${error.message}`);
  }
}
