import type { DataFile } from '../files/data-file.js';
import type { Column } from '../table.js';

/** The columns that describe a household file. */
export interface HouseholdColumns {
  file: DataFile;
  /** Income or spending for each person. */
  welfare: string;
  weight?: string;
  /** Household sizes. With it, rates count people. */
  size?: string;
  /** A column named cluster, psu or the like, unless given. An empty text means none. */
  cluster?: string;
  stratum?: string;
}

/** An amount, a percentile such as "25%", a column, or "area:Urban=900;Rural=650". */
export type LabLine = string | number;

export interface PredictorOptions extends HouseholdColumns {
  ignore?: string[];
  /** Use these, though they look like identifiers or give the outcome away. */
  keep?: string[];
  /** Numbers that are codes without an order. */
  categories?: string[];
  seed?: number;
}

export interface LeftOutColumn {
  column: string;
  reason: string;
  canKeep: boolean;
}

export interface UsedColumns {
  predictors: string[];
  leftOut: LeftOutColumn[];
  cluster: string | null;
}

export interface StudyOptions extends PredictorOptions {
  /** The median, unless given. */
  line?: LabLine | LabLine[];
  /** Patterns, or "all" for the paper's eight. With none, scores are cross-validated. */
  missing?: string | string[];
  /** Codes such as wcn, names such as forest, or "all". The paper's eight, unless given. */
  models?: string | string[];
  /** Also scores each model on the households that it learnt from. */
  inSample?: boolean;
  /** The paper's a and b: 1.25 and 0.75, unless given. */
  positiveWeight?: number;
  negativeWeight?: number;
}

export interface TrialScore {
  /** The amount, or null if it varies by household. */
  line: number | null;
  /** Of the whole survey, where an observed household counts as it is. */
  trueRate: number;
  predictedRate: number;
  /** With the model's error added back. Null for a model of welfare that is not linear. */
  adjustedRate: number | null;
  /** The rest are of the households that were predicted. */
  accuracy: number;
  auc: number | null;
  truePositives: number;
  falseNegatives: number;
  falsePositives: number;
  trueNegatives: number;
  effectiveSize: number;
  /** Null for a model of welfare. */
  youdenCut: number | null;
  youdenRate: number | null;
  youdenSensitivity: number | null;
  youdenFalsePositiveRate: number | null;
}

export type ObjectiveName =
  | 'difference'
  | 'tStatistic'
  | 'preferPositives'
  | 'preferNegatives'
  | 'truePositives'
  | 'trueNegatives'
  | 'falsePositives'
  | 'falseNegatives'
  | 'falsePositiveRate'
  | 'undercoverage'
  | 'sensitivity'
  | 'specificity'
  | 'precision'
  | 'accuracy';

export type Objectives = Record<ObjectiveName, number | null>;

export interface TrialName {
  model: string;
  missing: string;
  /** The line as it was given. */
  lineName: string;
  sample: 'held-out' | 'in-sample';
}

export type TrialRow = TrialName & TrialScore;

/** Ranks are among the models, for one pattern, line and sample. */
export type RankedTrial = TrialRow & Objectives & { ranks: Objectives };

export interface Ranking {
  rows: RankedTrial[];
  /** Over the patterns. */
  averages: (Omit<TrialName, 'missing'> & { predictedRate: number; differenceRank: number })[];
}

export interface ShapePoint {
  /** The log of welfare, or a chance of being poor. */
  at: number;
  density: number;
  cumulative: number;
}

export interface RocPoint {
  cut: number;
  predictedRate: number;
  sensitivity: number;
  falsePositiveRate: number;
}

export interface PatternReply {
  rule: string;
  observed: number;
  hidden: number;
  /** At each line, among the incomes that are left. */
  observedRates: number[];
  shape: ShapePoint[];
}

export interface TrialReply {
  rows: TrialScore[];
  shape?: ShapePoint[];
  roc?: RocPoint[];
}

export interface StudyReply extends Ranking, UsedColumns {
  households: number;
  patterns: (Omit<PatternReply, 'shape'> & { missing: string })[];
  /** Trials that could not be run. */
  skipped: (TrialName & { reason: string })[];
}

export type GridName = 'quick' | 'full';

export interface TuneOptions extends PredictorOptions {
  /** 25%, 50% and 75%, unless given. */
  line?: LabLine | LabLine[];
  models?: string | string[];
  /** "full" is the whole of the paper's table 10. */
  grid?: GridName;
}

