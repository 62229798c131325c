import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, Corrections, QuestionMatch } from '../../../wasm/scorecard/types.js';
import { Menu } from '../../shared/controls/choice.js';
import { ColumnMenu } from '../../shared/controls/column-menu.js';
import { Fold } from '../../shared/controls/fold.js';
import { idOf, type Opened } from './source.js';

/** The user's own matches, which lapse when the file or the card is changed. */
export function useCorrections(
  card: Card,
  { source }: Opened,
): [Corrections, (next: Corrections) => void] {
  const owner = `${idOf(card)} ${source.id}`;
  const [state, setState] = useState<{ owner?: string; corrections: Corrections }>({
    corrections: {},
  });
  return [
    state.owner === owner ? state.corrections : {},
    (corrections) => setState({ owner, corrections }),
  ];
}

interface MatchEditorProps {
  title: string;
  card: Card;
  header: string[];
  match: QuestionMatch[];
  corrections: Corrections;
  onChange: (corrections: Corrections) => void;
}

const unknownIn = ({ values }: QuestionMatch): number =>
  values.filter(({ answer }) => answer === null).length;

function QuestionEditor({
  found,
  card,
  header,
  corrections: { columns, answers },
  onChange,
}: MatchEditorProps & { found: QuestionMatch }): JSX.Element | null {
  const key = found.question;
  const index = card.questions.findIndex((question) => question.key === key);
  const question = card.questions[index];
  if (!question) return null;
  const options = question.answers.map((answer) => [answer.key, answer.text] as const);
  const unknown = unknownIn(found);
  const correct = (text: string, answer: string): void =>
    onChange({ columns, answers: { ...answers, [key]: { ...answers?.[key], [text]: answer } } });
  return (
    <li>
      <ColumnMenu
        label={`${index + 1}. ${question.text}`}
        header={header}
        none="No column"
        value={found.column ?? undefined}
        onChange={(column = '') =>
          onChange({ columns: { ...columns, [key]: column }, answers: { ...answers, [key]: {} } })
        }
      />
      {found.column === null ? (
        <p class="problem">Choose this question’s column.</p>
      ) : (
        <Fold
          key={found.column}
          summary={unknown > 0 ? `Answers: ${unknown} not recognised` : 'Answers: all recognised'}
          startsOpen={unknown > 0 && unknown <= 12}
        >
          {() => (
            <div class="controls">
              {found.values
                .toSorted((one, other) =>
                  one.text.localeCompare(other.text, 'en', { numeric: true }),
                )
                .map(({ text, answer }) => (
                  <Menu
                    key={text}
                    label={`“${text}” means`}
                    value={answer ?? ''}
                    options={[['', 'No answer'], ...options]}
                    onChange={(chosen) => correct(text, chosen)}
                  />
                ))}
            </div>
          )}
        </Fold>
      )}
    </li>
  );
}

/** Shows which column and answer each question and text was taken for, and takes corrections. */
export function MatchEditor(props: MatchEditorProps): JSX.Element {
  const { title, match } = props;
  const open = match.filter((found) => found.column === null || unknownIn(found) > 0).length;
  return (
    <Fold
      summary={`${title}: ${match.length - open} of ${match.length} questions fully matched`}
      startsOpen={open > 0}
    >
      {() => (
        <ul class="matches">
          {match.map((found) => (
            <QuestionEditor {...props} key={found.question} found={found} />
          ))}
        </ul>
      )}
    </Fold>
  );
}
