import list from '../../../public/data/releases.json';
import { buildCore, staticView } from '../../shared/nowcast/build-core.js';
import { officialLines } from '../../shared/nowcast/view.js';
import { quotable } from '../../shared/nowcast/wording.js';
import type { Route } from '../../shared/route.js';
import { answerWorld, computeTrends, trendsFile } from './answers.js';
import { WorldPage } from './page.js';
import { worldCodec } from './view.js';

export const nav = { label: 'World', path: '', order: 1 };

export async function routes(): Promise<Route[]> {
  const { answer, route } = await staticView(worldCodec, answerWorld, WorldPage);
  const description = quotable(answer.world, answer.core.info);
  return [{ ...route, path: '', title: 'Poverty today, in every country', description }];
}

export async function files(): Promise<Record<string, string>> {
  const written: Record<string, string> = {};
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(6)) : value;
  for (const release of list.releases) {
    const core = await buildCore(release);
    for (const line of officialLines) {
      written[trendsFile(release, line)] = JSON.stringify(await computeTrends(core, line), rounded);
    }
  }
  return written;
}
