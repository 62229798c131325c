import type { ComponentChildren, JSX } from 'preact';
import { ColumnMenu } from '../../../shared/controls/column-menu.js';
import { FilePicker } from '../../../shared/controls/file-picker.js';
import { LineMenu, NoResult, type PartProps } from '../controls.js';
import { MatchEditor } from '../match-editor.js';
import { fileName, type Roles } from '../source.js';
import type { Group } from './use-group.js';

export type GroupProps = PartProps & { group: Group };

const roleLabels: Record<keyof Roles, string> = {
  by: 'Group by',
  weight: 'Weights',
  size: 'Household size',
  truth: 'True status',
};

export function Unscored({ group: { answer } }: GroupProps): JSX.Element {
  const problem = answer.error ?? answer.value?.problem;
  return (
    <NoResult title="These households cannot be scored yet" answer={answer} problem={problem} />
  );
}

/** The file, the columns that play a part, and the match. */
export function FileControls(
  props: GroupProps & { roles: (keyof Roles)[]; children?: ComponentChildren },
): JSX.Element {
  const { group, card } = props;
  const { source, header } = group.opened;
  const { value } = group.answer;
  const chosen = fileName(source);
  const match = value?.source.id === source.id && value.options.card === card && value.matches[0];
  return (
    <>
      <FilePicker label="Choose your households" chosen={chosen} onFile={group.choose}>
        CSV or .xlsx with a row for each household, such as an export from KoboToolbox or ODK.
      </FilePicker>
      <div class="controls columns">
        <LineMenu {...props} />
        {props.roles.map((role) => (
          <ColumnMenu
            label={roleLabels[role]}
            header={header}
            value={group.roles[role]}
            onChange={(column) => group.setRoles({ [role]: column })}
          />
        ))}
      </div>
      <div class="buttons">
        {props.children}
        {chosen && (
          <button type="button" onClick={() => void group.choose()}>
            Close the file
          </button>
        )}
      </div>
      {match && (
        <MatchEditor
          key={source.id}
          title="Columns and answers"
          card={card}
          header={header}
          match={match}
          corrections={group.corrections}
          onChange={group.correct}
        />
      )}
    </>
  );
}
