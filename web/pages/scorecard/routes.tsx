import { defaultCard } from '../../../wasm/scorecard/card.js';
import { readQuery, writeQuery } from '../../shared/address.js';
import { builtPackage } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { GroupFigure, GroupLead } from './group/result.js';
import { demoSurvey } from './source.js';
import { Tabs } from './tabs.js';
import { scorecardCodec } from './view.js';

export const nav = { label: 'Scorecard', path: 'scorecard/', order: 5 };

export async function routes(): Promise<Route[]> {
  const view = readQuery(scorecardCodec, '');
  const { source, roles } = demoSurvey(defaultCard);
  const options = { card: defaultCard, ...roles };
  const povcast = await builtPackage();
  const { toCsv } = await import('../../../wasm/files/write-csv.js');
  const bytes = new TextEncoder().encode(toCsv(povcast.demoSurvey().rows));
  const reply = povcast.score({ ...options, file: await povcast.readFile(bytes, 'demo.csv') });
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
