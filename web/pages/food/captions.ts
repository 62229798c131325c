import type { FoodPhase } from '../../../wasm/food/types.js';
import { ageText, disclaimer, seriesNames, startText } from '../../../wasm/food/wording.js';
import { count, plainPercent } from '../../../wasm/format.js';
import type { Caption } from '../../shared/charts/chart.js';
import type { FoodAnswer } from './answers.js';

/** `fill` is IPC's own colour, and `colour` a shade of it that a line can take. */
export const phases: Record<FoodPhase, { name: string; fill: string; colour: string }> = {
  phase1: { name: 'Phase 1, minimal', fill: '#cdfacd', colour: 'var(--phase1)' },
  phase2: { name: 'Phase 2, stressed', fill: '#fae61e', colour: 'var(--phase2)' },
  phase3plus: { name: 'Phase 3+, crisis or worse', fill: '#e67800', colour: 'var(--phase3plus)' },
};

export const phaseKeys = Object.keys(phases) as FoodPhase[];

export const axisPercent = (share: number): string => plainPercent(share, 1);

/** A month's place on an axis of years. */
export function yearOf(month: string): number {
  return Number(month.slice(0, 4)) + (Number(month.slice(5)) - 1) / 12;
}

const shortMonths = new Intl.DateTimeFormat('en', {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

export function shortMonth(year: number): string {
  return shortMonths.format(Date.UTC(2000, Math.round(12 * (year - 2000))));
}

/** What every picture of one country must say, since it may travel alone. */
export function startNote({ simulation, country }: FoodAnswer): string {
  return `From ${startText(simulation.series, country)} (${ageText(country.monthsOld)}), covering ${count(country.population)} people. ${disclaimer}`;
}

type Words = Pick<Caption, 'name' | 'title' | 'subtitle' | 'note'> & { sentence?: string };

export function caption({ simulation, query }: FoodAnswer, words: Words): Caption {
  const { release, series } = simulation;
  const file = query.file ? ` and the file ${query.file.name}` : '';
  const typed = query.start ? ' and shares entered by the user' : '';
  return {
    sentence: `${words.title}. ${words.subtitle}. ${words.note ?? ''}`.trim(),
    ...words,
    name: `food-${words.name}`,
    alt: `Chart. ${words.subtitle}. ${words.title}.`,
    source: `Povcast, from ${seriesNames[series]} data${file}${typed}. Release ${release}.`,
    release,
  };
}

/** Rows for a download, each saying where its simulation started. */
export function withStart<Row>({ country, simulation }: FoodAnswer, rows: Row[]): Row[] {
  const { start, population } = country;
  return rows.map((row) => ({ ...row, series: simulation.series, start, population }));
}
