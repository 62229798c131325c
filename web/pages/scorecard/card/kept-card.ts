import { messageOf } from '../../../../wasm/errors.js';
import { defaultCard, type Card } from '../../../../wasm/scorecard/card.js';
import { lanes } from '../lanes.js';
import { store, stored } from '../storage.js';

export interface KeptCard {
  card: Card;
  problem?: string;
}

/** The card that was in use at the last visit. */
export async function keptCard(): Promise<KeptCard> {
  const text = stored('card');
  if (text === null) return { card: defaultCard };
  try {
    const file = new File([text], 'The card kept on this device');
    return { card: await lanes.quick.run('Starting', (desk) => desk.card(file)) };
  } catch (error) {
    return {
      card: defaultCard,
      problem: `${messageOf(error)} The page is using ${defaultCard.name}.`,
    };
  }
}

export function keepCard(card: Card): KeptCard {
  try {
    store('card', card === defaultCard ? undefined : JSON.stringify(card));
    return { card };
  } catch (error) {
    return { card, problem: `${messageOf(error)} The card will be gone after a reload.` };
  }
}
