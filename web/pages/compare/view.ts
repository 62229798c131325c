import { optional, type Codec } from '../../shared/address.js';
import {
  extremeLine,
  parseYear,
  readShared,
  sharedKeys,
  writeShared,
  type SharedView,
} from '../../shared/nowcast/view.js';

export interface CompareView extends SharedView {
  line: number;
  places: string[];
  /** The other year, if two are compared. */
  against?: number;
}

export const mostPlaces = 6;
export const usualYearsBack = 5;

export const compareCodec: Codec<CompareView> = {
  keys: ['places', 'against', ...sharedKeys],
  read: (query) => {
    const shared = readShared(query);
    return {
      ...shared,
      line: shared.line ?? extremeLine,
      places: (query.get('places') ?? 'NGA,IND,KEN,PAK').split(','),
      against: optional(query, 'against', parseYear),
    };
  },
  write: (view) => [
    ['places', view.places.join()],
    ['against', view.against],
    ...writeShared(view),
  ],
};
