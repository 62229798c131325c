// Rates are shares (0.05, not 5). Welfare is in 2021 PPP dollars a person a day.
// A place is a World Bank code or a name.

export type WelfareType = 'consumption' | 'income';
export type Level = 'national' | 'urban' | 'rural';
export type Basis = 'survey' | 'interpolated' | 'nowcast' | 'projected' | 'modelled';
export type PlaceKind = 'world' | 'region' | 'incomeGroup' | 'economy';
export type IncomeGroup = 'LIC' | 'LMC' | 'UMC' | 'HIC';
export type Shape = 'log-normal' | 'log-logistic';
export type Lever = 'growth' | 'gini' | 'transfer' | 'year';

/** `brief` leaves out the median and the Gini, and `full` adds `FullMeasures`. */
export type Detail = 'brief' | 'standard' | 'full';

export interface ReleaseInfo {
  release: string;
  /** The dates of the World Bank's and the IMF's tables, as 2026-03. */
  surveysDate: string;
  forecastsDate: string;
  firstYear: number;
  lastYear: number;
  thisYear: number;
  lastMeasuredYear: number;
  /** Later years have no range. */
  lastForecastYear: number;
}

export interface Assumptions {
  /** Real growth, each year. Give at most one of these three. */
  growth?: number;
  /** Added to the forecast: -0.02 is two points slower. */
  growthOffset?: number;
  /** A rate for each year from the start. The forecast resumes after it. */
  growthPath?: number[];
  /** Whether those rates are for GDP a head (the default) or for total GDP. */
  growthOf?: 'head' | 'total';
  /** A one-off change in GDP, in `shockYear` (by default the first). */
  shock?: number;
  shockYear?: number;
  /** The shock is made up over this many years. 0, the default, is never. */
  recoveryYears?: number;
  /** By default 0.7 for consumption and 1 for income. */
  passThrough?: number;
  /** The Gini is multiplied by 1 + this, each year. */
  giniChange?: number;
  /** Who gains from that change. The default is convex. */
  curve?: 'convex' | 'linear';
  /** Replaces the survey's shape, and keeps its mean and Gini. */
  shape?: Shape;
  /** Dollars a day for each recipient. */
  transfer?: number;
  transferTo?: 'poor' | 'everyone';
  /** Who counts as poor for the transfer. By default, the request's first line. */
  transferLine?: number;
  /** The share of the poor who are missed. */
  undercoverage?: number;
  /** Recipients who are not poor, for each poor person. */
  leakage?: number;
}

export interface Override extends Assumptions {
  places: string | string[];
}

/** Give a Gini, for a log-normal, or ten decile shares. */
export interface OwnDistribution {
  mean: number;
  gini?: number;
  deciles?: number[];
  welfareType?: WelfareType;
  /** A million, unless given. */
  population?: number;
}

export interface Scenario extends Assumptions {
  /** The first year that changes. This year, unless given. */
  from?: number;
  /** Where the assumptions apply. Everywhere, unless given. */
  scope?: string | string[];
  /** Later ones win, assumption by assumption. */
  overrides?: Override[];
  /** Takes the place of the release's economies. Its code is OWN. */
  distribution?: OwnDistribution;
}

/** The defaults are the world, this year and $3.00. */
export interface View {
  place?: string;
  year?: number;
  line?: number;
}

export interface EconomyView extends View {
  place: string;
}

export interface NowcastOptions extends Scenario {
  places?: string | string[];
  /** The world, the regions, the income groups and every economy. */
  all?: boolean;
  year?: number | number[];
  line?: number | number[];
  detail?: Detail;
}

/** The 90% and 50% ranges. Null after the IMF's forecast ends. */
export interface Ranges {
  low: number | null;
  high: number | null;
  low50: number | null;
  high50: number | null;
}

export interface FullMeasures extends Record<
  `decile${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`,
  number
> {
  watts: number;
  meanLogDeviation: number;
  prosperityGap: number;
  /** Null for a group, whose economies each have their own. */
  societalLine: number | null;
  societalRate: number;
}

