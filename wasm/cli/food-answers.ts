import { readBytes } from '../disk.js';
import { InputError } from '../errors.js';
import { loadTool } from '../food/node-tool.js';
import type { FoodOptions, FoodQuery, FoodTool } from '../food/types.js';
import {
  backtestText,
  coefficientsText,
  driversText,
  historyText,
  persistenceText,
} from './food-reports.js';
import { simulationText } from './food-text.js';
import type { DataFlags } from './nowcast-flags.js';
import { print } from './output.js';

export interface FoodFlags extends DataFlags, Omit<FoodOptions, 'file' | 'start' | 'places'> {
  file?: string;
  shares?: number[];
  asOf?: string;
  population?: number;
}

interface Answer {
  reply: { release: string; rows: object[]; skipped?: Skipped };
  rows?: object[];
  text: () => string[];
}

type Skipped = ReturnType<FoodTool['food']>['skipped'];

function answerWith<Reply extends Answer['reply']>(
  reply: Reply,
  text: (reply: Reply) => string[],
): Answer {
  return { reply, text: () => text(reply) };
}

function simulation(tool: FoodTool, options: FoodOptions): Answer {
  const reply = tool.food(options);
  const countries = new Map(reply.countries.map((country) => [country.code, country]));
  if (options.file && !reply.countries.some(({ origin }) => origin !== 'release'))
    console.error(
      `${options.file.name} has no round for this place that is as new as the release’s, so it was not used.`,
    );
  // A row that travels alone must still say where it started.
  const rows = reply.rows.map((row) => {
    const { start, monthsOld, population, threshold, pooled } = countries.get(row.code) ?? {};
    return {
      ...row,
      threshold,
      start,
      monthsOld,
      population,
      pooled,
      series: reply.series,
      coverage: reply.coverage,
    };
  });
  return { ...answerWith(reply, simulationText), rows };
}

const reports: Record<string, (tool: FoodTool, options: FoodQuery) => Answer> = {
  backtest: (tool, options) => answerWith(tool.foodBacktest(options), backtestText),
  history: (tool, options) => answerWith(tool.foodHistory(options), historyText),
  autocorrelation: (tool, options) => answerWith(tool.foodPersistence(options), persistenceText),
  drivers: (tool, options) => answerWith(tool.foodDrivers(options), driversText),
  coefficients: (tool, options) => answerWith(tool.foodCoefficients(options), coefficientsText),
};

export async function answer(report: string, places: string[], flags: FoodFlags): Promise<void> {
  const { data, release, json, csv, file, shares, asOf, population, ...options } = flags;
  if (!shares && (asOf ?? population) !== undefined)
    throw new InputError('shares', '--as-of and --population describe --shares. Give those too.');
  const tool = await loadTool({ data, release });
  const { reply, rows, text } = (reports[report] ?? simulation)(tool, {
    ...options,
    places: places.length > 0 ? places : undefined,
    file:
      file === undefined
        ? undefined
        : tool.readFoodFile(readBytes(file, 'file', 'Check the path.'), file),
    start: shares && { shares, month: asOf, population },
  });
  for (const { code, month, reason } of reply.skipped ?? [])
    console.error(`Left out ${code} ${month}: ${reason}.`);
  const csvRows = csv
    ? (rows ?? reply.rows).map((row) => ({ ...row, release: reply.release }))
    : [];
  await print({ json, csv }, reply, csvRows, () => [...text(), `Release ${reply.release}.`]);
}
