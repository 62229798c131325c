import { Option, type Command } from 'commander';
import { InputError, quoted } from '../errors.js';
import { parseAmount, parseNumber, parseRate } from '../values.js';
import { asText, listOf, parsedFlag } from './flags.js';
import { withOutputFlags } from './output.js';

type Actions = typeof import('./scorecard-actions.js');

function action(name: keyof Actions): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    const actions = await import('./scorecard-actions.js');
    await (actions[name] as (...given: unknown[]) => Promise<void>)(...args);
  };
}

const text = (flags: string, help: string): Option => parsedFlag(flags, help, asText);
const number = (flags: string, help: string): Option => parsedFlag(flags, help, parseNumber);
const rate = (flags: string, help: string): Option => parsedFlag(flags, help, parseRate);
const columns = (flags: string, help: string): Option => parsedFlag(flags, help, listOf(asText));

/** A flag that may be given again, since its values can hold commas. */
function repeated(flags: string, help: string, parse = (value: string): unknown => value): Option {
  return new Option(flags, help).argParser((value, earlier: unknown[] | undefined) => [
    ...(earlier ?? []),
    parse(value),
  ]);
}

function pair(flags: string, help: string, pattern: RegExp): Option {
  return repeated(flags, help, (value) => {
    const parts = pattern.exec(value);
    if (parts) return parts.slice(1);
    throw new InputError(flags, `${quoted(value)} does not fit ${flags}.`);
  });
}

const card = (): Option => text('--card <id or file>', 'bangladesh-2005, a card, or a workbook');
const weight = (): Option => text('--weight <column>', 'sampling weights');
const size = (): Option => text('--size <column>', 'household sizes, to count people');
const truth = (): Option => text('--truth <column>', 'true status: yes or no, 1 or 0');
const confidence = (): Option => rate('--confidence <rate>', '90% (the default), 95% or 99%');
const population = (): Option =>
  parsedFlag('--population <households>', 'how many the sample stands for', parseAmount);

function readingFlags(): Option[] {
  return [
    card(),
    text('--line <id>', "one of the card's lines (default: its first)"),
    weight(),
    pair('--column <question=column>', "a question's column; may be repeated", /^(.+?)=(.+)$/),
    pair(
      '--answer <question:text=answer>',
      'what a text means; may be repeated',
      /^(.+?):(.+)=(.+)$/,
    ),
  ];
}

function surveyFlags(): Option[] {
  return [
    text('--welfare <column>', 'income or spending for each person').makeOptionMandatory(),
    repeated(
      '--line <line>',
      '1300, 25%, a column, 1300*prices, "area:Urban=900;Rural=650" or median-below; may be repeated',
    ).makeOptionMandatory(),
    weight(),
    size(),
    text('--cluster <column>', 'sampling units (default: a column named cluster, psu or the like)'),
    columns('--ignore <columns>', 'never ask these'),
    columns('--keep <columns>', 'consider these, though they would be left out'),
    columns('--categories <columns>', 'numbers that are codes without an order'),
    number('--seed <number>', 'for the random split (default: 1)'),
  ];
}

export function addCommands(program: Command): void {
  const add = (usage: string, help: string, name: keyof Actions, flags: Option[]): Command => {
    const command = program.command(usage).description(help).action(action(name));
    for (const flag of flags) command.addOption(flag);
    return command;
  };
  const reporting = [
    add('score <file>', "score households, and estimate the group's poverty rate", 'score', [
      ...readingFlags(),
      size(),
      text('--by <column>', 'also give rates for each group'),
      truth(),
      rate('--bias <rate>', "take this off each rate (default: the card's own)"),
      confidence(),
      population(),
    ]),
    add('change <before> <after>', 'estimate the change between two rounds', 'change', [
      ...readingFlags(),
      text('--id <column>', 'pair the same households by this column'),
      confidence(),
    ]),
    add('sample-size', 'find how many households to score', 'sampleSize', [
      rate('--margin <rate>', 'half the width of the range, such as 2%').makeOptionMandatory(),
      text('--design <design>', 'once (the default), independent or panel'),
      rate('--rate <rate>', 'the poverty rate expected (default: 50%)'),
      rate('--movers <rate>', 'in a panel, the share crossing the line each way (default: 10%)'),
      number('--alpha <number>', "the card's precision against direct measurement"),
      text('--alpha-kind <kind>', 'sample-size or standard-error'),
      rate('--card-error <rate>', "a built card's cardError"),
      confidence(),
      population(),
    ]),
    add('target <file>', 'show what each cut-off would reach and miss', 'target', [
      ...readingFlags(),
      truth(),
      number('--inclusion-benefit <amount>', 'of reaching a poor household (default: 1)'),
      number('--undercoverage-cost <amount>', 'of missing one (default: 0)'),
      number('--leakage-cost <amount>', 'of reaching one that is not poor (default: 0)'),
      number('--exclusion-benefit <amount>', 'of leaving that one out (default: 1)'),
    ]),
    add('accuracy [file]', 'judge a poverty tool by the IRIS criteria', 'accuracy', [
      parsedFlag(
        '--counts <A,B,C,D>',
        'poor and found, poor and missed, wrongly found, rightly left out',
        listOf(parseNumber),
      ),
      truth(),
      text('--predicted <column>', 'predicted status'),
      weight(),
    ]),
    add('build-card <file>', 'build and validate a card from a household survey', 'buildCard', [
      ...surveyFlags(),
      number('--questions <number>', 'how many to ask (default: 10)'),
      columns('--pin <columns>', 'take these first, in this order'),
      text('--split <split>', "all (the default), or the paper's thirds"),
      number('--bootstraps <number>', 'default: 1000; 0 skips validation'),
      text('--name <name>', "the card's name"),
      text('--out <file>', 'where to write the card').makeOptionMandatory(),
    ]),
    add(
      'compare-methods <file>',
      'rank six ways to choose indicators',
      'compareMethods',
      surveyFlags(),
    ),
  ];
  reporting.forEach(withOutputFlags);
  add('export-card', 'write a card to print, or to use in the field', 'exportCard', [
    card(),
    text(
      '--out <file>',
      'ending in .html (a sheet), .xlsx (an XLSForm) or .json',
    ).makeOptionMandatory(),
    new Option('--no-points', 'leave the points off the sheet'),
  ]);
  add('demo-survey', 'print a synthetic survey as CSV, with a poverty line of 100', 'demoSurvey', [
    card(),
    number('--households <number>', 'default: 3000'),
    number('--seed <number>', 'default: 1'),
    new Option('--follow-up', 'the same households at a later visit'),
  ]);
}
