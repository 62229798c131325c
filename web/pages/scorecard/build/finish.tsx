import type { JSX } from 'preact';
import {
  cardText,
  slugOf,
  type Card,
  type CardAnswer,
  type CardQuestion,
} from '../../../../wasm/scorecard/card.js';
import { Fold } from '../../../shared/controls/fold.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { CardDownloads, CardTable } from '../card/card-table.js';
import { TextField } from '../controls.js';
import { lanes } from '../lanes.js';

/** What the user has typed: the card's name, and a wording for a question's key or an answer's id. */
interface Words {
  name?: string;
  questions: Map<string, string>;
}

export const noWords: Words = { questions: new Map() };

interface FinishProps {
  words: Words;
  onWords: (words: Words) => void;
  built: Card;
  isTested: boolean;
  isSynthetic: boolean;
  onUse: (card: Card) => void;
}

/** Answers are regrouped at each build, so one is known by the values that it stands for. */
const answerId = ({ key }: CardQuestion, { text }: CardAnswer): string => `${key}: ${text}`;

const syntheticNotes = ['Built from a synthetic survey, and not for real households.'];

/** The card in the user's own words, ready to use or download. */
export function Finish(props: FinishProps): JSX.Element {
  const { built, isTested, isSynthetic, onUse, words, onWords } = props;
  const name = words.name?.trim() || built.name;
  const card: Card = {
    ...built,
    name,
    id: slugOf(name),
    notes: isSynthetic ? syntheticNotes : built.notes,
    questions: built.questions.map((question) => ({
      ...question,
      text: words.questions.get(question.key)?.trim() || question.text,
      answers: question.answers.map((answer) => ({
        ...answer,
        text: words.questions.get(answerId(question, answer))?.trim() || answer.text,
      })),
    })),
  };
  const text = cardText(card);
  const { error } = useAnswer(text, () =>
    lanes.quick.run('Checking', (desk) => desk.card(new File([text], 'This'))),
  );
  const wordingField = (id: string, usual: string): JSX.Element => (
    <TextField
      key={id}
      label={`Wording for ${id}`}
      value={words.questions.get(id) ?? usual}
      onChange={(typed) =>
        onWords({ ...words, questions: new Map(words.questions).set(id, typed) })
      }
    />
  );
  return (
    <section class="finish">
      <h2>The card</h2>
      <TextField
        label="The card’s name"
        value={words.name ?? built.name}
        onChange={(typed) => onWords({ ...words, name: typed })}
      />
      <Fold summary="Word the questions and answers for an interviewer">
        {() =>
          built.questions.map((question) => (
            <div key={question.key}>
              {wordingField(question.key, question.text)}
              <div class="answers">
                {question.answers.map((answer) =>
                  wordingField(answerId(question, answer), answer.text),
                )}
              </div>
            </div>
          ))
        }
      </Fold>
      <div class="buttons">
        {error !== undefined ? (
          <span class="problem" role="alert">
            {error}
          </span>
        ) : isTested ? (
          <>
            <button type="button" class="main" onClick={() => onUse(card)}>
              Use this card
            </button>
            <CardDownloads card={card} />
          </>
        ) : (
          <span class="aside">It can be used and downloaded once it has been tested.</span>
        )}
      </div>
      <p class="note">{card.notes?.join(' ')}</p>
      <CardTable card={card} />
    </section>
  );
}
