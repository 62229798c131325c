import type { FoodTool } from './food/types.js';
import type { LabTool } from './lab/types.js';
import type { NowcastTool } from './nowcast/types.js';
import type { ScorecardTool } from './scorecard/types.js';

export { InputError } from './errors.js';
export { presets } from './nowcast/presets.js';
export type * from './food/types.js';
export type * from './lab/types.js';
export type * from './nowcast/types.js';
export type * from './scorecard/types.js';

export interface LoadOptions {
  /** A folder (in a browser, an address) of trained releases. The package's own, unless given. */
  data?: string;
  /** The newest, unless given. */
  release?: string;
  /** The default year, and the last that counts as a nowcast. The clock's, unless given. */
  thisYear?: number;
}

export type Povcast = NowcastTool & ScorecardTool & FoodTool & LabTool;
