import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readBytes } from '../disk.js';
import { InputError } from '../errors.js';
import { numberReader } from '../files/numbers.js';
import { readCsv, textsOf, type Sheet } from '../files/read-csv.js';
import { numberColumn, textColumn, type Column, type Table } from '../table.js';
import { territoryTable } from './territories.js';

export interface Sources {
  surveysDate: string;
  forecastsDate: string;
  tables: Table[];
}

const remedy = 'Give the folder of sources that docs/releases.md describes.';

/** The last match in order of name, and so the newest. */
function newest(folder: string, pattern: RegExp, example: string): string {
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const name = names
    .filter((each) => pattern.test(each))
    .sort()
    .at(-1);
  if (name === undefined)
    throw new InputError('sources', `${folder} has nothing like ${example}. ${remedy}`);
  return name;
}

/** `stem` is a path without its .csv or .csv.gz. */
export function readSheet(stem: string, required: string[]): Sheet {
  const path = existsSync(`${stem}.csv`) ? `${stem}.csv` : `${stem}.csv.gz`;
  const bytes = readBytes(path, 'sources', remedy);
  if (path.endsWith('.csv')) return readCsv(bytes, path, required);
  let unzipped: Buffer;
  try {
    unzipped = gunzipSync(bytes);
  } catch {
    throw new InputError('sources', `${path} is damaged or is not a gzip file. Download it again.`);
  }
  return readCsv(unzipped, path, required);
}

function sourceColumn(name: string, texts: string[]): Column {
  return textColumn(name, name.endsWith('code') ? texts.map((text) => text.toUpperCase()) : texts);
}

function readTable(name: string, stem: string, texts: string[], numbers: string[]): Table {
  const sheet = readSheet(stem, [...texts, ...numbers]);
  if (sheet.rows.length === 0)
    throw new InputError('sources', `${sheet.file} has no rows. ${remedy}`);
  const numbersOf = numberReader(sheet);
  return {
    name,
    columns: [
      ...texts.map((column) => sourceColumn(column, textsOf(sheet, column))),
      ...numbers.map((column) => numberColumn(column, numbersOf(column))),
    ],
  };
}

/** A World Development Indicators download has a column for each year. This gives a row. */
function readIndicator(folder: string, name: string): Table {
  const sheet = readSheet(join(folder, name), ['Country Code', '2021']);
  const codes = textsOf(sheet, 'Country Code');
  const years = sheet.header.filter((heading) => /^\d{4}$/.test(heading.trim()));
  return {
    name,
    columns: [
      sourceColumn(
        'country_code',
        years.flatMap(() => codes),
      ),
      numberColumn(
        'year',
        years.flatMap((year) => codes.map(() => Number(year))),
      ),
      numberColumn('value', years.flatMap(numberReader(sheet))),
    ],
  };
}

const surveyTexts = ['country_code', 'reporting_level', 'welfare_type', 'survey_acronym'];
const surveyNumbers = [
  ...['year', 'welfare_time', 'survey_comparability', 'ppp', 'mean', 'median', 'gini', 'mld', 'pg'],
  ...['poverty_line', 'headcount', 'poverty_gap', 'poverty_severity', 'spl', 'spr'],
  ...Array.from({ length: 10 }, (_, index) => `decile${String(index + 1)}`),
];
const classTexts = ['code', 'economy', 'region_code', 'incgroup_historical', 'incgroup_current'];
const panelNumbers = [
  'year',
  'NY.GDP.PCAP.KD.ZG',
  'SH.DYN.MORT',
  'SP.DYN.LE00.IN',
  'SP.RUR.TOTL.ZS',
];
const indicators = [
  'API_NE.CON.PRVT.PC.KD',
  'API_NY.GDP.PCAP.PP.KD',
  'API_FP.CPI.TOTL',
  'API_PA.NUS.PRVT.PP',
];

/** `folder` holds the poverty sources, or a folder `poverty` that does. */
export function readSources(folder: string): Sources {
  const root = existsSync(join(folder, 'poverty')) ? join(folder, 'poverty') : folder;
  const stemOf = (name: string): string => name.replace(/\.csv(\.gz)?$/, '');
  const pip = newest(root, /^pip_\d{4}_\d\d$/, 'pip_2026_03');
  const weo = stemOf(
    newest(join(root, 'imf_weo'), /^weo_\d{4}_\d\d\.csv(\.gz)?$/, 'weo_2026_04.csv.gz'),
  );
  const wpp = stemOf(
    newest(join(root, 'population'), /^wpp\d{4}_totals\.csv(\.gz)?$/, 'wpp2024_totals.csv.gz'),
  );
  const code = ['country_code'];
  const dateOf = (name: string): string => name.slice(4).replace('_', '-');
  return {
    surveysDate: dateOf(pip),
    forecastsDate: dateOf(weo),
    tables: [
      readTable('pip_survey', join(root, pip, 'pip_survey'), surveyTexts, surveyNumbers),
      readTable('pip_fillgaps_300', join(root, pip, 'pip_fillgaps_300'), code, [
        'year',
        'gdp',
        'hfce',
      ]),
      readTable(
        'pip_population',
        join(root, pip, 'pip_population'),
        [...code, 'data_level'],
        ['year', 'value'],
      ),
      readTable('weo', join(root, 'imf_weo', weo), code, ['year', 'ngdprpc', 'ngdprppppc', 'pcpi']),
      readTable(
        'weo_vintages',
        join(root, 'imf_weo/weo_vintages_gdp_pc_growth'),
        [...code, 'vintage'],
        ['year', 'gdp_pc_growth_pct'],
      ),
      readTable('wpp_totals', join(root, 'population', wpp), code, ['year', 'pop_mid_year']),
      readTable('class_by_year', join(root, 'class/class_by_year'), classTexts, ['year_data']),
      readTable('wdi_panel', join(root, 'wdi/wdi_panel'), code, panelNumbers),
      ...indicators.map((name) => readIndicator(join(root, 'wdi'), name)),
      territoryTable(),
    ],
  };
}
