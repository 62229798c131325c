import { loadTools, type ToolLoader } from './load.js';
import type { LoadOptions, Povcast } from './public.js';

export * from './public.js';

export function load(options: LoadOptions = {}): Promise<Povcast> {
  return loadTools(import.meta.glob<ToolLoader>('./*/browser-tool.ts', { eager: true }), options);
}
