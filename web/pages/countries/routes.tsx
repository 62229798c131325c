import type { JSX } from 'preact';
import type { Place } from '../../../wasm/nowcast/types.js';
import { builtPackage } from '../../shared/nowcast/build-core.js';
import { countryLink } from '../../shared/nowcast/view.js';
import type { Route } from '../../shared/route.js';

export const nav = { label: 'Countries', path: 'country/', order: 2 };

function Countries({ places, modelled }: { places: Place[]; modelled: Set<string> }): JSX.Element {
  const byName = places.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
  return (
    <>
      <h1>Poverty in each country and territory</h1>
      <p class="lede">
        Grouped by the World Bank’s regions. Those marked modelled have no usable household survey.
      </p>
      {places
        .filter(({ kind }) => kind === 'region')
        .map((region) => (
          <section>
            <h2>{region.name}</h2>
            <ul class="index">
              {byName
                .filter((place) => place.region === region.code)
                .map(({ code, name }) => (
                  <li>
                    <a href={countryLink(code, '')}>{name}</a>
                    {modelled.has(code) && <span class="note"> modelled</span>}
                  </li>
                ))}
            </ul>
          </section>
        ))}
    </>
  );
}

export async function routes(): Promise<Route[]> {
  const povcast = await builtPackage();
  const modelled = povcast.nowcast({ all: true }).rows.filter(({ basis }) => basis === 'modelled');
  return [
    {
      path: nav.path,
      title: 'Countries',
      description: 'Poverty estimates for every country and territory, at any line.',
      content: (
        <Countries
          places={povcast.places().rows}
          modelled={new Set(modelled.map(({ code }) => code))}
        />
      ),
    },
  ];
}
