import type { JSX } from 'preact';
import { fixed } from '../../../../wasm/format.js';
import type { BuildReply } from '../../../../wasm/scorecard/types.js';
import { Menu } from '../../../shared/controls/choice.js';
import { Fold } from '../../../shared/controls/fold.js';
import { DataTable } from '../../../shared/data-table.js';
import { without, type PlanProps } from './plan.js';

type StepsProps = PlanProps & { reply: BuildReply };

/** Each step of the search, where the user can pick another column, pin this one or ban it. */
export function Steps({
  plan: { pin, ignore },
  change,
  reply: { steps },
}: StepsProps): JSX.Element {
  const taken = steps.filter(({ isTaken }) => isTaken).map(({ column }) => column);
  return (
    <section>
      <h2>Choose the questions</h2>
      <p class="aside">
        Each step takes the column that most raises c, the chance that the card ranks a poor
        household below one that is not. Prefer questions that are quick to ask, easy to check and
        likely to change. Picking a column keeps the steps before it, and a pinned column is taken
        first.
      </p>
      <ol class="choices">
        {taken.map((column, index) => (
          <li>
            <Menu
              label={`Step ${index + 1}`}
              value={column}
              options={steps
                .filter(({ step }) => step === index + 1)
                .map(
                  (rival) => [rival.column, `${rival.column} (c = ${fixed(rival.c, 3)})`] as const,
                )}
              onChange={(picked) =>
                change({
                  pin: [...taken.slice(0, index), picked, ...without(pin.slice(index + 1), picked)],
                })
              }
            />
            <button
              type="button"
              aria-label={`Pin ${column}`}
              aria-pressed={pin.includes(column)}
              onClick={() =>
                change({ pin: pin.includes(column) ? without(pin, column) : [...pin, column] })
              }
            >
              Pin
            </button>
            <button
              type="button"
              aria-label={`Ban ${column}`}
              onClick={() =>
                change({ pin: without(pin, column), ignore: [...without(ignore, column), column] })
              }
            >
              Ban
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The choices that narrow the search. It shows with no card too, so that any can be undone. */
export function Choices({ plan, change }: PlanProps): JSX.Element {
  const lists = [
    ['pin', 'Pinned'],
    ['ignore', 'Banned'],
    ['keep', 'Allowed'],
    ['categories', 'Read as codes'],
  ] as const;
  return (
    <div class="chips">
      {lists.flatMap(([list, label]) =>
        plan[list].map((column) => (
          <button
            type="button"
            title="Undo"
            onClick={() => change({ [list]: without(plan[list], column) })}
          >
            {label}: {column} ×
          </button>
        )),
      )}
    </div>
  );
}

export function Columns({ plan, change, reply: { leftOut, screening } }: StepsProps): JSX.Element {
  const adder = (
    list: 'keep' | 'ignore' | 'categories',
    label: string,
    column: string,
  ): JSX.Element => (
    <button
      type="button"
      aria-label={`${label}: ${column}`}
      disabled={plan[list].includes(column)}
      onClick={() =>
        change({
          [list]: [...plan[list], column],
          pin: list === 'ignore' ? without(plan.pin, column) : plan.pin,
        })
      }
    >
      {label}
    </button>
  );
  return (
    <div class="tall wrapped">
      {leftOut.length > 0 && (
        <Fold summary={`Columns left out: ${leftOut.length}`} startsOpen>
          {() => (
            <DataTable
              label="Columns left out"
              rows={leftOut}
              columns={[
                { heading: 'Column', cell: ({ column }) => column, isText: true },
                { heading: 'Why', cell: ({ reason }) => reason, isText: true },
                {
                  heading: 'Overrule',
                  cell: ({ column, canKeep }) => canKeep && adder('keep', 'Allow', column),
                },
              ]}
            />
          )}
        </Fold>
      )}
      <Fold summary={`Columns considered: ${screening.length}`}>
        {() => (
          <>
            <p class="note">
              The uncertainty coefficient is the share of the doubt about poverty that a column
              removes on its own. Numbers are cut into bands, unless they are read as codes.
            </p>
            <DataTable
              label="Columns considered"
              rows={screening}
              columns={[
                { heading: 'Column', cell: ({ column }) => column, isText: true },
                {
                  heading: 'Uncertainty coefficient',
                  cell: ({ uncertainty }) => fixed(uncertainty, 3),
                },
                {
                  heading: 'Numbers',
                  cell: ({ column, isNumber }) =>
                    isNumber && adder('categories', 'Read as codes', column),
                },
                { heading: 'Leave out', cell: ({ column }) => adder('ignore', 'Ban', column) },
              ]}
            />
          </>
        )}
      </Fold>
    </div>
  );
}
