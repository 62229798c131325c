import { Option, type Command } from 'commander';
import { splitLines } from '../lab/names.js';
import { parseNumber } from '../values.js';
import { asText, listOf, parsedFlag } from './flags.js';
import { withOutputFlags } from './output.js';

type Actions = typeof import('./lab-actions.js');

function flag(flags: string, help: string): Option {
  const isList = /<(columns|list)>/.test(flags);
  const parse = flags.endsWith('<number>') ? parseNumber : isList ? listOf(asText) : asText;
  return parsedFlag(flags, help, parse);
}

const lineForms = '1300, 25%, a column, or "area:Urban=900;Rural=650"';
const oneLine = (): Option => flag('--line <line>', lineForms).makeOptionMandatory();

function manyLines(usual: string): Option {
  const help = `${lineForms}; may be a list, or all (default: ${usual})`;
  return new Option('--line <line>', help).argParser((text, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    ...splitLines(text),
  ]);
}

function householdFlags(): Option[] {
  return [
    flag('--welfare <column>', 'income or spending for each person').makeOptionMandatory(),
    flag('--weight <column>', 'sampling weights'),
    flag('--size <column>', 'household sizes, to count people'),
    flag('--cluster <column>', 'sampling units (default: a column named cluster, psu or the like)'),
    flag('--stratum <column>', 'sampling strata (default: a column named stratum)'),
  ];
}

function predictorFlags(): Option[] {
  return [
    ...householdFlags(),
    flag('--ignore <columns>', 'never predict with these'),
    flag('--keep <columns>', 'predict with these, though they would be left out'),
    flag('--categories <columns>', 'numbers that are codes without an order'),
    flag('--seed <number>', 'default: 1'),
  ];
}

export function addCommands(program: Command): void {
  const add = (name: keyof Actions, usage: string, help: string, flags: Option[]): Command =>
    flags
      .reduce((command, option) => command.addOption(option), program.command(usage))
      .description(help)
      .action(async (...given: unknown[]) => {
        const run = (await import('./lab-actions.js'))[name] as (...all: unknown[]) => unknown;
        await run(...given);
      });
  [
    add('lab', 'lab <file>', 'compare models that predict poverty when incomes are missing', [
      ...predictorFlags(),
      manyLines('50%'),
      flag('--missing <list>', 'MCAR95 (95% observed), MARpure, MAR_MNAR, MNARpure, all or none'),
      flag(
        '--models <list>',
        "codes such as wcn, names such as forest, or all (default: the paper's)",
      ),
      new Option('--in-sample', 'also score each model on the households that it learnt from'),
      flag('--positive-weight <number>', 'of a true positive (default: 1.25)'),
      flag('--negative-weight <number>', 'of a true negative (default: 0.75)'),
    ]),
    add('tune', 'tune <file>', 'search the settings of forests, elastic nets and networks', [
      ...predictorFlags(),
      manyLines('25%,50%,75%'),
      flag('--models <list>', 'some of rcn, ecn, ncn, rct, ect and nct'),
      flag('--grid <name>', "quick (the default), or full for the paper's whole grid"),
    ]),
    add('impute', 'impute <file>', 'estimate the poverty rate where incomes are blank', [
      ...predictorFlags(),
      oneLine(),
      flag('--onto <file>', 'a second survey, with the same predictors and no welfare'),
      flag('--model <name>', 'linear (the default), elastic-net, forest, boosting and others'),
      flag('--imputations <number>', 'default: 20'),
      flag('--out <file>', 'write the completed file here, as CSV'),
    ]),
    add('profile', 'profile <file>', 'measure poverty and inequality in a survey, by group', [
      ...householdFlags(),
      oneLine(),
      flag('--by <column>', 'also give each group'),
    ]),
  ].forEach(withOutputFlags);
  add('synthetic', 'synthetic-survey', "print the lab's synthetic survey as CSV", [
    flag('--households <number>', 'default: 7062'),
    flag('--seed <number>', 'default: 1'),
  ]);
}
