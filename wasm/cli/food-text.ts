import type { FoodRow, FoodSimulation } from '../food/types.js';
import {
  ageText,
  chanceSentence,
  chanceText,
  disclaimer,
  effectSentence,
  isStale,
  peopleNote,
  pooledNote,
  seriesNames,
  startText,
} from '../food/wording.js';
import { count, percent, points } from '../format.js';
import { textTable, type TextColumn } from './output.js';

type Country = FoodSimulation['countries'][number];

function crisisColumns(reply: FoodSimulation): TextColumn<FoodRow>[] {
  const effect = ({ effect = 0, effectLow = 0, effectHigh = 0 }: FoodRow): string =>
    `${points(effect)} (${points(effectLow)} to ${points(effectHigh)})`;
  return [
    { heading: 'Phase 3+', cell: (row) => percent(row.phase3plus) },
    { heading: '90% range', cell: (row) => `${percent(row.low)} to ${percent(row.high)}` },
    { heading: 'Among the start’s people', cell: (row) => count(row.people, 2) },
    ...(reply.shocks.length > 0 ? [{ heading: 'Points from shocks', cell: effect }] : []),
  ];
}

function oneCountry(reply: FoodSimulation, country: Country, last: FoodRow): string[] {
  return [
    `${country.name}, from ${startText(reply.series, country)} (${ageText(country.monthsOld)}), when ` +
      `${percent(country.phase3plus)} of the ${count(country.population)} people analysed were in crisis or worse.` +
      (isStale(country) ? ' This is not a forecast from today’s conditions.' : '') +
      (country.pooled ? ` It ${pooledNote}.` : ''),
    textTable(reply.rows, [
      { heading: 'Month', cell: (row) => row.month, isText: true },
      { heading: 'Phase 1', cell: (row) => percent(row.phase1) },
      { heading: 'Phase 2', cell: (row) => percent(row.phase2) },
      ...crisisColumns(reply),
    ]),
    chanceSentence(reply, country, last),
    ...reply.shocks.map(effectSentence),
  ];
}

function manyCountries(reply: FoodSimulation, months: number): string[] {
  const countries = new Map(reply.countries.map((country) => [country.code, country]));
  const about =
    (text: (country: Country) => string) =>
    ({ code }: FoodRow): string => {
      const country = countries.get(code);
      return country ? text(country) : '';
    };
  return [
    `${months} months after each country's latest ${seriesNames[reply.series]} round.`,
    textTable(
      reply.rows.filter(({ ahead }) => ahead === months),
      [
        {
          heading: 'Country',
          cell: about(({ name, pooled }) => (pooled ? `${name} *` : name)),
          isText: true,
        },
        {
          heading: 'Start',
          cell: about(({ start, monthsOld }) => `${start}, ${ageText(monthsOld)}`),
          isText: true,
        },
        { heading: 'Analysed', cell: about(({ population }) => count(population)) },
        { heading: 'Month', cell: (row) => row.month },
        ...crisisColumns(reply),
        { heading: 'More than', cell: about(({ threshold }) => count(threshold, 6)) },
        { heading: 'Chance', cell: (row) => chanceText(row.chance) },
      ],
    ),
    ...(reply.countries.some(({ pooled }) => pooled) ? [`* This country ${pooledNote}.`] : []),
  ];
}

export function simulationText(reply: FoodSimulation): string[] {
  const [country, another] = reply.countries;
  const last = reply.rows.at(-1);
  if (!country || !last) return [];
  const isIdle = (each: Country): boolean => reply.projection && !each.hasProjection;
  const idle = reply.countries.filter(isIdle).map(({ code }) => code);
  return [
    ...(another ? manyCountries(reply, last.ahead) : oneCountry(reply, country, last)),
    ...(idle.length > 0
      ? [
          `No projection covers much the same people as the start, so none is used for ${idle.join(', ')}.`,
        ]
      : []),
    ...(reply.coverage === 'changing' ? [peopleNote] : []),
    `${disclaimer} ${count(reply.draws, 7)} paths of the ${reply.model} model, with prices, rain and conflict taken as normal after the start${reply.shocks.length > 0 ? ', but for the shocks' : ''}.`,
  ];
}
