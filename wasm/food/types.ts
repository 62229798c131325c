import type { Table } from '../table.js';

/** IPC counts the people in each phase; FEWS NET counts everyone in a district at that phase. */
export type FoodSeries = 'ipc' | 'fewsnet';
/** Ours, the paper's panel VAR, and the paper's single-country VAR. */
export type FoodModel = 'default' | 'paper' | 'country';
export type FoodDriver = 'prices' | 'rainfall' | 'conflict';
export type FoodPhase = 'phase1' | 'phase2' | 'phase3plus';
/** The paper's two famine risk states. */
export type FoodState = 'low' | 'high';
export type PhaseShares = Record<FoodPhase, number>;

/** What readFoodFile found in a user's file. */
export interface FoodFile {
  name: string;
  series: FoodSeries;
  table: Table;
}

/** Months are written "2026-03" throughout. */
export interface FoodQuery {
  /** That of the file, or else IPC. */
  series?: FoodSeries;
  /** Codes or names. Every country of the series, unless given. */
  places?: string | string[];
  /** Its rounds replace the release's, from each country's first month in it, unless they end sooner. */
  file?: FoodFile;
  /** For one country: start from these three shares, this month unless given. */
  start?: { shares: number[]; month?: string; population?: number };
}

export interface FoodShock {
  driver: FoodDriver;
  /**
   * Prices: the whole rise, spread over the length. Rainfall: the change in each month, so -0.3
   * is 30% less. Conflict: the rise in each month's deaths.
   */
  size: number;
  /** Months after the start; 1 unless given. */
  start?: number;
  /** Months; 6 unless given. */
  length?: number;
}

/** Expert opinion for the paper's models: a Minnesota prior. */
export interface FoodPrior {
  /** A name, or a strength from 0 to 1, where weak is 0.25 and strong is 1. */
  prior?: 'none' | 'weak' | 'strong' | number;
  /** How much of its last value each state is believed to keep; 1 unless given. */
  persistence?: number;
}

export interface FoodOptions extends FoodQuery, FoodPrior {
  model?: FoodModel;
  /** 1 to 120; 12 unless given. */
  months?: number;
  /** 100 to 1,000,000; 10,000 unless given. */
  draws?: number;
  seed?: number;
  errors?: 'normal' | 'fat';
  /** Lean on the analysts' own projection, where there is one. */
  projection?: boolean;
  /**
   * Whom later rounds analyse: the start's people, or any that past rounds did. It is
   * 'changing' unless given, or 'same' with a typed start.
   * It changes only the shares. Counts of people are always among the start's.
   */
  coverage?: 'same' | 'changing';
  shocks?: FoodShock[];
  /** `chance` is that of more than this many in crisis. The start's number, unless given. */
  people?: number;
  /** Adds `fans` and `ends`. */
  detail?: boolean;
  /** False leaves both tables of exceedance empty, which makes a reply for many countries small. */
  curves?: boolean;
}

export interface FoodReply<Row> {
  release: string;
  series: FoodSeries;
  rows: Row[];
  /** Rounds in the user's file that classify no one. */
  skipped: { code: string; month: string; reason: string }[];
}

/** Where a country's simulation starts. */
export interface FoodCountry extends PhaseShares {
  code: string;
  name: string;
  start: string;
  monthsOld: number;
  origin: 'release' | 'file' | 'typed';
  /** The people analysed, whom every share describes. */
  population: number;
  /** Those in crisis or worse. */
  people: number;
  rounds: number;
  /** Too few rounds for coefficients of its own. */
  pooled: boolean;
  hasProjection: boolean;
}

/** The mean of each phase. `low` and `high` bound the 90% range of Phase 3 or worse. */
export interface FoodRow extends PhaseShares {
  code: string;
  month: string;
  low: number;
  high: number;
  ahead: number;
  /** In crisis or worse, among the people analysed at the start. So is `chance`. */
  people: number;
  peopleLow: number;
  peopleHigh: number;
  chance: number;
  /** With shocks: the same paths without them, and the difference path by path. */
  baseline?: number;
  baselineChance?: number;
  effect?: number;
  effectLow?: number;
  effectHigh?: number;
}

/** The chance of more than some amount in crisis, after each whole year and in the last month. */
export interface FoodExceedance {
  code: string;
  months: number;
  probability: number;
  baseline?: number;
}

export interface FoodFan {
  code: string;
  month: string;
  phase: FoodPhase;
  mean: number;
  low: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  high: number;
  baseline?: number;
}

/** What one shock alone adds to the share in crisis in its last month, with a 90% range. */
export interface FoodShockEffect extends Required<FoodShock> {
  code: string;
  /** Its first month. */
  from: string;
  month: string;
  effect: number;
  low: number;
  high: number;
  /** Whether our data alone show that the effect is above zero. */
  pinnedDown: boolean;
  /** The weight on the paper's published estimate. */
  paperWeight: number;
}

