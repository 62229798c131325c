import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../wasm/errors.js';
import { parseMonth, thisMonth } from '../../../wasm/food/months.js';
import { parsePeople } from '../../../wasm/food/people.js';
import { count, plainPercent, significant } from '../../../wasm/format.js';
import { parseRate } from '../../../wasm/values.js';
import { FilePicker } from '../../shared/controls/file-picker.js';
import type { FoodProps } from './answers.js';
import { phaseKeys, phases } from './captions.js';
import type { FoodView } from './view.js';

/** With no file, goes back to the release's rounds. */
export type OnFile = (file?: File) => Promise<void>;

function readStart(form: HTMLFormElement): FoodView['start'] {
  const textOf = (name: string): string => (new FormData(form).get(name) as string).trim();
  const population = textOf('population');
  return {
    shares: phaseKeys.map((phase) =>
      parseRate(`share in ${phases[phase].name}`, textOf(phase).replace(/(?<=\d)$/, '%')),
    ),
    month: parseMonth('month', textOf('month')),
    population: population === '' ? undefined : parsePeople('population', population),
  };
}

function TextField(props: {
  label: string;
  name: string;
  given?: string;
  hint?: string;
}): JSX.Element {
  return (
    <label class="field">
      <span class="label">{props.label}</span>
      <input
        type="text"
        name={props.name}
        size={12}
        autocomplete="off"
        defaultValue={props.given}
        placeholder={props.hint}
      />
    </label>
  );
}

function SharesForm({ answer, view, update }: FoodProps): JSX.Element {
  const [problem, setProblem] = useState('');
  const { shares, month = thisMonth(), population } = view.start ?? {};
  const submit = async (form: HTMLFormElement): Promise<void> => {
    try {
      const start = readStart(form);
      await answer.core.foodCountries({ ...answer.query, start });
      setProblem('');
      update({ start });
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <h3>Or type in the three shares</h3>
      <div class="controls">
        {phaseKeys.map((phase, index) => (
          <TextField
            label={`${phases[phase].name} (%)`}
            name={phase}
            given={shares && plainPercent(shares[index] ?? 0)}
          />
        ))}
        <TextField label="Month" name="month" given={month} />
        <TextField
          label="People analysed"
          name="population"
          given={population === undefined ? undefined : significant(population, 11)}
          hint={count(answer.country.population)}
        />
      </div>
      <div class="buttons">
        <button class="main">Start from these shares</button>
        {view.start && (
          <button type="button" onClick={() => update({ start: undefined })}>
            Go back to the latest round
          </button>
        )}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function OwnStart({ onFile, ...props }: FoodProps & { onFile: OnFile }): JSX.Element {
  const { query, simulation, country } = props.answer;
  return (
    <>
      <FilePicker
        label="Choose a file"
        accept=".csv,.txt"
        chosen={query.file?.name}
        onFile={onFile}
      >
        One of{' '}
        <a href="https://data.humdata.org/dataset/global-acute-food-insecurity-country-data">
          HDX’s national IPC files
        </a>{' '}
        (long, wide or HAPI), or a table of FEWS NET districts. A link to this page does not carry
        it.
      </FilePicker>
      {query.file && (
        <div class="buttons">
          <button type="button" onClick={() => void onFile()}>
            Stop using the file
          </button>
        </div>
      )}
      {query.file && country.origin === 'release' && (
        <p class="note">
          The file has no round for this country that is as new as the release’s, so it is not used.
        </p>
      )}
      {simulation.skipped.map(({ code, month, reason }) => (
        <p class="note">
          Left out {code} {month}: {reason}.
        </p>
      ))}
      <SharesForm key={country.code} {...props} />
    </>
  );
}
