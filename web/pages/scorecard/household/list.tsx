import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { households as counted, share } from '../../../../wasm/scorecard/labels.js';
import { Action } from '../../../shared/controls/action.js';
import { DataTable } from '../../../shared/data-table.js';
import { save, saveCsv } from '../../../shared/save.js';
import type { PartProps } from '../controls.js';
import {
  asTable,
  editSaved,
  eraseSaved,
  isFrom,
  storedList,
  type SavedHousehold,
} from './saved.js';

export interface ListProps extends PartProps {
  /** Undefined if what is stored cannot be read. */
  households: SavedHousehold[] | undefined;
  change: (write: () => void) => void;
  onScoreList: (file: File) => Promise<void>;
}

async function asFile(households: SavedHousehold[]): Promise<File> {
  const { toCsv } = await import('../../../../wasm/files/write-csv.js');
  return new File([toCsv(asTable(households))], 'your saved households');
}

/** Asks before it does what cannot be undone. */
function Erase({
  label,
  name,
  onErase,
}: {
  label: string;
  name?: string;
  onErase: () => void;
}): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={isAsking ? undefined : name}
        onClick={() => setAsking(!isAsking)}
      >
        {isAsking ? 'Keep' : label}
      </button>{' '}
      {isAsking && (
        <button type="button" class="danger" onClick={onErase}>
          {label} for good
        </button>
      )}
    </>
  );
}

export function SavedList({ households, change, onScoreList, card, line }: ListProps): JSX.Element {
  const erase = <Erase label="Erase the list" onErase={() => change(eraseSaved)} />;
  if (!households) {
    return (
      <section>
        <h2>The list on this device cannot be read</h2>
        <p>It is damaged, or from a later version of Povcast. It has been left as it is.</p>
        <div class="buttons">
          <button type="button" onClick={() => save('households.json', new Blob([storedList()]))}>
            Download it as it is
          </button>
          {erase}
        </div>
      </section>
    );
  }
  const own = households.filter((household) => isFrom(card, household));
  const resultOf = ({ results }: SavedHousehold): SavedHousehold['results'][number] | undefined =>
    results.find((result) => result.line === line.id) ?? results[0];
  const remove = ({ savedAt }: SavedHousehold): void =>
    change(() => editSaved((list) => list.filter((other) => other.savedAt !== savedAt)));
  return (
    <section>
      <h2>{counted(households.length)} on this device</h2>
      <p class="note">
        The list is kept in this browser alone, where anyone who uses it can see it. Download it
        before you clear the browser’s data.
      </p>
      {households.length > 0 && (
        <>
          <div class="tall">
            <DataTable
              label="Saved households"
              rows={households.toReversed()}
              columns={[
                { heading: 'Household', cell: ({ code }) => code, isText: true },
                { heading: 'Score', cell: (row) => resultOf(row)?.score },
                { heading: 'Likelihood', cell: (row) => share(resultOf(row)?.likelihood ?? null) },
                {
                  heading: 'Card and line',
                  cell: (row) => `${row.card}: ${resultOf(row)?.name ?? ''}`,
                  isText: true,
                },
                {
                  heading: 'Remove',
                  cell: (row) => (
                    <Erase
                      key={row.savedAt}
                      label="Remove"
                      name={`Remove ${row.code}`}
                      onErase={() => remove(row)}
                    />
                  ),
                },
              ]}
            />
          </div>
          <div class="buttons">
            <Action run={() => saveCsv('households.csv', asTable(households))}>
              Download the list
            </Action>
            {own.length > 0 && (
              <Action run={async () => onScoreList(await asFile(own))}>
                See their poverty rate
              </Action>
            )}
            {erase}
          </div>
        </>
      )}
    </section>
  );
}
