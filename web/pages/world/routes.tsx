import list from '../../../public/data/releases.json';
import { readQuery, writeQuery } from '../../shared/address.js';
import { buildCore, nowcastPreloads } from '../../shared/nowcast/build-core.js';
import { officialLines } from '../../shared/nowcast/view.js';
import { quotable } from '../../shared/nowcast/wording.js';
import type { Route } from '../../shared/route.js';
import { answerWorld, computeTrends, trendsFile } from './answers.js';
import { WorldPage } from './page.js';
import { worldCodec } from './view.js';

export const nav = { label: 'World', path: '', order: 1 };

export async function routes(): Promise<Route[]> {
  const view = readQuery(worldCodec, '');
  const answer = await answerWorld(await buildCore(), view);
  return [
    {
      path: '',
      title: 'Poverty today, in every country',
      description: quotable(answer.world, answer.core.info),
      content: <WorldPage answer={answer} view={view} update={() => undefined} />,
      query: writeQuery(worldCodec, view),
      preload: nowcastPreloads,
    },
  ];
}

export async function files(): Promise<Record<string, string>> {
  const written: Record<string, string> = {};
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(6)) : value;
  for (const release of list.releases) {
    const core = await buildCore(release);
    for (const line of officialLines) {
      written[trendsFile(release, line)] = JSON.stringify(
        await computeTrends(core, line, core.info.lastYear),
        rounded,
      );
    }
  }
  return written;
}
