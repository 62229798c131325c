import { geoArea, geoCentroid, geoEqualEarth, geoPath } from 'd3-geo';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { feature } from 'topojson-client';
import { root } from './shell.js';

/** @typedef {import('geojson').Feature<import('geojson').Geometry, {name: string}>} Land */

const width = 1600;
/** In steradians: about the size of Jamaica. */
const smallestVisibleArea = 3e-4;

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, 'node_modules', path), 'utf8'));

/**
 * Where Natural Earth's units differ from the World Bank's.
 * @type {Record<string, string | undefined>}
 */
const codesByName = { Kosovo: 'XKX', Somaliland: 'SOM', 'N. Cyprus': 'CYP', Jersey: 'CHI' };

/**
 * @param {'110m' | '10m'} detail
 * @returns {{code: string, land: Land}[]}
 */
function landsAt(detail) {
  const { codeMappings } = readJson('cldr-core/supplemental/codeMappings.json').supplemental;
  const names = readJson('cldr-localenames-full/main/en/territories.json').main.en
    .localeDisplayNames;
  // Former states share their numbers with today's, and have no name.
  const mappings = Object.keys(names.territories).flatMap((key) => codeMappings[key] ?? []);
  const codes = new Map(mappings.map((entry) => [entry._numeric, entry._alpha3]));
  const atlas = readJson(`world-atlas/countries-${detail}.json`);
  const { features } = /** @type {{features: Land[]}} */ (
    /** @type {unknown} */ (feature(atlas, atlas.objects.countries))
  );
  return features
    .filter((land) => land.properties.name !== 'Antarctica')
    .map((land) => ({
      code: codesByName[land.properties.name] ?? codes.get(String(land.id)) ?? '',
      land,
    }));
}

/**
 * Whole-number steps from point to point compress far better than positions.
 * @param {string} path
 * @returns {string}
 */
function inSteps(path) {
  let [x, y] = [0, 0];
  return path.replace(/([ML])(-?\d+),(-?\d+)/g, (_, command, nextX, nextY) => {
    const step = [nextX - x, nextY - y];
    [x, y] = [Number(nextX), Number(nextY)];
    if (command === 'M') return `M${x} ${y}`;
    return step.some(Boolean) ? `l${step.join(' ')}` : '';
  });
}

/**
 * @param {string[]} economies
 * @returns {import('virtual:map').MapShapes}
 */
function projectMap(economies) {
  const lands = landsAt('110m');
  const features = lands.map(({ land }) => land);
  const everything = /** @type {const} */ ({ type: 'FeatureCollection', features });
  const projection = geoEqualEarth()
    .rotate([-11, 0])
    .fitWidth(width - 70, everything)
    .precision(0);
  const draw = geoPath(projection).digits(0);
  const visible = new Set(
    lands.filter(({ land }) => geoArea(land) > smallestVisibleArea).map(({ code }) => code),
  );
  const dots = landsAt('10m')
    .filter(({ code }) => economies.includes(code) && !visible.has(code))
    .map(({ code, land }) => {
      const [x = 0, y = 0] =
        projection(
          geoCentroid(
            land.geometry.type === 'MultiPolygon'
              ? { type: 'MultiPoint', coordinates: land.geometry.coordinates.flat(2) }
              : land,
          ),
        )?.map(Math.round) ?? [];
      return { code, x, y };
    });
  const areas = lands.map(({ code, land }) => ({ code, path: inSteps(draw(land) ?? '') }));
  return { width, height: Math.ceil(draw.bounds(everything)[1][1]), areas, dots };
}

/**
 * Projects the map once, at build time, so that no visitor downloads or runs a projection.
 * @param {string[]} economies the World Bank's codes
 * @returns {import('vite').Plugin}
 */
export function mapPlugin(economies) {
  return {
    name: 'map',
    resolveId: (id) => (id === 'virtual:map' ? '\0map' : null),
    load: (id) =>
      id === '\0map' ? `export default ${JSON.stringify(projectMap(economies))}` : null,
  };
}
