import factory from '../../build/wasm/lab.js';
import { openDoor, withRows, type Door } from '../door.js';
import { InputError, quoted } from '../errors.js';
import { toCsv } from '../files/write-csv.js';
import { importance, impute } from './imputing.js';
import { learn } from './learning.js';
import { profile } from './profile.js';
import { study } from './study.js';
import { tune } from './tuning.js';
import type { LabTool } from './types.js';

const household = 'file welfare weight size cluster stratum';
const predicting = `${household} ignore keep categories seed`;
const imputing = `${predicting} line onto model imputations`;

/** The core refuses unknown options, but never sees these. */
function taking<Options extends object>(names: string, options: Options): Options {
  const known = names.split(' ');
  for (const name of Object.keys(options)) {
    if (known.includes(name)) continue;
    throw new InputError(name, `There is no option ${quoted(name)}. Use ${known.join(', ')}.`);
  }
  if (known.includes('line') && !known.includes('models') && !Reflect.get(options, 'line')) {
    throw new InputError('line', 'Give a poverty line, such as 1300 or 25%.');
  }
  return options;
}

export function openLab(compiled: WebAssembly.Module): Promise<Door> {
  return openDoor(factory, compiled);
}

export function labTool(door: Door): LabTool {
  const studying = `${predicting} line missing models inSample positiveWeight negativeWeight`;
  return {
    lab: (options) => study(door, taking(studying, options)),
    tune: (options) => tune(door, taking(`${predicting} line models grid`, options)),
    impute: (options) => impute(door, taking(imputing, options)).reply,
    completedCsv: (options) => {
      const { reply, csv } = impute(door, taking(imputing, options));
      return { reply, parts: csv() };
    },
    importance: (options) => importance(door, taking(`${predicting} model`, options)),
    profile: (options) => profile(door, taking(`${household} line by`, options)),
    learn: (options) => learn(door, options),
    syntheticSurvey: (options = {}) =>
      toCsv((withRows(door('synthetic', options)) as { rows: object[] }).rows),
  };
}
