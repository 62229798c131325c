import { expose } from 'comlink';
import type { Progress } from '../../../wasm/files/grid.js';
import { openScorer, scorecardTool } from '../../../wasm/scorecard/scorer.js';
import { Desk } from './desk.js';

const api = {
  desk: undefined as unknown as Desk,

  async start(compiled: WebAssembly.Module, onProgress: Progress): Promise<void> {
    let lastPercent = -1;
    api.desk = new Desk(scorecardTool(await openScorer(compiled)), (share) => {
      const percent = Math.floor(100 * share);
      if (percent !== lastPercent) onProgress(share);
      lastPercent = percent;
    });
  },
};

export type WorkerApi = typeof api;

expose(api);
