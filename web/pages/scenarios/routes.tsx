import { staticView } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { answerScenario } from './answers.js';
import { ScenarioPage } from './page.js';
import { scenarioCodec } from './view.js';

export const nav = { label: 'Scenarios', path: 'scenarios/', order: 4 };

export async function routes(): Promise<Route[]> {
  const { route } = await staticView(scenarioCodec, answerScenario, ScenarioPage);
  const description =
    'Test what growth, inequality or a cash transfer would do to poverty in any country.';
  return [{ ...route, path: nav.path, title: 'What if? Poverty scenarios', description }];
}