export interface FoodSimulation extends FoodReply<FoodRow> {
  model: FoodModel;
  draws: number;
  seed: number;
  projection: boolean;
  /** Always 'same' for FEWS NET and for the paper's models. */
  coverage: 'same' | 'changing';
  countries: (FoodCountry & { threshold: number })[];
  exceedance: (FoodExceedance & { share: number })[];
  peopleExceedance: (FoodExceedance & { people: number })[];
  shocks: FoodShockEffect[];
  /** Where each driver's data end. */
  drivers: { driver: FoodDriver; lastMonth: string }[];
  fans?: FoodFan[];
  /** Where 300 of the paths are in the last month. */
  ends?: (PhaseShares & { code: string })[];
}

export interface FoodRound extends PhaseShares {
  month: string;
  population: number;
  /** The population differs from the last round's by more than a fifth. */
  newCoverage: boolean;
}

export interface FoodHistory extends FoodReply<FoodRound> {
  projections: (PhaseShares & { issued: string; from: string; to: string; population: number })[];
  /** The back-test's forecast of each round from the rounds before it. */
  forecasts: {
    model: 'default' | 'paper';
    code: string;
    month: string;
    phase3plus: number;
    low: number;
    high: number;
  }[];
}

interface FoodScore {
  series: FoodSeries;
  rmse: number;
  /** How often the 90% range held the outcome. Null for a rule that has no range. */
  coverage: number | null;
  cases: number;
}

export interface FoodBacktest {
  release: string;
  /**
   * The next round. For FEWS NET, "later" is the four releases after the paper's window, and
   * "other" the six countries that it left out.
   */
  rows: (FoodScore & { model: string } & Record<
      `${'later' | 'other'}${'Rmse' | 'Coverage'}`,
      number | null
    >)[];
  /** The default model, further ahead. */
  horizons: (FoodScore & { months: number; noChangeRmse: number })[];
  /** What the trainer chose from the rounds before each month. */
  settings: ({ series: FoodSeries; before: string } & Record<
    'pooledRounds' | 'pressureKept' | 'oddsKept' | 'projectionWeight',
    number
  >)[];
}

/** The paper's table 6. A figure is null where the series is too short or never moves. */
export interface FoodPersistence {
  code: string;
  variable: FoodPhase | FoodState;
  rounds: number;
  slope: number | null;
  slopeP: number | null;
  dickeyFuller: number | null;
  dickeyFullerP: number | null;
}

export interface FoodFeature {
  state: FoodState;
  group: string;
  driver: string;
  form: string;
  window: string;
  lag: number;
  coefficient: number;
  importance: number;
}

/** The paper's tables 3 and 4 and its figure 8, for our drivers. */
export interface FoodDrivers extends FoodReply<FoodFeature> {
  /** A row with no driver is its group's total. */
  importance: { state: FoodState; group: string; driver: string | null; importance: number }[];
  residuals: { code: string; month: string; low: number; high: number }[];
  bars: {
    state: FoodState;
    from: number;
    to: number;
    density: number;
    normal: number;
    excessKurtosis: number;
  }[];
}

interface Coefficient {
  state: FoodState;
  term: FoodState | 'constant';
  prior: number | null;
  data: number;
  posterior: number;
}

export type FoodBelief = Coefficient & {
  priorError: number | null;
  dataError: number;
  posteriorError: number;
};

/** The paper's figure 6. */
export interface FoodCoefficients extends FoodReply<FoodBelief> {
  densities: (Coefficient & { value: number })[];
}

export interface FoodOperations {
  food(options?: FoodOptions): FoodSimulation;
  foodCountries(options?: FoodQuery): FoodReply<FoodCountry>;
  foodHistory(options: FoodQuery): FoodHistory;
  /** Both series, unless one is given. */
  foodBacktest(options?: { series?: FoodSeries }): FoodBacktest;
  foodPersistence(options?: FoodQuery): FoodReply<FoodPersistence>;
  foodDrivers(options?: { series?: FoodSeries }): FoodDrivers;
  /** Of the single-country model, unless the paper's panel is asked for. */
  foodCoefficients(
    options: FoodQuery & FoodPrior & { model?: 'paper' | 'country' },
  ): FoodCoefficients;
  /** The paper's transform, in either direction. */
  foodTransform(options: { shares: number[] } | { states: number[] }): {
    shares: number[];
    states: number[];
  };
}

export interface FoodTool extends FoodOperations {
  /** Reads one of HDX's national IPC files, or a table of FEWS NET districts. */
  readFoodFile(bytes: Uint8Array, name: string): FoodFile;
}
