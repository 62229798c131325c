import { points, signed } from '../../../wasm/format.js';
import type { Estimate } from '../../../wasm/nowcast/types.js';
import { aboutRate, inSentence, onLessThan } from '../../shared/nowcast/wording.js';
import type { Pair } from './answers.js';

function sidesOf({ row, other }: Pair): [string, string, string] {
  if (row.code === other.code) return [inSentence(row), `in ${row.year}`, `in ${other.year}`];
  const side = (each: Estimate): string =>
    `in ${inSentence(each)}${each.basis === 'modelled' ? ' (modelled)' : ''}`;
  return [String(row.year), side(row), side(other)];
}

export function differenceRange({ low, high }: Pair): string {
  if (low === null || high === null) return 'No range';
  return low === high ? '–' : `${signed(low, points)} to ${signed(high, points)}`;
}

export function unlikeNote({ row, other, unlikeSurveys }: Pair): string {
  if (!unlikeSurveys) return '';
  if (row.code !== other.code) return 'one measures income and the other consumption';
  return row.kind === 'economy'
    ? 'survey methods changed in between'
    : 'some countries’ survey methods changed in between';
}

export function shortVerdict(pair: Pair): string {
  const verdict =
    pair.low === null
      ? 'No range'
      : pair.tooCloseToCall
        ? 'Too close to call'
        : pair.difference > 0
          ? 'Higher'
          : 'Lower';
  const isModelled = [pair.row, pair.other].some(({ basis }) => basis === 'modelled');
  return [verdict, isModelled && 'modelled', unlikeNote(pair)].filter(Boolean).join('; ');
}

export function verdictSentence(pair: Pair): string {
  const [common, one, other] = sidesOf(pair);
  const opening = pair.low === null ? `In a scenario for ${common}` : `In ${common}`;
  const subject = `the share living ${onLessThan(pair.row.line)}`;
  const note = unlikeNote(pair) && `, though ${unlikeNote(pair)}`;
  if (pair.tooCloseToCall) {
    return `Too close to call: in ${common}, ${subject} is ${aboutRate(pair.row)} ${one} and ${aboutRate(pair.other)} ${other}${note}.`;
  }
  const size =
    Math.abs(pair.difference) < 0.01
      ? points(pair.difference)
      : `about ${Math.round(Math.abs(pair.difference) * 100)}`;
  const unit = size === 'about 1' ? 'percentage point' : 'percentage points';
  return `${opening}, ${subject} is ${size} ${unit} ${pair.difference > 0 ? 'higher' : 'lower'} ${one} than ${other}${note}.`;
}
