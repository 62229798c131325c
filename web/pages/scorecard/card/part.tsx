import type { JSX } from 'preact';
import { defaultCard, type Card } from '../../../../wasm/scorecard/card.js';
import { FilePicker } from '../../../shared/controls/file-picker.js';
import { Lead } from '../../../shared/lead.js';
import { LineMenu, type PartProps } from '../controls.js';
import { lanes } from '../lanes.js';
import { CardDownloads, CardTable } from './card-table.js';
import { LookupFigure } from './lookup-figure.js';

export function CardPart(props: PartProps & { onUse: (card: Card) => void }): JSX.Element {
  const { card, line, onUse } = props;
  const open = async (file: File): Promise<void> =>
    onUse(await lanes.files.run(`Reading ${file.name}`, (desk) => desk.card(file)));
  return (
    <>
      <Lead title={`The card in use is “${card.name}”.`} note={card.credit}>
        Each answer earns points, and their total gives the likelihood that a household is poor.{' '}
        {card.notes?.join(' ')}
      </Lead>
      <div class="buttons">
        <CardDownloads card={card} />
      </div>
      <FilePicker label="Open another card" accept=".json,.xlsx,.xlsm" onFile={open}>
        A Povcast card file, or a workbook with points on one sheet and look-up tables on another.
      </FilePicker>
      {card !== defaultCard && (
        <div class="buttons">
          <button type="button" onClick={() => onUse(defaultCard)}>
            Go back to {defaultCard.name}
          </button>
          <span class="note">This device keeps one card, so download yours first.</span>
        </div>
      )}
      <CardTable card={card} />
      <LookupFigure card={card} line={line} />
      <div class="controls">
        <LineMenu {...props} />
      </div>
    </>
  );
}
