import { expose } from 'comlink';
import { readerOf, type SeriesFiles } from '../../../wasm/food/fetching.js';
import type { Operation, Run } from '../../../wasm/food/operations.js';
import { checkFileSize, readFoodFile } from '../../../wasm/food/read-file.js';
import { openSimulator } from '../../../wasm/food/simulator.js';
import type { FoodFile } from '../../../wasm/food/types.js';

let run: Run | undefined;

const api = {
  async open(compiled: WebAssembly.Module, files: SeriesFiles): Promise<void> {
    run = await openSimulator(compiled, readerOf(files));
  },
  run(operation: Operation, options: object): unknown {
    return run?.(operation, options);
  },
  async read(file: File): Promise<FoodFile> {
    checkFileSize(file.size, file.name);
    return readFoodFile(new Uint8Array(await file.arrayBuffer()), file.name);
  },
};

export type WorkerApi = typeof api;

expose(api);
