// Made-up figures in the publishers' layouts.
export const periods = [
  {
    analysis: 'Nov 2026',
    kind: 'current',
    from: '2026-11-01',
    to: '2026-12-31',
    people: [4e6, 3e6, 2e6, 1e6, 0],
  },
  {
    analysis: 'Nov 2026',
    kind: 'first projection',
    from: '2027-01-01',
    to: '2027-04-30',
    people: [2e6, 2e6, 4e6, 2e6, 0],
  },
];

const lines = (rows) => `${rows.map((cells) => cells.join(',')).join('\n')}\n`;
const byPhase = ({ people }) => [
  ['all', people.reduce((total, count) => total + count)],
  ['3+', people[2] + people[3] + people[4]],
  ...people.map((count, index) => [index + 1, count]),
];

export function longFile(given = periods) {
  return lines([
    ['Date of analysis', 'Country', 'Validity period', 'From', 'To', 'Phase', 'Number'],
    ...given.flatMap((period) =>
      byPhase(period).map((cells) => [
        period.analysis,
        'SOM',
        period.kind,
        period.from,
        period.to,
        ...cells,
      ]),
    ),
  ]);
}

export function wideFile() {
  const headings = ({ kind, people }) => [
    `${kind} from`,
    `${kind} to`,
    ...people.map((_, index) => `Phase ${index + 1} number ${kind}`),
  ];
  return lines([
    ['Date of analysis', 'Country', ...periods.flatMap(headings)],
    ['Nov 2026', 'SOM', ...periods.flatMap(({ from, to, people }) => [from, to, ...people])],
  ]);
}

export function hapiFile() {
  return lines([
    [
      'location_code,admin_level,ipc_type,reference_period_start,reference_period_end,ipc_phase,population_in_phase',
    ],
    ['SOM,1,current,2026-11-01,2026-12-31,3,5000'],
    ...periods.flatMap((period) =>
      byPhase(period).map((cells) => ['SOM', 0, period.kind, period.from, period.to, ...cells]),
    ),
  ]);
}

export const districtFile = `iso3,month,pop,fews_ipc,fews_ha
SOM,2020-10,500,1,0
SOM,2020-10,300,2,
SOM,2020-10,150,2,1
SOM,2020-10,50,4,0
SOM,2020-10,999,,
`;
