import { methodsOf } from '../../../wasm/food/operations.js';
import { readQuery, writeQuery } from '../../shared/address.js';
import { builtPackage } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { answerFood, type FoodCore } from './answers.js';
import { FoodPage } from './page.js';
import { foodCodec } from './view.js';

export const nav = { label: 'Food', path: 'food/', order: 6 };

export async function routes(): Promise<Route[]> {
  const povcast = await builtPackage();
  const core = methodsOf((name, options) => Promise.resolve(povcast[name](options as never)));
  const view = readQuery(foodCodec, '');
  const answer = await answerFood(core as FoodCore, view);
  return [
    {
      path: nav.path,
      title: 'How likely is a food crisis?',
      description:
        'Simulate how many people could face a food crisis in one, two or three years, and what a drought, dearer food or conflict would add.',
      content: (
        <FoodPage
          answer={answer}
          view={view}
          update={() => undefined}
          onFile={() => Promise.resolve()}
        />
      ),
      query: writeQuery(foodCodec, view),
      preload: ['food.wasm'],
    },
  ];
}
