import { loadTool } from '../lab/node-tool.js';
import { withFlatRanks } from '../lab/trials.js';
import type * as Types from '../lab/types.js';
import * as readable from './lab-text.js';
import { print, type OutputFlags } from './output.js';
import { openFile, save, unusedColumns } from './user-files.js';

type Flags<Options> = OutputFlags & Omit<Options, 'file' | 'onto'>;

const tool = await loadTool();

export async function lab(
  path: string,
  { json, csv, ...options }: Flags<Types.StudyOptions>,
): Promise<void> {
  const file = await openFile(path);
  const reply = tool.lab({ ...options, file });
  await print({ json, csv }, reply, reply.rows.map(withFlatRanks), () => [
    ...readable.study(reply),
    ...unusedColumns(file, options, ['weight']),
  ]);
}

export async function tune(
  path: string,
  { json, csv, ...options }: Flags<Types.TuneOptions>,
): Promise<void> {
  const reply = tool.tune({ ...options, file: await openFile(path) });
  const flat = reply.rows.map((row) => ({ ...row, best: JSON.stringify(row.best) }));
  await print({ json, csv }, reply, flat, () => readable.tuned(reply));
}

export async function impute(
  path: string,
  flags: Flags<Types.ImputeOptions> & { onto?: string; out?: string },
): Promise<void> {
  const { json, csv, out, onto, ...rest } = flags;
  const file = await openFile(path);
  const options = { ...rest, file, onto: onto === undefined ? undefined : await openFile(onto) };
  const { reply, parts } = out ? tool.completedCsv(options) : { reply: tool.impute(options) };
  if (out && parts) save(out, parts.join(''), path, onto);
  const flat = Object.entries(reply).filter(([, value]) => !Array.isArray(value));
  await print({ json, csv }, reply, [Object.fromEntries(flat)], () => [
    ...readable.imputed(reply, rest.size ? 'people' : 'households'),
    ...unusedColumns(file, rest, ['weight']),
    ...(out ? [`Wrote ${out}.`] : []),
  ]);
}

export async function profile(
  path: string,
  { json, csv, ...options }: Flags<Types.ProfileOptions>,
): Promise<void> {
  const file = await openFile(path);
  const reply = tool.profile({ ...options, file });
  await print({ json, csv }, reply, reply.rows, () => [
    ...readable.profile(reply, options.size ? 'people' : 'households'),
    ...unusedColumns(file, options),
  ]);
}

export function synthetic(options: { households?: number; seed?: number }): void {
  process.stdout.write(tool.syntheticSurvey(options));
}
