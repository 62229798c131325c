import { defaultCard } from '../../../wasm/scorecard/card.js';
import { readQuery, writeQuery } from '../../shared/address.js';
import { builtPackage } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { Desk } from './desk.js';
import { GroupFigure, GroupLead } from './group/result.js';
import { demoSurvey } from './source.js';
import { Tabs } from './tabs.js';
import { scorecardCodec } from './view.js';

export const nav = { label: 'Scorecard', path: 'scorecard/', order: 5 };

export async function routes(): Promise<Route[]> {
  const view = readQuery(scorecardCodec, '');
  const { source, roles } = demoSurvey(defaultCard);
  const options = { card: defaultCard, ...roles };
  const desk = new Desk(await builtPackage());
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