export interface TunedRow {
  model: string;
  lineName: string;
  candidates: number;
  /** The accuracy of settings that were chosen on other households than those scored. */
  heldOut: number;
  /** Of the candidates' accuracies on the test half. */
  max: number;
  mean: number;
  deviation: number;
  best: Record<string, number>;
}

export type LearnerName =
  | 'linear'
  | 'lasso'
  | 'post-lasso'
  | 'elastic-net'
  | 'forest'
  | 'conditional-forest'
  | 'boosting'
  | 'network';

export interface ImputeOptions extends PredictorOptions {
  /** A percentile is among those who answered. */
  line: LabLine;
  /** A second survey, with the same predictors, whose rate is wanted. */
  onto?: DataFile;
  model?: LearnerName;
  /** 20, unless given. */
  imputations?: number;
}

export interface ImputeReply extends UsedColumns {
  rate: number;
  low: number;
  high: number;
  /** Among those who answered. */
  observedRate: number;
  /** With predictions taken at face value. */
  plainRate: number;
  /** The two parts of the standard error. */
  samplingError: number;
  modelError: number;
  line: number | null;
  households: number;
  answered: number;
  imputed: number;
  /** Rows without a weight, a size or a line. */
  dropped: number;
  imputations: number;
  /** If the imputed households are richer than they look by the share `shift`. */
  sensitivity: { shift: number; rate: number; low: number; high: number }[];
  /** Answers of imputed households that nobody who reported a welfare gave. */
  unseen: { column: string; answers: string[]; households: number }[];
}

export interface ImportanceRow {
  column: string;
  /** How far the held-out R squared falls when the column is shuffled. */
  importance: number;
}

export interface ProfileOptions extends HouseholdColumns {
  line: LabLine;
  by?: string;
}

type WithErrors<Name extends string, Value> = Record<Name, Value> &
  Record<`${Name}Error`, number | null>;

export type ProfileRow = WithErrors<'rate' | 'gap' | 'severity' | 'mean', number> &
  WithErrors<'gini', number | null> & {
    group: string;
    households: number;
    population: number;
    low: number | null;
    high: number | null;
  };

export interface ProfileReply {
  /** The whole file, and then each group. */
  rows: ProfileRow[];
  /** For each of `rows`, the share of welfare held by the poorest 0%, 2%, ... 100%. */
  lorenz: number[][];
  /** Welfare in multiples of each household's line. */
  relative: { mean: number; deciles: number[] };
  line: number | null;
  dropped: number;
  cluster: string | null;
}

/** core/learn/learner.hpp explains each setting, and gives its default. */
export type LearnerSettings = { learner?: LearnerName } & Partial<
  Record<
    | 'mixing'
    | 'penalty'
    | 'penalties'
    | 'leastPenalty'
    | 'folds'
    | 'freeColumns'
    | 'trees'
    | 'tries'
    | 'depth'
    | 'leaf'
    | 'leaves'
    | 'rate'
    | 'firstLayer'
    | 'secondLayer'
    | 'batch'
    | 'epochs',
    number
  >
>;

export interface LearnOptions {
  predictors: Column[];
  /** NaN marks the rows to predict. */
  outcome: ArrayLike<number>;
  weights?: ArrayLike<number>;
  /** Rows in one group are held out together. */
  groups?: ArrayLike<number>;
  binary?: boolean;
  /** With several, cross-validation chooses. */
  settings?: LearnerSettings | LearnerSettings[];
  folds?: number;
  seed?: number;
  /** Also predicts each known row, by nested cross-validation. */
  crossValidate?: boolean;
  importance?: boolean;
  outOfBag?: boolean;
}

export interface LearnReply {
  /** NaN for a row that was not predicted. */
  predictions: Float64Array;
  /** The position of the chosen settings, and the held-out squared error of each. */
  best: number;
  errors: Float64Array;
  importance?: Float64Array;
  coefficients?: { column: string; level: string | null; value: number }[];
  penalty?: number;
  path?: { penalty: number; loss: number }[];
  outOfBagError?: number;
}

export interface LabTool {
  lab(options: StudyOptions): StudyReply;
  tune(options: TuneOptions): UsedColumns & { rows: TunedRow[] };
  impute(options: ImputeOptions): ImputeReply;
  /** The same estimate, and the file as pieces of CSV with the imputed cells marked. */
  completedCsv(options: ImputeOptions): { reply: ImputeReply; parts: string[] };
  importance(options: PredictorOptions & { model?: LearnerName }): { rows: ImportanceRow[] };
  profile(options: ProfileOptions): ProfileReply;
  learn(options: LearnOptions): LearnReply;
  /** As CSV. */
  syntheticSurvey(options?: { households?: number; seed?: number }): string;
}