export interface Estimate extends Ranges, Partial<FullMeasures> {
  code: string;
  name: string;
  year: number;
  line: number;
  rate: number;
  poor: number;
  poorLow: number | null;
  poorHigh: number | null;
  population: number;
  gap: number;
  severity: number;
  mean: number;
  median?: number;
  gini?: number;
  /** For a group, what most of its people's estimates rest on. */
  basis: Basis;
  /** Null for groups and modelled economies. */
  surveyYear: number | null;
  /** The later survey, when the basis is interpolated. */
  nextSurveyYear: number | null;
  surveyName: string | null;
  welfareType: WelfareType | null;
  /** Surveys of towns alone stand for the nation. */
  urbanOnly: boolean;
  kind: PlaceKind;
  /** The share of people who have a survey within three years. */
  coverage: number;
  modelledShare: number;
}

export interface Place {
  code: string;
  name: string;
  kind: PlaceKind;
  region: string | null;
  incomeGroup: IncomeGroup | null;
}

export interface Survey extends Partial<FullMeasures> {
  code: string;
  year: number;
  welfareType: WelfareType;
  level: Level;
  line: number;
  rate: number;
  gap: number;
  severity: number;
  mean: number;
  median: number;
  gini: number;
  /** 2022.58 means that 58% of the fieldwork fell in 2023. */
  time: number;
  surveyName: string | null;
  /** Surveys of one economy and welfare type are comparable when this is equal. */
  spell: number;
  standsForNation: boolean;
}

export interface WorkingPart {
  surveyName: string | null;
  surveyYear: number | null;
  level: Level | null;
  time: number;
  weight: number;
  /** The survey's mean or the model's median, before and after scaling. */
  start: number;
  end: number;
  startRate: number;
  scale: number;
  /** The line over the scale. The survey's rate at this line is `rate`. */
  lineInSurvey: number;
  rate: number;
}

export interface WorkingStep {
  /** A position in `parts`. */
  part: number;
  year: number;
  growth: number;
  totalGrowth: number | null;
  source: 'gdp' | 'households' | 'imf' | 'assumed';
  /** The share of this year's growth that does not lie between the survey and the estimate. */
  overlap: number;
  factor: number;
  runningFactor: number;
}

export interface Working {
  route: 'survey' | 'carriedForward' | 'carriedBack' | 'commonMean' | 'bothCarried' | 'model';
  passThrough: number;
  modelGini: number | null;
  parts: WorkingPart[];
  steps: WorkingStep[];
}

export interface Bin {
  from: number;
  to: number;
  share: number;
  /** Below `to`. */
  shareBelow: number;
}

export type Money =
  | { obstacle: string }
  | {
      currency: string;
      /** The year asked for, or the nearest one with prices. */
      priceYear: number;
      isForecast: boolean;
      perDollar: number;
      rows: { line: number; day: number; month: number }[];
    };

export interface PositionOptions {
  place: string;
  year?: number;
  /** The whole household's, in local money at the prices of the reply's `priceYear`. */
  amount: number;
  /** A month, unless given. */
  period?: 'day' | 'week' | 'month' | 'year';
  householdSize?: number;
}

export interface Position {
  dollarsADay: number;
  priceYear: number;
  shareBelow: number;
  worldShareBelow: number;
}

/** The rate of `code` in `year`, minus that of `otherCode` in `otherYear`. */
export interface Difference extends Ranges {
  code: string;
  year: number;
  otherCode: string;
  otherYear: number;
  difference: number;
  tooCloseToCall: boolean;
  /** The two rest on surveys that measure welfare in different ways. */
  unlikeSurveys: boolean;
}

export interface TrackRow extends Ranges {
  year: number;
  fromYear: number;
  welfareType: WelfareType;
  comparable: boolean;
  predicted: number;
  actual: number;
  miss: number;
}

export interface TrackRecord {
  meanMiss: number | null;
  withinRange: number;
  rows: TrackRow[];
}

