import type { Codec } from '../../shared/address.js';
import { readShared, sharedKeys, writeShared, type SharedView } from '../../shared/nowcast/view.js';

/** With no line in it, the page leads with the one for the country's income group. */
export const countryCodec: Codec<SharedView> = {
  keys: sharedKeys,
  read: readShared,
  write: writeShared,
};
