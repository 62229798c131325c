import writeWorkbook from 'write-excel-file/universal';
import type { BriefImpact } from '../../../wasm/nowcast/types.js';
import { publishers } from '../../shared/nowcast/publishers.js';
import { growthSources } from '../../shared/nowcast/wording.js';
import { save } from '../../shared/save.js';
import { permanentLink } from '../../shared/use-view.js';
import type { ScenarioAnswer } from './answers.js';
import { optionsFor, planName, shownPlan } from './view.js';
import { assumptionsText, creditFor, story } from './wording.js';

type Cell = string | number | boolean | null | undefined;

/** Text cells are stored as text, so none can run as a formula. */
function sheet(
  name: string,
  rows: object[],
  widths: number[] = [],
): { sheet: string; data: object[][]; columns: { width: number }[]; stickyRowsCount: number } {
  const headings = Object.keys(rows[0] ?? { 'Nothing to list': null });
  const cells = rows.map((row) =>
    (Object.values(row) as Cell[]).map((value) => ({
      value: value ?? undefined,
      wrap: true,
      alignVertical: 'top',
    })),
  );
  return {
    sheet: name,
    data: [headings.map((value) => ({ value, fontWeight: 'bold', wrap: true })), ...cells],
    columns: headings.map((_, index) => ({ width: widths[index] ?? 17 })),
    stickyRowsCount: 1,
  };
}

function summary(answer: ScenarioAnswer, impact: BriefImpact): object[] {
  const { view, places } = answer;
  return [
    ['Finding', story(impact, answer)],
    ['Link', permanentLink()],
    ['Source', creditFor(answer).source],
    [
      'Assumptions',
      `${planName(view.shown)}: from ${view.from}, ${assumptionsText(shownPlan(view), view, places)}.`,
    ],
    ['Units', 'Rates and growth are shares: 0.05 is 5%. Money is 2021 PPP dollars a person a day.'],
    ['Step 1', 'Start from each economy’s survey (sheet Economies).'],
    [
      'Step 2',
      'Multiply everyone’s welfare by each year’s factor, 1 + pass-through × growth a head. “Baseline steps” runs from the survey to the final year.',
    ],
    [
      'Step 3',
      'From the scenario’s first year, use the scenario’s factor in place of the baseline’s (sheet Scenario growth).',
    ],
    [
      'Step 4',
      'Apply any change in inequality, then any transfer. Count the people below the line, and add up the economies.',
    ],
  ].map(([item, text]) => ({ Item: item, Text: text }));
}

async function economySheets(
  { core, view, places }: ScenarioAnswer,
  impact: BriefImpact,
): Promise<ReturnType<typeof sheet>[]> {
  const [{ code, kind }] = impact.rows;
  const members = places.filter(
    (place) =>
      place.kind === 'economy' &&
      (kind === 'world' || [place.code, place.region, place.incomeGroup].includes(code)),
  );
  const options = optionsFor(view, shownPlan(view));
  const found = await Promise.all(
    (view.own ? [code] : members.map((place) => place.code)).map(async (place) => ({
      place,
      impact: await core.briefImpact({ ...options, place }),
      working: view.own
        ? undefined
        : await core.working({ place, year: view.year, line: view.line }),
    })),
  );
  const economies = found.map(
    ({
      place,
      impact: {
        rows: [baseline, scenario],
      },
      working,
    }) => ({
      Code: place,
      Economy: baseline.name,
      Basis: baseline.basis,
      Survey: baseline.surveyName,
      'Survey year': baseline.surveyYear,
      Measures: baseline.welfareType,
      'Usual pass-through': working?.passThrough,
      Population: baseline.population,
      'Baseline mean': baseline.mean,
      'Scenario mean': scenario.mean,
      'Baseline rate': baseline.rate,
      'Scenario rate': scenario.rate,
      'Baseline poor': baseline.poor,
      'Scenario poor': scenario.poor,
    }),
  );
  const steps = found.flatMap(({ place, working }) =>
    (working?.steps ?? []).map((step) => ({
      Code: place,
      Area: working?.parts[step.part]?.level ?? 'modelled',
      'Starting date': working?.parts[step.part]?.time,
      'Starting mean (median, if modelled)': working?.parts[step.part]?.start,
      Year: step.year,
      'Growth a head': step.growth,
      Source: growthSources[step.source],
      'Share of the year already in the survey': step.overlap,
      Factor: step.factor,
      'Multiplied so far': step.runningFactor,
    })),
  );
  const growth = found.flatMap(({ place, impact: { growth: years } }) =>
    years.map((row) => ({
      Code: place,
      Year: row.year,
      'Baseline, a head': row.baseline,
      'Baseline, total GDP': row.baselineTotal,
      'Baseline factor': row.baselineFactor,
      'Scenario, a head': row.scenario,
      'Scenario, total GDP': row.scenarioTotal,
      'Scenario factor': row.scenarioFactor,
    })),
  );
  return [
    sheet('Economies', economies, [8, 28]),
    sheet('Baseline steps', steps, [8, 12, 12, 20, 8, 14, 32]),
    sheet('Scenario growth', growth, [8, 8]),
  ];
}

export async function saveFactCheck(answer: ScenarioAnswer, impact: BriefImpact): Promise<void> {
  const results = impact.rows.map((row, index) => ({
    Case: index === 0 ? 'Baseline' : 'Scenario',
    Place: row.name,
    Year: row.year,
    Line: row.line,
    Rate: row.rate,
    '90% low': row.low,
    '90% high': row.high,
    Poor: row.poor,
    Population: row.population,
    'Transfer’s cost': index * impact.cost,
  }));
  const sheets = [
    sheet('Summary', summary(answer, impact), [14, 120]),
    sheet('Results', results),
    ...(await economySheets(answer, impact)),
    sheet(
      'Sources',
      publishers.map(({ name, gives, link, terms }) => ({
        Publisher: name,
        'Used for': gives,
        Link: link,
        Terms: terms,
      })),
      [45, 45, 50, 45],
    ),
  ];
  save(
    `fact-check-${impact.rows[0].code}-${answer.view.year}.xlsx`,
    await writeWorkbook(sheets).toBlob(),
  );
}
