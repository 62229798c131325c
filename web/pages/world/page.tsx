import type { JSX } from 'preact';
import type { MapShapes } from 'virtual:map';
import { DataTable } from '../../shared/data-table.js';
import { Keep } from '../../shared/keep.js';
import { columns, figureColumns } from '../../shared/nowcast/columns.js';
import { LineAndYear } from '../../shared/nowcast/controls.js';
import { Lead } from '../../shared/nowcast/lead.js';
import { PlaceSearch } from '../../shared/nowcast/place-search.js';
import { countryLink, searchQuery } from '../../shared/nowcast/view.js';
import type { Answer } from '../../shared/use-answer.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import type { TrendRow, WorldAnswer } from './answers.js';
import { CountryTable } from './country-table.js';
import { MapFigure } from './map.js';
import { TrendsFigure } from './trends.js';
import type { WorldView } from './view.js';

interface WorldPageProps extends PageProps<WorldView, WorldAnswer> {
  /** The static page leaves these two out, since the script brings them. */
  shapes?: MapShapes;
  trends?: Answer<TrendRow[]>;
  /** The answer once a drag has rested, for the tables further down. */
  settled?: WorldAnswer;
}

export function WorldPage({
  answer,
  view,
  update,
  shapes,
  trends,
  settled = answer,
}: WorldPageProps): JSX.Element {
  const { core, world } = answer;
  const groups = settled.rows.filter(({ kind }) => kind !== 'economy');
  return (
    <>
      <Lead row={world} info={core.info} />
      <div class="controls">
        <PlaceSearch
          label="Find a country"
          core={core}
          economiesOnly
          onChoose={({ code }) => location.assign(countryLink(code, searchQuery(view)))}
        />
      </div>
      <MapFigure answer={answer} shapes={shapes}>
        <LineAndYear line={view.line} year={view.year} info={core.info} update={update} />
      </MapFigure>
      <Keep until={[settled, trends?.value, trends?.error]}>
        {trends && <TrendsFigure answer={settled} trends={trends} />}
        <CountryTable answer={settled} update={update} />
        <section>
          <h2>Regions and income groups in {settled.world.year}</h2>
          <p class="note">
            A survey counts as recent within three years, unless the 2020 pandemic lies between.
            Income groups are today’s.
          </p>
          <DataTable
            label="Regions and income groups"
            rows={groups}
            columns={[columns.name, ...figureColumns]}
          />
        </section>
      </Keep>
    </>
  );
}
