import type { JSX } from 'preact';
import { usualColumn } from '../../../wasm/files/roles.js';
import { whole } from '../../../wasm/lab/wording.js';
import { Action } from '../../shared/controls/action.js';
import { ColumnMenu } from '../../shared/controls/column-menu.js';
import { FilePicker } from '../../shared/controls/file-picker.js';
import { Fold } from '../../shared/controls/fold.js';
import { save } from '../../shared/save.js';
import { quickHand, withOwnHand } from './hand.js';
import { task, useTask } from './pool.js';
import type { Opened, Roles, Spec } from './source.js';

let filesOpened = 0;

export async function openFile(file: File): Promise<Opened> {
  const source = { id: ++filesOpened, name: file.name, file };
  return { ...source, ...(await withOwnHand((hand) => hand.ask('describe', source))) };
}

export function usualRoles({ header }: Opened): Roles {
  return {
    welfare:
      usualColumn(header, 'welfare') ??
      // A household's total would pass for welfare per person, and give too few poor.
      header.find(
        (name) => /income|spending|consum|expend/i.test(name) && !/household|hh|tot/i.test(name),
      ) ??
      '',
    weight: usualColumn(header, 'weight'),
    size: usualColumn(header, 'size'),
    cluster: usualColumn(header, 'cluster') ?? '',
    stratum: usualColumn(header, 'stratum') ?? '',
  };
}

interface DataPanelProps {
  /** Undefined for the synthetic survey. */
  opened?: Opened;
  roles: Roles;
  spec: Spec;
  usesPredictors: boolean;
  onOpen: (opened: Opened | undefined) => void;
  onRoles: (changes: Partial<Roles>) => void;
}

const roleLabels = {
  welfare: 'Welfare for each person',
  weight: 'Weight',
  size: 'Household size',
  cluster: 'Cluster',
  stratum: 'Stratum',
};

function Predictors({ spec, roles, onRoles }: DataPanelProps): JSX.Element {
  const { ignore = [], keep = [], categories = [] } = roles;
  // Asking with nothing ignored keeps every column in the list while boxes are ticked.
  const open = { ...spec.roles, ignore: undefined, keep: undefined, categories: undefined };
  const { value, error } = useTask(task('columns', { ...spec, roles: open }));
  if (!value) return <p class={error ? 'problem' : 'note'}>{error ?? 'Reading the columns…'}</p>;
  const box = (
    role: 'ignore' | 'keep' | 'categories',
    list: string[],
    name: string,
    isDisabled = false,
  ): JSX.Element => (
    <label>
      <input
        type="checkbox"
        disabled={isDisabled}
        checked={list.includes(name) !== (role === 'ignore')}
        onChange={() =>
          onRoles({
            [role]: list.includes(name) ? list.filter((each) => each !== name) : [...list, name],
          })
        }
      />{' '}
      {name}
    </label>
  );
  return (
    <>
      <fieldset class="ticks">
        <legend>Predict with</legend>
        {value.predictors.map((name) => box('ignore', ignore, name))}
      </fieldset>
      <fieldset class="ticks">
        <legend>Treat as codes, not amounts</legend>
        {value.numbers.map((name) => box('categories', categories, name))}
      </fieldset>
      <fieldset class="ticks with-reasons">
        <legend>Left out, unless you tick them</legend>
        {value.leftOut.map(({ column, reason, canKeep }) => (
          <div>
            {box('keep', keep, column, !canKeep)} <span class="note">{reason}</span>
          </div>
        ))}
      </fieldset>
    </>
  );
}

async function saveSynthetic(): Promise<void> {
  save(
    'synthetic-survey.csv',
    new Blob([await quickHand().ask('syntheticCsv')], { type: 'text/csv' }),
  );
}

export function DataPanel(props: DataPanelProps): JSX.Element {
  const { opened, roles, usesPredictors, onOpen, onRoles } = props;
  const notes = useTask(opened && task('notes', props.spec)).value ?? [];
  const summary = opened
    ? `Data: ${opened.name}, ${whole(opened.rows)} rows`
    : 'Data: 7,062 invented households. Use your own';
  return (
    <div class="data">
      <Fold summary={summary}>
        {() => (
          <>
            <FilePicker
              label="Choose a household file"
              chosen={opened?.name}
              onFile={async (file) => onOpen(await openFile(file))}
            >
              CSV or .xlsx, with a row for each household and a column of income or spending for
              each person.
            </FilePicker>
            {opened && (
              <div class="controls">
                {(Object.keys(roleLabels) as (keyof typeof roleLabels)[]).map((role) => (
                  <ColumnMenu
                    label={roleLabels[role]}
                    header={opened.header}
                    value={roles[role] || undefined}
                    onChange={(column) => onRoles({ [role]: column ?? '' })}
                  />
                ))}
              </div>
            )}
            {usesPredictors && <Fold summary="Predictors">{() => <Predictors {...props} />}</Fold>}
            <div class="buttons">
              {opened ? (
                <button type="button" onClick={() => onOpen(undefined)}>
                  Go back to the synthetic survey
                </button>
              ) : (
                <Action run={saveSynthetic}>Download the synthetic survey</Action>
              )}
            </div>
          </>
        )}
      </Fold>
      {notes.length > 0 && <p class="note">{notes.join(' ')}</p>}
    </div>
  );
}
