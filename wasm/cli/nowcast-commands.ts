import type { Command, Option } from 'commander';
import { loadTool } from '../nowcast/node-tool.js';
import { solutionText } from '../nowcast/solution-text.js';
import type { Detail, Lever, NowcastTool } from '../nowcast/types.js';
import { parseDollars, parseNumber, parseRate, parseYears } from '../values.js';
import { asText, listOf, parsedFlag } from './flags.js';
import {
  scenarioOptions,
  withDataFlags,
  withScenarioFlags,
  type DataFlags,
  type ScenarioFlags,
} from './nowcast-flags.js';
import {
  backtestText,
  differenceTable,
  estimateTable,
  impactText,
  sourceNote,
  surveyTable,
} from './nowcast-text.js';
import { print } from './output.js';

interface Answer {
  reply: object;
  rows: object[];
  text: () => string[];
}

/** Loads the release that the flags pick, and prints the answer in the form that they ask for. */
async function answer<Flags extends DataFlags>(
  flags: Flags,
  ask: (povcast: NowcastTool, options: Omit<Flags, keyof DataFlags>) => Answer,
): Promise<void> {
  const { data, release, json, csv, ...options } = flags;
  const povcast = await loadTool({ data, release });
  const { reply, rows, text } = ask(povcast, options);
  const csvRows = csv ? rows.map((row) => ({ ...row, release: povcast.info.release })) : [];
  await print({ json, csv }, reply, csvRows, () => [...text(), sourceNote(povcast.info)]);
}

const lines = (): Option =>
  parsedFlag(
    '--line <dollars>',
    'a person a day, or a list: 3,4.2 (default: 3)',
    listOf(parseDollars),
  );
const line = (): Option =>
  parsedFlag('--line <dollars>', 'a person a day (default: 3)', parseDollars);
const years = (): Option =>
  parsedFlag('--year <years>', '2027, 2020:2030 or a list (default: this year)', parseYears);
const year = (usual: string): Option =>
  parsedFlag('--year <year>', `(default: ${usual})`, parseNumber);
const detail = (): Option =>
  parsedFlag(
    '--detail <brief|standard|full>',
    'full adds Watts, deciles, societal poverty and more',
    asText,
  );
const viewFlags = ['all', 'year', 'line', 'detail'];
const placeHelp = 'a World Bank code or a name (default: the world)';

type ManyRows = DataFlags & { line?: number[]; detail?: Detail };
type OneView = DataFlags & ScenarioFlags & { line?: number; year?: number };

export function addCommands(program: Command): void {
  const command = (name: string, summary: string, ...flags: Option[]): Command =>
    withDataFlags(
      flags.reduce(
        (made, flag) => made.addOption(flag),
        program.command(name).description(summary),
      ),
    );

  withScenarioFlags(
    command('nowcast', 'poverty in any place, year and line', years(), lines(), detail())
      .argument('[places...]', placeHelp)
      .option('--all', 'the world, regions, income groups and every economy'),
  ).action((places: string[], flags: ManyRows & ScenarioFlags) =>
    answer(flags, (povcast, options) => {
      const reply = povcast.nowcast({ places, ...scenarioOptions(options) });
      const isScenario = Object.keys(options).some((key) => !viewFlags.includes(key));
      const caveat = isScenario
        ? ['These figures are a scenario, under the assumptions that you gave.']
        : [];
      return { reply, rows: reply.rows, text: () => [estimateTable(reply.rows), ...caveat] };
    }),
  );

  command(
    'surveys',
    "a place's household surveys, read from their fitted curves",
    lines(),
    detail(),
  )
    .argument('<place>', 'a World Bank code or a name')
    .action((place: string, flags: ManyRows) =>
      answer(flags, (povcast, options) => {
        const reply = povcast.surveys({ place, ...options });
        const text = (): string[] =>
          reply.rows.length === 0
            ? [`${place} has no survey. Its nowcasts are modelled.`]
            : [
                surveyTable(reply.rows),
                'Surveys are comparable only if they have the same measure and series.',
              ];
        return { reply, rows: reply.rows, text };
      }),
    );

  command('compare', 'differences between up to six places, or two years', years(), line())
    .argument('<places...>', 'World Bank codes or names')
    .action((places: string[], flags: DataFlags) =>
      answer(flags, (povcast, options) => {
        const reply = povcast.compare({ places, ...options });
        return {
          reply,
          rows: reply.differences,
          text: () => [
            estimateTable(reply.rows),
            reply.differences.length > 0
              ? differenceTable(reply.differences)
              : 'Name another place, or a second year, to see a difference.',
          ],
        };
      }),
    );

  withScenarioFlags(
    command(
      'impact',
      "a scenario against the baseline: who gains, and a transfer's cost",
      year('this year'),
      line(),
    ).argument('[place]', placeHelp),
  ).action((place: string | undefined, flags: OneView) =>
    answer(flags, (povcast, options) => {
      const reply = povcast.impact({ place, ...scenarioOptions(options) });
      const rows = reply.rows.map((row, index) => ({
        case: index === 0 ? 'baseline' : 'scenario',
        ...row,
      }));
      return { reply, rows, text: () => impactText(reply) };
    }),
  );

  withScenarioFlags(
    command(
      'solve',
      'what it would take to reach a target',
      parsedFlag('--target <rate>', 'the poverty rate to reach', parseRate).makeOptionMandatory(),
      parsedFlag('--for <growth|gini|transfer|year>', 'what to find (default: growth)', asText),
      year('2030'),
      line(),
    ).argument('[place]', placeHelp),
  ).action((place: string | undefined, flags: OneView & { target: number; for?: Lever }) =>
    answer(flags, (povcast, options) => {
      const reply = povcast.solve({ place, ...scenarioOptions(options) });
      return {
        reply,
        rows: [reply],
        text: () => [solutionText(reply, flags.growthOf === 'total')],
      };
    }),
  );

  command('backtest', 'how wrong past nowcasts were, and how often their ranges held').action(
    (flags: DataFlags) =>
      answer(flags, (povcast) => {
        const reply = povcast.backtest();
        return { reply, rows: reply.rows, text: () => backtestText(reply) };
      }),
  );
}
