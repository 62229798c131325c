import { Option, type Command } from 'commander';
import { InputError } from '../errors.js';
import { parseMonth } from '../food/months.js';
import { parsePeople } from '../food/people.js';
import { parseShocks } from '../food/shocks.js';
import { parseAmount, parseNumber, parseRate } from '../values.js';
import { asText, listOf, parsedFlag } from './flags.js';
import { withDataFlags } from './nowcast-flags.js';

const reports = {
  backtest: 'how well each model forecast rounds that it had not seen',
  history: "one country's rounds",
  autocorrelation: 'AR(1) slopes and Dickey-Fuller tests',
  drivers: 'the drivers that the lasso selects, and their importance',
  coefficients: "prior, data and posterior for the paper's coefficients",
};

const inLowerCase = (_: string, text: string): string => text.toLowerCase();

function parsePrior(field: string, text: string): string | number {
  return /^[a-z]+$/i.test(text) ? text.toLowerCase() : parseNumber(field, text);
}

function simulationFlags(): Option[] {
  return [
    parsedFlag('--series <ipc|fewsnet>', '(default: ipc)', inLowerCase),
    parsedFlag('--months <count>', "after each country's start (default: 12)", parseNumber),
    parsedFlag('--draws <count>', 'paths (default: 10000)', parseAmount),
    parsedFlag('--seed <number>', '(default: 1)', parseNumber),
    parsedFlag('--people <count>', 'the chance of more than this many in crisis: 5m', parsePeople),
    parsedFlag('--shocks <list>', 'driver:size:start:length, as rainfall:-30%:1:6', parseShocks),
    new Option('--projection', "lean on the analysts' own projection"),
    parsedFlag('--coverage <same|changing>', 'who is analysed (default: changing)', inLowerCase),
    parsedFlag('--errors <normal|fat>', '(default: normal)', inLowerCase),
    parsedFlag('--model <default|paper|country>', "the paper's are panel and single", inLowerCase),
    parsedFlag('--prior <none|weak|strong|0 to 1>', "for the paper's models", parsePrior),
    parsedFlag('--persistence <share>', "the prior's belief (default: 1)", parseRate),
    parsedFlag('--file <csv>', "HDX's national IPC file, or FEWS NET districts", asText),
    parsedFlag('--shares <three>', 'start from these: 40%,35%,25%', listOf(parseRate)),
    parsedFlag('--as-of <month>', 'the month of --shares (default: this one)', parseMonth),
    parsedFlag('--population <count>', 'the people whom --shares describe', parsePeople),
    new Option('--detail', 'add the fans of all three phases to the JSON'),
  ];
}

export function addCommands(program: Command): void {
  const command = program
    .command('food')
    .description('simulate how many people face a food crisis')
    .argument('[place...]', 'a World Bank code or a name (default: every country)');
  for (const flag of simulationFlags()) command.addOption(flag);
  for (const [name, help] of Object.entries(reports)) command.option(`--${name}`, help);
  withDataFlags(command).action(async (places: string[], given: Record<string, unknown>) => {
    const [report = 'simulation', second] = Object.keys(reports).filter((name) => given[name]);
    if (second) throw new InputError(second, `Give --${report} or --${second}, not both.`);
    const flags = Object.fromEntries(Object.entries(given).filter(([name]) => name !== report));
    const { answer } = await import('./food-answers.js');
    await answer(report, places, flags);
  });
}
