import { InputError } from '../errors.js';
import { textsOf, type Sheet } from '../files/read-csv.js';
import { numberColumn, textColumn, type Table } from '../table.js';
import { columnsOf, rowsWhere } from './columns.js';
import { periodsByPhase, periodsByRow, periodTable, phases, type Period } from './periods.js';
import type { FoodSeries } from './types.js';

export interface Layout {
  series: FoodSeries;
  /** The first is in no other layout. */
  required: string[];
  read: (sheet: Sheet) => Table;
}

/** HDX's files for provinces and areas share the national files' columns. */
function national(sheet: Sheet): Sheet {
  if (['Level 1', 'Area'].every((column) => textsOf(sheet, column).every((text) => text === '')))
    return sheet;
  throw new InputError(
    'file',
    `${sheet.file} lists areas within countries. Use the national file.`,
  );
}

const hdx = { code: 'Country', analysis: 'Date of analysis' };
const longHeadings = {
  kind: 'Validity period',
  ...hdx,
  from: 'From',
  to: 'To',
  phase: 'Phase',
  people: 'Number',
};

const long: Layout = {
  series: 'ipc',
  required: Object.values(longHeadings),
  read: (sheet) => periodTable(periodsByPhase(columnsOf(national(sheet)), longHeadings)),
};

const wide: Layout = {
  series: 'ipc',
  required: [
    'Current from',
    ...Object.values(hdx),
    ...phases.map((phase) => `Phase ${phase} number current`),
  ],
  read: (sheet) => {
    const columns = columnsOf(national(sheet));
    const periodsOf = (kind: string): Period[] =>
      periodsByRow(
        columns,
        { ...hdx, from: `${kind} from`, to: `${kind} to`, analysed: `Population analyzed ${kind}` },
        (phase) => `Phase ${phase} number ${kind}`,
      )
        .filter(({ people }) => !people.every(Number.isNaN))
        .map((period) => ({ ...period, isCurrent: kind === 'current' }));
    return periodTable(['current', 'first projection', 'second projection'].flatMap(periodsOf));
  },
};

const hapiHeadings = {
  phase: 'ipc_phase',
  kind: 'ipc_type',
  code: 'location_code',
  analysis: 'reference_period_start',
  from: 'reference_period_start',
  to: 'reference_period_end',
  people: 'population_in_phase',
};

const hapi: Layout = {
  series: 'ipc',
  required: [...new Set(Object.values(hapiHeadings)), 'admin_level'],
  read: (sheet) => {
    const levels = textsOf(sheet, 'admin_level');
    const columns = columnsOf(rowsWhere(sheet, (index) => /^0/.test(levels[index] ?? '')));
    const periods = periodsByPhase(columns, hapiHeadings).sort((one, other) =>
      one.from.localeCompare(other.from),
    );
    // This layout does not date its analyses, so a projection belongs to the last current period.
    const lastCurrent = new Map<string, string>();
    for (const period of periods) {
      if (period.isCurrent) lastCurrent.set(period.code, period.from);
      period.analysis = lastCurrent.get(period.code) ?? period.from;
    }
    return periodTable(periods);
  },
};

export const districts: Layout = {
  series: 'fewsnet',
  required: ['fews_ipc', 'iso3', 'month', 'pop'],
  read: (sheet) => {
    const { rowNumbers, codes, months, numbers } = columnsOf(sheet);
    return {
      name: 'districts',
      columns: [
        numberColumn('row', rowNumbers),
        textColumn('code', codes('iso3')),
        textColumn('month', months('month')),
        numberColumn('population', numbers('pop')),
        numberColumn('phase', numbers('fews_ipc')),
        numberColumn('assistance', numbers('fews_ha')),
        numberColumn('projection', numbers('fews_proj_med')),
        numberColumn('projectedAssistance', numbers('fews_proj_med_ha')),
      ],
    };
  },
};

export const layouts = [long, wide, hapi, districts];
