import type { JSX } from 'preact';
import type { Estimate, ReleaseInfo } from '../../../wasm/nowcast/types.js';
import {
  aboutPeople,
  basisSentence,
  dollarsNote,
  headline,
  isTooFewToCount,
  nationalNote,
  rangeSentence,
  rangeText,
  roundedPeople,
} from './wording.js';

function peopleSentence(row: Estimate): string {
  if (isTooFewToCount(row)) return 'That is too few people for a survey to count.';
  if (row.kind !== 'world') return `That is ${aboutPeople(row)} people.`;
  if (row.poorLow === null || row.poorHigh === null) return '';
  return `That is ${roundedPeople(row, row.poorLow)} to ${roundedPeople(row, row.poorHigh)} people.`;
}

function rangeMeaning({ surveyYear, kind }: Estimate): string {
  if (surveyYear !== null) return 'Nine times in ten, a survey would find a rate in this range.';
  return kind === 'economy'
    ? 'The range is from the model’s errors in countries that have surveys.'
    : 'The range is built from past errors in single countries.';
}

/** The answer in one sentence, with what a reader must know under it. */
export function Lead({
  row,
  info,
  caveat,
}: {
  row: Estimate;
  info: ReleaseInfo;
  caveat?: string;
}): JSX.Element {
  const sentences = [peopleSentence(row), rangeSentence(row, info)];
  return (
    <header class="lead">
      <h1>{headline(row, info)}</h1>
      <p class="lede">
        {(row.kind === 'world' ? sentences.reverse() : sentences).join(' ')}
        {rangeText(row) && <span class="aside"> {rangeMeaning(row)}</span>}
      </p>
      <p class="note">
        {basisSentence(row)} {caveat} {dollarsNote} {nationalNote} Release {info.release}.
      </p>
    </header>
  );
}