export interface Backtest {
  /** At $3.00. Only the Bank's rule has ranges, and so a coverage. */
  rows: {
    method: string;
    protocol: 'folds' | 'countries' | 'rolling';
    mad: number;
    rmse: number;
    coverage: number | null;
    spells: number;
  }[];
  /** The ranges under the rolling protocol. A score is an interval score, and lower is better. */
  groups: {
    group: string;
    cases: number;
    coverage: number;
    coverage50: number;
    score: number;
    constantScore: number;
  }[];
}

export interface Gain {
  rank: number;
  baseline: number;
  scenario: number;
  gain: number;
}

export interface Mover {
  code: string;
  name: string;
  baselineRate: number;
  rate: number;
  rateChange: number;
  poorChange: number;
}

/** Growth a head, and of total GDP. A group's is the mean over its people. */
export interface GrowthYear {
  year: number;
  baseline: number;
  baselineTotal: number;
  scenario: number;
  scenarioTotal: number;
  /** What growth multiplies welfare by, after the pass-through. */
  baselineFactor: number;
  scenarioFactor: number;
}

export interface BriefImpact {
  /** The baseline, then the scenario. */
  rows: [Estimate, Estimate];
  /** The scenario minus the baseline. */
  rateChange: number;
  poorChange: number;
  recipients: number;
  /** The transfer's, for the year, in 2021 PPP dollars. */
  cost: number;
  costShareOfGdp: number | null;
  growth: GrowthYear[];
}

export interface Impact extends BriefImpact {
  /** The poor in the year before the start. The four parts sum to the change since then. */
  poorBefore: number;
  changeSinceStart: number;
  fromGrowth: number;
  fromInequality: number;
  fromPopulation: number;
  fromTransfer: number;
  /** The mean of each tenth, and welfare at thirteen ranks. */
  deciles: Gain[];
  curve: Gain[];
  /** By the number of people, most first. Modelled economies are left out. */
  movers: Mover[];
}

export interface SolveOptions extends View, Scenario {
  target: number;
  /** Growth, unless given. The year is 2030, unless given. */
  for?: Lever;
}

export interface Solution {
  code: string;
  name: string;
  for: Lever;
  /** Yearly growth, the yearly change in the Gini, dollars a day for each recipient, or the year. */
  value: number | null;
  reason: string | null;
  /** Forecast growth meets the target already, so the value is the least growth that would. */
  isOnCourse: boolean;
  /** The rate that the value gives, or else the nearest to the target. */
  rate: number;
  target: number;
  line: number;
  year: number | null;
}

type Released<Reply> = Reply & { release: string };
type Rows<Row> = Released<{ rows: Row[] }>;

/** Each throws an `InputError` for options that it cannot use. */
export interface NowcastOperations {
  /** A row for each place, year and line, in that order. */
  nowcast: (options?: NowcastOptions) => Rows<Estimate>;
  surveys: (options?: {
    place?: string;
    line?: number | number[];
    detail?: Detail;
  }) => Rows<Survey>;
  /** Every place, the likeliest matches for `search`, or the ones that `places` names. */
  places: (options?: { search?: string; places?: string | string[] }) => Rows<Place>;
  working: (options: EconomyView) => Released<Working>;
  histogram: (options?: View & Scenario) => Rows<Bin>;
  money: (options: { place: string; year?: number; line?: number | number[] }) => Released<Money>;
  position: (options: PositionOptions) => Released<Position>;
  /** Up to six places in one or two years. Places are compared in the last year given. */
  compare: (options: {
    places: string | string[];
    year?: number | number[];
    line?: number;
  }) => Rows<Estimate> & { differences: Difference[] };
  trackRecord: (options: { place: string; line?: number }) => Released<TrackRecord>;
  backtest: (options?: Record<string, never>) => Released<Backtest>;
  impact: (options?: View & Scenario & { detail?: 'standard' | 'full' }) => Released<Impact>;
  /** The quick part of `impact`, for a moving control. */
  briefImpact: (options?: View & Scenario) => Released<BriefImpact>;
  solve: (options: SolveOptions) => Released<Solution>;
  parametric: (options: { shape: Shape; mean: number; gini: number; line: number }) => {
    rate: number;
  };
}

export interface NowcastTool extends NowcastOperations {
  info: ReleaseInfo;
}
