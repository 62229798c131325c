import { compileModule } from '../disk.js';
import { openScorer, scorecardTool } from './scorer.js';
import type { ScorecardTool } from './types.js';

export async function loadTool(): Promise<ScorecardTool> {
  return scorecardTool(await openScorer(await compileModule('scorer')));
}
