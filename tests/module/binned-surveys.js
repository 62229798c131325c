// Summarises the World Bank's 100-bin distributions as its survey table would.
import { sourceRows, sum } from './support.js';

/** The bins are in 2017 dollars. This puts the official lines at about their usual ranks. */
const toDollarsOf2021 = 1.25;
const floor = 0.28;
const peopleInABin = 20;

function grouped(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return [...groups.values()];
}

/** People who fill a bin and keep its mean: two even stretches, or a Pareto tail in the top one. */
function peopleOf({ low, high, average, share }) {
  const steps = Array.from({ length: peopleInABin }, (_, index) => (index + 0.5) / peopleInABin);
  if (high === undefined) {
    const held = (rank) => (1 - rank) ** (low / average);
    const half = 0.5 / peopleInABin;
    return steps.map((step) => ({
      welfare: average * peopleInABin * (held(step - half) - held(Math.min(1, step + half))),
      weight: share / peopleInABin,
    }));
  }
  const poorer = high > low ? Math.min(1, Math.max(0, (high - average) / (high - low))) : 1;
  return [
    [low, average, poorer],
    [average, high, 1 - poorer],
  ].flatMap(([from, to, part]) =>
    steps.map((step) => ({
      welfare: from + step * (to - from),
      weight: (share * part) / peopleInABin,
    })),
  );
}

function summaryRows(people) {
  const meanOf = (value) => sum(people.map((one) => one.weight * value(one.welfare, one)));
  let below = 0;
  for (const person of people) person.rank = (below += person.weight) - person.weight / 2;
  const mean = meanOf((welfare) => welfare);
  const median = people.find(({ rank }) => rank >= 0.5).welfare;
  const foster = (line, power) =>
    meanOf((welfare) => (welfare < line ? (1 - welfare / line) ** power : 0));
  const heldBelow = (share) =>
    meanOf((welfare, { rank, weight }) =>
      weight > 0 ? welfare * Math.min(1, Math.max(0, (share - rank) / weight + 0.5)) : 0,
    );
  const spl = Math.max(3, 1.3 + median / 2);
  const common = {
    mean,
    median,
    gini: (2 * meanOf((welfare, { rank }) => welfare * rank)) / mean - 1,
    mld: meanOf((welfare) => Math.log(mean / welfare)),
    pg: meanOf((welfare) => 28 / welfare),
    spl,
    spr: foster(spl, 0),
  };
  for (let tenth = 1; tenth <= 10; tenth++)
    common[`decile${tenth}`] = (heldBelow(tenth / 10) - heldBelow((tenth - 1) / 10)) / mean;
  return [3, 4.2, 8.3].map((line) => ({
    ...common,
    poverty_line: line,
    headcount: Math.min(1, foster(line, 0)),
    poverty_gap: foster(line, 1),
    poverty_severity: foster(line, 2),
  }));
}

function binnedSurvey(bins, index) {
  const everyone = sum(bins.map((bin) => bin.pop_share));
  const dollars = (value) => Math.max(floor, value * toDollarsOf2021);
  const edges = bins.slice(0, -1).map((bin) => dollars(bin.quantile_2017ppp));
  const people = bins.flatMap((bin, place) => {
    const average = dollars(bin.avg_welfare_2017ppp);
    const low = edges[place - 1] ?? Math.max(floor, 2 * average - edges[0]);
    return peopleOf({ low, high: edges[place], average, share: bin.pop_share / everyone });
  });
  let rate = 0;
  const percentiles = edges
    .map((line, place) => ({ line, rate: (rate += bins[place].pop_share / everyone) }))
    .filter(({ line }) => line > floor);
  // Filed as a rural survey of long ago, so that it joins the real ones and displaces none.
  const label = {
    country_code: bins[0].country_code,
    reporting_level: 'rural',
    welfare_type: 'income',
    year: 1900 + index,
    welfare_time: 1900 + index,
    survey_comparability: 0,
  };
  return { rows: summaryRows(people).map((row) => ({ ...row, ...label })), percentiles };
}

/** Every second country's. The fit's smoothness was chosen on the others. */
export function binnedSurveys() {
  const rows = sourceRows('poverty/paper_2021/survey_100bins');
  const keyOf = (bin) => [bin.country_code, bin.year, bin.reporting_level, bin.welfare_type].join();
  const countries = grouped(grouped(rows, keyOf), ([bin]) => bin.country_code).sort(
    ([[one]], [[other]]) => one.country_code.localeCompare(other.country_code),
  );
  return countries
    .filter((_, index) => index % 2 === 1)
    .flatMap((surveys) => surveys.map(binnedSurvey));
}
