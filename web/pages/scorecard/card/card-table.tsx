import type { JSX } from 'preact';
import {
  cardText,
  hasPointsByLine,
  letterOf,
  pointsAt,
  type Card,
} from '../../../../wasm/scorecard/card.js';
import { Action } from '../../../shared/controls/action.js';
import { save } from '../../../shared/save.js';
import { quickly } from '../lanes.js';

export function CardTable({ card }: { card: Card }): JSX.Element {
  const columns = hasPointsByLine(card) ? card.lines.map(({ name }) => name) : ['Points'];
  return (
    <div
      class="table wrapped card-table"
      role="region"
      aria-label="Questions and points"
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col" class="text">
              Question
            </th>
            <th scope="col" class="text">
              Answer
            </th>
            {columns.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        {card.questions.map(({ text, answers }, index) => (
          <tbody>
            {answers.map((answer, position) => (
              <tr>
                {position === 0 && (
                  <th scope="rowgroup" class="text" rowSpan={answers.length}>
                    {index + 1}. {text}
                  </th>
                )}
                <td class="text">
                  {letterOf(position)}. {answer.text}
                </td>
                {columns.map((_, line) => (
                  <td>{pointsAt(answer, line)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

export function CardDownloads({ card }: { card: Card }): JSX.Element {
  const saveSheet = async (points: boolean): Promise<void> => {
    const page = await quickly((tool) => tool.cardSheet({ card, points }));
    save(`${card.id}${points ? '' : '-no-points'}.html`, new Blob([page], { type: 'text/html' }));
  };
  return (
    <>
      <Action run={() => saveSheet(true)}>Sheet to print</Action>
      <Action run={() => saveSheet(false)}>Sheet without points</Action>
      <Action
        run={async () =>
          save(`${card.id}-form.xlsx`, await quickly((tool) => tool.xlsForm({ card })))
        }
      >
        XLSForm for Kobo or ODK
      </Action>
      <button type="button" onClick={() => save(`${card.id}.json`, new Blob([cardText(card)]))}>
        Card file
      </button>
    </>
  );
}
