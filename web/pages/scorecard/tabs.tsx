import type { JSX } from 'preact';
import type { Card } from '../../../wasm/scorecard/types.js';
import { writeQuery } from '../../shared/address.js';
import { parts, scorecardCodec, type Part, type ScorecardView } from './view.js';

interface TabsProps {
  view: ScorecardView;
  card: Card;
  onChange?: (part: Part) => void;
}

/** The tool's parts, and the card that they use. */
export function Tabs({ view, card, onChange }: TabsProps): JSX.Element {
  const linkTo = (part: Part): JSX.AnchorHTMLAttributes => ({
    href: writeQuery(scorecardCodec, { ...view, part }),
    onClick: (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onChange?.(part);
    },
  });
  return (
    <>
      <nav class="parts" aria-label="Scorecard tools">
        {(Object.keys(parts) as Part[]).map((part) => (
          <a {...linkTo(part)} aria-current={part === view.part ? 'true' : undefined}>
            {parts[part]}
          </a>
        ))}
      </nav>
      {!['accuracy', 'build', 'card'].includes(view.part) && (
        <p class="note">
          Card: <strong>{card.name}</strong>. {card.notes?.join(' ')}{' '}
          <a {...linkTo('card')}>Use another card</a>
        </p>
      )}
    </>
  );
}
