import { staticView } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { answerCompare } from './answers.js';
import { ComparePage } from './page.js';
import { compareCodec } from './view.js';

export const nav = { label: 'Compare', path: 'compare/', order: 3 };

export async function routes(): Promise<Route[]> {
  const { route } = await staticView(compareCodec, answerCompare, ComparePage);
  const description =
    'Compare poverty in up to six countries, or in two years, with a range on each difference.';
  return [{ ...route, path: nav.path, title: 'Compare countries and years', description }];
}
