import { partFile } from '../../../wasm/nowcast/releases.js';
import { builtPackage, staticView } from '../../shared/nowcast/build-core.js';
import { quotable } from '../../shared/nowcast/wording.js';
import type { Route } from '../../shared/route.js';
import { answerCountry } from './answers.js';
import { CountryPage } from './page.js';
import { countryCodec } from './view.js';

export async function routes(): Promise<Route[]> {
  const { info, places } = await builtPackage();
  const economies = places().rows.filter(({ kind }) => kind === 'economy');
  return Promise.all(
    economies.map(async ({ code, name }) => {
      const { answer, route } = await staticView(
        countryCodec,
        (core, view) => answerCountry(core, code, view),
        CountryPage,
      );
      return {
        ...route,
        path: `country/${code}/`,
        title: `${name}: poverty today`,
        description: quotable(answer.row, info),
        preload: [...(route.preload ?? []), `data/${info.release}/${partFile(code.charAt(0))}`],
      };
    }),
  );
}
