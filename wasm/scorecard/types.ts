import type { DataFile } from '../files/data-file.js';
import type { LineChoice } from '../files/poverty-lines.js';
import type { AlphaKind, Card } from './card.js';

export type { DataFile, LineChoice };
export type * from './card.js';

export interface CardOptions {
  /** A card, or the id of one that ships with Povcast. Bangladesh 2005, unless given. */
  card?: Card | string;
  /** A line's id or name. The card's first, unless given. */
  line?: string;
}

/** The user's own matches, which come before those that are found. */
export interface Corrections {
  /** A column for a question's key. */
  columns?: Record<string, string>;
  /** For a question's key, an answer's key for a cell's text. An empty key leaves it unscored. */
  answers?: Record<string, Record<string, string>>;
}

export interface QuestionMatch {
  question: string;
  column: string | null;
  /** Up to 200 of its distinct texts, and the key of the answer that each was taken for. */
  values: { text: string; answer: string | null }[];
}

export interface MatchOptions extends Corrections {
  file: DataFile;
  card?: Card | string;
  /** More columns to read in the same pass through the file. */
  others?: string[];
}

export interface ReadingOptions extends CardOptions, Corrections {
  /** The column of sampling weights. */
  weight?: string;
  /** 0.9, unless 0.95 or 0.99 is given. */
  confidence?: number;
}

export interface ScoreOptions extends ReadingOptions {
  file: DataFile;
  /** The column of household sizes, for rates among people. */
  size?: string;
  /** A column to group by. */
  by?: string;
  /** A column of true status: yes or no, 1 or 0, poor or not poor. */
  truth?: string;
  /** Taken off each rate. The card's own, unless given. */
  bias?: number;
  /** The number of households that the file is a sample of. */
  population?: number;
  /** The most rows to list under `households` and under `skipped`. All, unless given. */
  listed?: number;
}

export interface Rates {
  scored: number;
  rate: number;
  low: number;
  high: number;
  standardError: number;
  uncorrectedRate: number;
  /** How many households the rate among people rests on. */
  withSize: number;
  personRate: number | null;
  personLow: number | null;
  personHigh: number | null;
  withTruth: number;
  trueRate: number | null;
}

/** The weight of households at a score. */
export interface Tally {
  score: number;
  poor: number;
  nonPoor: number;
}

/** `row` counts the rows of data from 1. */
export interface Skipped {
  row: number;
  reason: string;
}

export interface GroupSummary extends Rates {
  line: string;
  lineName: string;
  bias: number;
  /** 1 where the card gives no alpha. */
  varianceFactor: number;
  /** Households with a blank in the grouping column make a group of null. */
  groups: (Rates & { group: string | null })[];
  /** True counts where `withTruth` is above 0, and otherwise expected ones. */
  tallies: Tally[];
}

export interface ScoreReply extends GroupSummary {
  households: { row: number; score: number; likelihood: number }[];
  skipped: Skipped[];
  skippedCount: number;
  match: QuestionMatch[];
}

export interface HouseholdOptions {
  card?: Card | string;
  /** An answer's key, wording or letter under each question's key. */
  answers: Record<string, string>;
}

export interface HouseholdReply {
  /** Empty while any question is unanswered. */
  rows: { line: string; name: string; score: number; likelihood: number }[];
  unanswered: string[];
}

export interface ChangeOptions extends ReadingOptions {
  before: DataFile;
  after: DataFile;
  /** The column that identifies a household in both files. Without it, samples are independent. */
  id?: string;
  /** Takes the place of `columns` and `answers` in the second round. */
  afterMatch?: Corrections;
}

export interface ChangeReply {
  line: string;
  lineName: string;
  isPanel: boolean;
  before: number;
  after: number;
  change: number;
  low: number;
  high: number;
  standardError: number;
  scoredBefore: number;
  scoredAfter: number;
  /** Households of a panel that were scored in one round only, and are left out. */
  onlyBefore: number;
  onlyAfter: number;
  skippedBefore: number;
  skippedAfter: number;
}

export type SampleDesign = 'once' | 'independent' | 'panel';

export interface SampleSizeOptions {
  /** Half the width of the range. */
  margin: number;
  design?: SampleDesign;
  /** The rate expected. 0.5, which needs the most, unless given. */
  rate?: number;
  /** In a panel, the share expected to leave poverty, and also to enter it. 0.1, unless given. */
  movers?: number;
  confidence?: number;
  population?: number;
  alpha?: number;
  alphaKind?: AlphaKind;
  /** A built card's, which no sample can reduce. */
  cardError?: number;
}

/** A criterion is null where nobody is in its denominator. */
export interface Criteria {
  totalAccuracy: number;
  povertyAccuracy: number | null;
  nonPovertyAccuracy: number | null;
  undercoverage: number | null;
  /** Over the truly poor, as IRIS has it. */
  leakage: number | null;
  /** Over those who are not poor, which Verme calls leakage. */
  falsePositiveRate: number | null;
  pie: number;
  bpac: number | null;
  actualRate: number;
  predictedRate: number;
}

