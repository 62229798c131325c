import { existsSync } from 'node:fs';
import { join } from 'node:path';
import factory from '../../build/wasm/food_trainer.js';
import { compileModule } from '../disk.js';
import { openDoor } from '../door.js';
import { columnsOf } from '../food/columns.js';
import { districts } from '../food/layouts.js';
import { periodsByRow, periodTable, phases, type Headings, type Period } from '../food/periods.js';
import { foodSeries, seriesFile, storedText } from '../food/stored.js';
import type { DataFile } from '../nowcast/nowcaster.js';
import { numberColumn, textColumn, type Table } from '../table.js';
import { readSheet } from './sources.js';

const driverColumns = {
  climate: ['month', 'rain_cru_mm', 'temp_era5_c', 'spei1'],
  conflict_deaths: ['month', 'deaths'],
  food_inflation_fao: ['month', 'food_inflation_pct'],
  food_prices_rtfp: ['month', 'close'],
  cpi_inflation_annual: ['year', 'cpi_inflation_pct'],
};

function readDrivers(folder: string): Table[] {
  return Object.entries(driverColumns).map(([name, headings]) => {
    const { codes, months, numbers } = columnsOf(
      readSheet(join(folder, name), ['iso3', ...headings]),
    );
    const columns = headings.map((heading) =>
      heading === 'month'
        ? textColumn(heading, months(heading))
        : numberColumn(heading, numbers(heading)),
    );
    return { name, columns: [textColumn('code', codes('iso3')), ...columns] };
  });
}

/** Rounds come from the joined series, and projections from HDX's periods. */
function readPeriods(folder: string): Table {
  const phaseHeading = (phase: number): string => `phase${phase}`;
  const read = (name: string, own: Pick<Headings, 'analysis' | 'kind'>): Period[] => {
    const headings = { code: 'iso3', from: 'from', to: 'to', ...own };
    const required = [...Object.values(headings), ...phases.map(phaseHeading)];
    return periodsByRow(columnsOf(readSheet(join(folder, name), required)), headings, phaseHeading);
  };
  const periods = read('national_periods_2021_2026', { analysis: 'analysis', kind: 'period' });
  return periodTable([
    ...read('national_series', { analysis: 'month' }),
    ...periods.filter(({ isCurrent }) => !isCurrent),
  ]);
}

/**
 * The food files of a release, or none if `sources` has no folder `food`. The poverty sources'
 * tables give the countries' names and regions.
 */
export async function trainFood(
  sources: string,
  release: string,
  povertyTables: Table[],
): Promise<DataFile[]> {
  const folder = join(sources, 'food');
  if (!existsSync(folder)) return [];
  const shared = [
    ...readDrivers(join(folder, 'drivers')),
    ...povertyTables.filter(({ name }) => name === 'territories' || name === 'class_by_year'),
  ];
  const rounds = {
    ipc: readPeriods(join(folder, 'ipc')),
    fewsnet: districts.read(readSheet(join(folder, 'fewsnet/districts'), districts.required)),
  };
  const door = await openDoor(factory, await compileModule('food_trainer'));
  const codes: Record<string, string[] | undefined> = {};
  const files = foodSeries.map((series) => {
    const { tables } = door('train', { series }, [rounds[series], ...shared]);
    codes[series] = tables.find(({ name }) => name === 'countries')?.columns[0]?.levels;
    return { path: seriesFile(series), text: storedText(release, tables) };
  });
  // The poverty pages link to the food page by this list, without loading a series.
  return [...files, { path: 'food/codes.json', text: JSON.stringify(codes) }];
}
