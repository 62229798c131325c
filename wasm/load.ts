import { InputError, quoted } from './errors.js';
import type { LoadOptions, Povcast } from './public.js';

/** What each tool's node-tool.ts and browser-tool.ts export. */
export interface ToolLoader {
  loadTool: (options: LoadOptions) => Promise<object>;
}

export async function loadTools(
  tools: Record<string, ToolLoader>,
  options: LoadOptions,
): Promise<Povcast> {
  const unknown = Object.keys(options).find(
    (key) => !['data', 'release', 'thisYear'].includes(key),
  );
  if (unknown !== undefined) {
    throw new InputError(
      unknown,
      `There is no option ${quoted(unknown)}. Use data, release or thisYear.`,
    );
  }
  const loaded = await Promise.all(Object.values(tools).map((tool) => tool.loadTool(options)));
  return Object.assign({}, ...loaded) as Povcast;
}
