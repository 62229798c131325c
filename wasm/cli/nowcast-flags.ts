import { Option, type Command } from 'commander';
import { InputError, quoted } from '../errors.js';
import { presets } from '../nowcast/presets.js';
import type { Assumptions, Override, OwnDistribution, Scenario } from '../nowcast/types.js';
import { parseDollars, parseNumber, parseRate } from '../values.js';
import { asText, listOf, parsedFlag } from './flags.js';
import { withOutputFlags, type OutputFlags } from './output.js';

export interface DataFlags extends OutputFlags {
  data?: string;
  release?: string;
}

export interface ScenarioFlags
  extends Omit<Scenario, 'overrides' | 'distribution'>, Partial<OwnDistribution> {
  preset?: keyof typeof presets;
  override?: Override[];
}

export function withDataFlags(command: Command): Command {
  return withOutputFlags(command)
    .option('--data <dir>', 'a folder that povcast train wrote')
    .option('--release <name>', 'a release in that folder (default: the newest)');
}

function assumptionFlags(): Option[] {
  return [
    parsedFlag('--growth <rate>', 'real growth of GDP a head, each year', parseRate),
    parsedFlag(
      '--growth-offset <rate>',
      'added to the forecast: -2% is two points slower',
      parseRate,
    ),
    parsedFlag(
      '--growth-path <rates>',
      'year by year; then the forecast resumes',
      listOf(parseRate),
    ),
    parsedFlag(
      '--growth-of <head|total>',
      'whether growth is a head (default) or of total GDP',
      asText,
    ),
    parsedFlag('--shock <rate>', 'a one-off change in GDP', parseRate),
    parsedFlag('--shock-year <year>', 'when it strikes (default: the first year)', parseNumber),
    parsedFlag(
      '--recovery-years <years>',
      'how long it takes to make up (default: never)',
      parseNumber,
    ),
    parsedFlag(
      '--pass-through <share>',
      'of growth to welfare (default: 0.7, or 1 for income)',
      parseRate,
    ),
    parsedFlag(
      '--gini-change <rate>',
      'the yearly change in the Gini, as a share of it',
      parseRate,
    ),
    parsedFlag('--curve <convex|linear>', 'who gains from that change (default: convex)', asText),
    parsedFlag('--shape <log-normal|log-logistic>', "replaces the survey's shape", asText),
    parsedFlag('--transfer <dollars>', 'cash for each recipient, a day', parseDollars),
    parsedFlag('--transfer-to <poor|everyone>', 'who it is meant for (default: poor)', asText),
    parsedFlag(
      '--transfer-line <dollars>',
      'who counts as poor (default: the first line)',
      parseDollars,
    ),
    parsedFlag('--undercoverage <share>', 'of the poor who are missed', parseRate),
    parsedFlag('--leakage <share>', 'recipients who are not poor, for each poor person', parseRate),
  ];
}

/** "NGA,GHA: growth=1% gini-change=-1%". */
function parseOverride(text: string): Override {
  const [, places, settings] = /^([^:]+):(.+)$/.exec(text) ?? [];
  const flags = assumptionFlags();
  const refuse = (): never => {
    const names = flags.map((flag) => flag.name()).join(', ');
    throw new InputError(
      'override',
      `The override cannot be ${quoted(text)}. Write it as "NGA: growth=1% shock=-5%", using ${names}.`,
    );
  };
  if (!places || !settings) return refuse();
  const assumptions: Record<string, unknown> = {};
  for (const setting of settings.trim().split(/\s+/)) {
    const [, name, value = ''] = /^(?:--)?([a-z-]+)=(.+)$/.exec(setting) ?? [];
    const flag = flags.find((each) => each.name() === name) ?? refuse();
    assumptions[flag.attributeName()] = flag.parseArg?.(value, assumptions[flag.attributeName()]);
  }
  return { places: places.split(','), ...assumptions };
}

export function withScenarioFlags(command: Command): Command {
  command.optionsGroup('Scenario:');
  [
    parsedFlag('--from <year>', 'the first year that changes (default: this year)', parseNumber),
    new Option('--preset <name>', 'ready-made assumptions').choices(Object.keys(presets)),
    ...assumptionFlags(),
    parsedFlag(
      '--scope <places>',
      'where the assumptions apply (default: everywhere)',
      listOf(asText),
    ),
    new Option(
      '--override <text>',
      'other assumptions for some places: "NGA: growth=1%"',
    ).argParser((text, earlier: Override[] | undefined) => [
      ...(earlier ?? []),
      parseOverride(text),
    ]),
  ].forEach((flag) => command.addOption(flag));
  command.optionsGroup('Your own distribution, in place of a country:');
  [
    parsedFlag('--mean <dollars>', 'a person a day', parseDollars),
    parsedFlag('--gini <share>', 'for a log-normal', parseRate),
    parsedFlag('--deciles <shares>', 'ten shares, poorest first', listOf(parseRate)),
    parsedFlag('--welfare-type <consumption|income>', '(default: consumption)', asText),
    parsedFlag('--population <people>', '(default: a million)', parseNumber),
  ].forEach((flag) => command.addOption(flag));
  return command;
}

/** Turns the scenario flags into the module's options, and passes the others through. */
export function scenarioOptions<Flags extends ScenarioFlags>(
  flags: Flags,
): Scenario & Omit<Flags, keyof ScenarioFlags> {
  const { preset, override, mean, gini, deciles, welfareType, population, ...rest } = flags;
  const own = { mean, gini, deciles, welfareType, population };
  const base: Assumptions = preset ? presets[preset].assumptions : {};
  return {
    ...base,
    ...rest,
    overrides: override,
    distribution: Object.values(own).some((value) => value !== undefined) ? own : undefined,
  } as Scenario & Omit<Flags, keyof ScenarioFlags>;
}
