import { quoted } from '../errors.js';
import { numberColumn, textColumn, type Table } from '../table.js';
import type { Columns } from './columns.js';

/** One period of an IPC analysis, with the people in Phases 1 to 5. */
export interface Period {
  row: number;
  code: string;
  analysis: string;
  isCurrent: boolean;
  from: string;
  to: string;
  people: number[];
  /** The total that the file gives, or NaN. */
  analysed: number;
}

export const phases = [1, 2, 3, 4, 5];

/** Publishers leave the worst phases empty where no one is in them, and all five for no analysis. */
function peopleIn({ people }: Period, phase: number): number {
  const count = people[phase - 1] ?? NaN;
  return Number.isNaN(count) && (phase > 3 || people.every(Number.isNaN)) ? 0 : count;
}

export function periodTable(periods: Period[]): Table {
  const numbers = (name: string, get: (period: Period) => number): Table['columns'][number] =>
    numberColumn(name, periods.map(get));
  return {
    name: 'periods',
    columns: [
      numbers('row', ({ row }) => row),
      numbers('current', ({ isCurrent }) => Number(isCurrent)),
      numbers('analysed', ({ analysed }) => analysed),
      ...(['code', 'analysis', 'from', 'to'] as const).map((name) =>
        textColumn(
          name,
          periods.map((period) => period[name]),
        ),
      ),
      ...phases.map((phase) => numbers(`phase${phase}`, (period) => peopleIn(period, phase))),
    ],
  };
}

/** The headings of a layout's columns. Without `kind`, every period is current. */
export type Headings = Record<'code' | 'analysis' | 'from' | 'to', string> &
  Partial<Record<'kind' | 'analysed', string>>;

/** A period for each row, with its people from the columns that `phaseHeading` names. */
export function periodsByRow(
  columns: Columns,
  headings: Headings,
  phaseHeading?: (phase: number) => string,
): Period[] {
  const codes = columns.codes(headings.code);
  const [analyses, froms, tos] = [headings.analysis, headings.from, headings.to].map(
    columns.months,
  );
  const kinds = headings.kind === undefined ? undefined : columns.texts(headings.kind);
  const counts = phaseHeading ? phases.map((phase) => columns.numbers(phaseHeading(phase))) : [];
  const totals = headings.analysed === undefined ? [] : columns.numbers(headings.analysed);
  return columns.rowNumbers.map((row, index) => {
    const kind = kinds?.[index] ?? 'current';
    if (!/^current$|projection$/i.test(kind))
      columns.refuse(index, `the period ${quoted(kind)} is neither current nor a projection.`);
    return {
      row,
      code: codes[index] ?? '',
      analysis: analyses?.[index] ?? '',
      isCurrent: /^current$/i.test(kind),
      from: froms?.[index] ?? '',
      to: tos?.[index] ?? '',
      people: counts.map((column) => column[index] ?? NaN),
      analysed: totals[index] ?? NaN,
    };
  });
}

/** Gathers a row for each phase into periods. A phase that comes again belongs to another area. */
export function periodsByPhase(
  columns: Columns,
  headings: Headings & { phase: string; people: string },
): Period[] {
  const labels = columns.texts(headings.phase);
  const counts = columns.numbers(headings.people);
  const seen = new Map<string, number>();
  const periods = new Map<string, Period>();
  periodsByRow(columns, headings).forEach((line, index) => {
    const label = labels[index] ?? '';
    if (/^3\s*\+$/.test(label)) return;
    const isTotal = /^all$/i.test(label);
    const phase = isTotal ? 0 : Number(label.replace(',', '.'));
    if (!isTotal && !phases.includes(phase))
      columns.refuse(
        index,
        `phase ${quoted(label)} is an unclassified code. Phases run from 1 to 5.`,
      );
    const key = [line.code, line.analysis, line.isCurrent, line.from, line.to].join();
    const area = (seen.get(`${key} ${phase}`) ?? 0) + 1;
    seen.set(`${key} ${phase}`, area);
    const period = periods.get(`${key} ${area}`) ?? { ...line, people: phases.map(() => NaN) };
    periods.set(`${key} ${area}`, period);
    if (isTotal) period.analysed = counts[index] ?? NaN;
    else period.people[phase - 1] = counts[index] ?? NaN;
  });
  return [...periods.values()];
}
