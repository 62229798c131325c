import { fetchModule } from '../fetch.js';
import { moduleUrl } from '../module-urls.js';
import { openScorer, scorecardTool } from './scorer.js';
import type { ScorecardTool } from './types.js';

export async function loadTool(): Promise<ScorecardTool> {
  return scorecardTool(await openScorer(await fetchModule(moduleUrl('scorer'))));
}
