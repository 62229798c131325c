import bangladesh from '../../public/cards/bangladesh-2005.json';

/** Version 1 of the card format, which docs/scorecards.md describes. */
export interface Card {
  format: 'povcast-scorecard';
  version: number;
  id: string;
  name: string;
  credit?: string;
  /** What a user of the card should know. */
  notes?: string[];
  questions: CardQuestion[];
  lines: CardLine[];
}

export interface CardQuestion {
  key: string;
  text: string;
  /** For the interviewer. */
  note?: string;
  answers: CardAnswer[];
}

export interface CardAnswer {
  key: string;
  text: string;
  /** One figure for all lines, or one for each. */
  points: number | number[];
  /** A survey's own answers that count as this one. */
  values?: string[];
  /** Numbers that count as this answer run from `from` and stop short of `below`. */
  from?: number;
  below?: number;
}

export type AlphaKind = 'sample-size' | 'standard-error';

export interface CardLine {
  id: string;
  name: string;
  /** Ranges include both ends. Scores past the last take its likelihood. */
  lookup: { from: number; to: number; likelihood: number }[];
  /** The estimate less the truth, in validation. */
  bias?: number;
  alpha?: number;
  alphaKind?: AlphaKind;
  /** The standard error that the card's own survey leaves. */
  cardError?: number;
}

export const defaultCard = bangladesh as Card;
export const bundledCards = [defaultCard];

/** A, B ... Z, AA, AB, as on a printed card. */
export function letterOf(position: number): string {
  const last = String.fromCharCode(65 + (position % 26));
  return position < 26 ? last : letterOf(Math.floor(position / 26) - 1) + last;
}

export function pointsAt({ points }: CardAnswer, line: number): number {
  const list = [points].flat();
  return list[line] ?? list[0] ?? 0;
}

export function hasPointsByLine(card: Card): boolean {
  return card.questions.some(({ answers }) =>
    answers.some(({ points }) => [points].flat().length > 1),
  );
}

/** "$3.65/day 2017 PPP" gives "3.65-day-2017-ppp". */
export function slugOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\d]+(\.\d+)?/gu) ?? ['card']).join('-');
}

/** A file's name without its folder or its endings. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]|(\.(csv|tsv|txt|gz|xlsx|json))+$/gi, '');
}

export function cardText(card: Card): string {
  return `${JSON.stringify(card, null, 2)}\n`;
}
