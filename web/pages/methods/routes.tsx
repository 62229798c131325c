import { builtPackage } from '../../shared/nowcast/build-core.js';
import type { Route } from '../../shared/route.js';
import { FoodMethods } from './food.js';
import { MethodsPage } from './page.js';

export const nav = { label: 'Methods', path: 'methods/', order: 9 };

export async function routes(): Promise<Route[]> {
  const povcast = await builtPackage();
  const description =
    'How Povcast estimates poverty, how wrong the method has been, and where its data come from.';
  return [
    {
      path: nav.path,
      title: 'Methods and sources',
      description,
      content: (
        <>
          <MethodsPage info={povcast.info} backtest={povcast.backtest()} />
          <FoodMethods backtest={povcast.foodBacktest()} />
        </>
      ),
    },
  ];
}