/** IRIS's counts A to D, or a file's columns of true and predicted status. */
export type AccuracyOptions =
  { counts: number[] } | { file: DataFile; truth: string; predicted: string; weight?: string };

export interface AccuracyReply extends Criteria {
  counts: number[];
  /** Rows with a blank status or weight. */
  skipped: number;
}

/** For each household, in any one unit. The benefits are 1 and the costs 0, unless given. */
export interface Stakes {
  inclusionBenefit?: number;
  undercoverageCost?: number;
  leakageCost?: number;
  exclusionBenefit?: number;
}

/** Targets households that score `cutoff` or less. The four outcomes are shares of them all. */
export interface CutoffRow extends Criteria {
  cutoff: number;
  included: number;
  missed: number;
  leaked: number;
  excluded: number;
  netBenefit: number;
  /** The shares of all households that have just this score. */
  poorAtScore: number;
  nonPoorAtScore: number;
}

export interface TargetingReply {
  auc: number | null;
  bestCutoff: number;
  rows: CutoffRow[];
}

export interface SurveyOptions {
  file: DataFile;
  /** The column of income or spending for each person. */
  welfare: string;
  /** One line or several. Questions are chosen for the first. */
  line: LineChoice | LineChoice[];
  weight?: string;
  /** Weights the cost-of-living and median lines by people. */
  size?: string;
  /** A column with a usual name, such as psu, unless given. An empty text means none. */
  cluster?: string;
  ignore?: string[];
  /** Columns to consider even though they would be left out. */
  keep?: string[];
  /** Columns whose numbers are codes, and have no order. */
  categories?: string[];
  seed?: number;
}

export interface BuildOptions extends SurveyOptions {
  questions?: number;
  /** Columns to take first, in this order. */
  pin?: string[];
  split?: 'all' | 'thirds';
  /** 1,000, unless given. 0 skips validation. */
  bootstraps?: number;
  name?: string;
}

export interface SurveySummary {
  households: number;
  clusters: number;
  cluster: string | null;
  /** Rows without a welfare, a weight above zero or a line. */
  dropped: number;
  leftOut: { column: string; reason: string; canKeep: boolean }[];
}

/** From households that the card's questions, points and look-up never saw. */
export interface LineValidation {
  line: string;
  /** Null where it differs between households. */
  amount: number | null;
  trueRate: number;
  estimatedRate: number;
  auc: number | null;
  bias: number;
  biasLow: number;
  biasHigh: number;
  alpha: number;
  /** Half the width of the 90% range, for a group of this many households. */
  margin256: number;
  margin1024: number;
  margin16384: number;
}

export interface BuildReply extends SurveySummary {
  card: Card;
  screening: { column: string; uncertainty: number; isNumber: boolean }[];
  /** Every candidate's c at every step, in the rows that the card was fitted to. */
  steps: { step: number; column: string; c: number; isTaken: boolean }[];
  validation: LineValidation[];
  /** Held out, at the first line. */
  tallies: Tally[];
  targeting: CutoffRow[];
}

export type Method =
  'ols' | 'logit' | 'two-step' | 'quantile' | 'linear-probability' | 'variance-ratio';

export interface MethodsReply extends SurveySummary {
  rows: (Criteria & { method: Method; size: number; indicators: string })[];
}

export interface DemoOptions extends CardOptions {
  households?: number;
  seed?: number;
  /** The same households at a later visit. */
  followUp?: boolean;
}

export interface ScorecardTool {
  /** Opens CSV, gzipped CSV or xlsx. The name gives the format, and appears in messages. */
  readFile: (bytes: Uint8Array, name: string) => Promise<DataFile>;
  /** Opens a card in Povcast's format, or imports a look-up workbook. */
  readCard: (bytes: Uint8Array, name: string) => Promise<Card>;
  household: (options: HouseholdOptions) => HouseholdReply;
  /** How the file's columns and texts would be read, even where some are not recognised. */
  match: (options: MatchOptions) => QuestionMatch[];
  score: (options: ScoreOptions) => ScoreReply;
  /** Every row and column of the file, with a score, a likelihood or a reason, in pieces of CSV. */
  scoredCsv: (options: ScoreOptions) => string[];
  change: (options: ChangeOptions) => ChangeReply;
  /** The households to score in each round. */
  sampleSize: (options: SampleSizeOptions) => { households: number };
  accuracy: (options: AccuracyOptions) => AccuracyReply;
  targeting: (options: Stakes & { tallies: Tally[] }) => TargetingReply;
  buildCard: (options: BuildOptions) => BuildReply;
  compareMethods: (options: SurveyOptions) => MethodsReply;
  /** A synthetic survey that answers a card. Its poverty line is 100. */
  demoSurvey: (options?: DemoOptions) => { rows: Record<string, string | number>[] };
  /** A web page to print. */
  cardSheet: (options: { card?: Card | string; points?: boolean }) => string;
  xlsForm: (options: { card?: Card | string }) => Promise<Blob>;
}
