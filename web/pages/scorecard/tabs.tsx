import type { AnchorHTMLAttributes, JSX } from 'preact';
import type { Card } from '../../../wasm/scorecard/types.js';
import { writeQuery } from '../../shared/address.js';
import { PartLinks, viewLink } from '../../shared/controls/part-links.js';
import { parts, scorecardCodec, type Part, type ScorecardView } from './view.js';

interface TabsProps {
  view: ScorecardView;
  card: Card;
  onChange?: (part: Part) => void;
}

/** The tool's parts, and the card that they use. */
export function Tabs({ view, card, onChange }: TabsProps): JSX.Element {
  const linkTo = (part: Part): AnchorHTMLAttributes =>
    viewLink(writeQuery(scorecardCodec, { ...view, part }), () => onChange?.(part));
  return (
    <>
      <PartLinks label="Scorecard tools" parts={parts} current={view.part} linkTo={linkTo} />
      {!['accuracy', 'build', 'card'].includes(view.part) && (
        <p class="note">
          Card: <strong>{card.name}</strong>. {card.notes?.join(' ')}{' '}
          <a {...linkTo('card')}>Use another card</a>
        </p>
      )}
    </>
  );
}
