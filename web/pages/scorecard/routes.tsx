import { defaultCard } from '../../../wasm/scorecard/card.js';
import type { ScorecardTool } from '../../../wasm/scorecard/types.js';
import { readQuery, writeQuery } from '../../shared/address.js';
import { builtPackage } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { Desk } from './desk.js';
import { demoRoles, GroupFigure, GroupLead } from './group/result.js';
import { demoSurvey } from './source.js';
import { Tabs } from './tabs.js';
import { scorecardCodec } from './view.js';

export const nav = { label: 'Scorecard', path: 'scorecard/', order: 5 };

export async function routes(): Promise<Route[]> {
  const view = readQuery(scorecardCodec, '');
  const { source } = demoSurvey(defaultCard);
  const options = { card: defaultCard, ...demoRoles };
  const desk = new Desk((await builtPackage()) as unknown as ScorecardTool);
  const { reply, problem } = await desk.group(source, options);
  if (!reply) throw new Error(problem);
  const result = { source, options, reply };
  return [
    {
      path: nav.path,
      title: 'Poverty scorecards',
      description:
        'Score households, track and target a group, or build a scorecard from a survey, without a file leaving your device.',
      query: writeQuery(scorecardCodec, view),
      preload: ['scorer.wasm'],
      content: (
        <>
          <Tabs view={view} card={defaultCard} />
          <GroupLead {...result} />
          <GroupFigure {...result} />
        </>
      ),
    },
  ];
}
