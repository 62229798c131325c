import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { messageOf, quoted } from '../../../../wasm/errors.js';
import { share } from '../../../../wasm/scorecard/labels.js';
import type { CardQuestion } from '../../../../wasm/scorecard/types.js';
import { Menu } from '../../../shared/controls/choice.js';
import { NumberField } from '../../../shared/controls/number-field.js';
import { DataTable } from '../../../shared/data-table.js';
import { Lead } from '../../../shared/lead.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { replyOf, TextField, type PartProps } from '../controls.js';
import { quickly } from '../lanes.js';
import { theLine } from '../wording.js';
import { SavedList, type ListProps } from './list.js';
import { editSaved, savedHouseholds } from './saved.js';

const mostButtons = 8;

function Question(props: {
  question: CardQuestion;
  number: number;
  value: string | undefined;
  onChange: (key: string) => void;
}): JSX.Element {
  const { question, number, value, onChange } = props;
  const group = useId();
  const options = question.answers.map(({ key, text }) => [key, text] as const);
  return (
    <fieldset class="question">
      <legend>
        {number}. {question.text}
      </legend>
      {question.note && <p class="note">{question.note}</p>}
      {options.length > mostButtons ? (
        <Menu
          label="Answer"
          value={value ?? ''}
          options={[['', 'Choose'], ...options]}
          onChange={onChange}
        />
      ) : (
        options.map(([key, text]) => (
          <label>
            <input
              type="radio"
              name={group}
              checked={key === value}
              onChange={() => onChange(key)}
            />
            {text}
          </label>
        ))
      )}
    </fieldset>
  );
}

interface Form {
  answers: Record<string, string>;
  code: string;
  members?: number;
}

const blankForm: Form = { answers: {}, code: '' };

export function HouseholdPart(props: PartProps & Pick<ListProps, 'onScoreList'>): JSX.Element {
  const { card, line } = props;
  const [form, setForm] = useState(blankForm);
  const [households, setHouseholds] = useState(savedHouseholds);
  const [problem, setProblem] = useState('');
  const [added, setAdded] = useState('');
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const refresh = (): void => setHouseholds(savedHouseholds());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  const { answers } = form;
  const answer = useAnswer(JSON.stringify(answers), () =>
    quickly((tool) => tool.household({ card, answers })),
  );
  const chosen = card.questions.map((question) =>
    question.answers.find(({ key }) => key === answers[question.key]),
  );
  const answered = chosen.filter(Boolean).length;
  const results = answered === chosen.length ? (replyOf(answer)?.rows ?? []) : [];
  const result = results.find((row) => row.line === line.id);
  const status = result
    ? `Score ${result.score}: ${share(result.likelihood)} likely to be poor`
    : `${answered} of ${chosen.length} answered. Next:\u00A0question\u00A0${chosen.indexOf(undefined) + 1}`;

  const change = (write: () => void): void => {
    try {
      write();
      setProblem('');
    } catch (error) {
      setProblem(`Nothing was saved. ${messageOf(error)}`);
    }
    setHouseholds(savedHouseholds());
  };
  const add = (): void =>
    change(() => {
      const code = form.code.trim() || `Household ${(households?.length ?? 0) + 1}`;
      if (form.code.trim() && households?.some((each) => each.code === code)) {
        throw new Error(
          `The list already has ${quoted(code)}. Change the code, or remove that one.`,
        );
      }
      const wording = card.questions.map(({ key }, index): [string, string] => [
        key,
        chosen[index]?.text ?? '',
      ]);
      const savedAt = new Date().toISOString();
      editSaved((list) => [
        ...list,
        { savedAt, code, members: form.members, card: card.name, answers: wording, results },
      ]);
      setAdded(`Saved ${code}. ${status}.`);
      setForm(blankForm);
      top.current?.focus({ preventScroll: true });
      top.current?.scrollIntoView();
    });

  return (
    <>
      <Lead
        title={
          result
            ? `This household has a ${share(result.likelihood)} chance of being poor.`
            : 'How likely is this household to be poor?'
        }
      >
        {result
          ? `That is the share of households with its score, ${result.score}, who are below ${theLine(line.name)}.`
          : `Answer all ${chosen.length} questions to see its score, and the likelihood at each poverty line.`}
      </Lead>
      <div class="interview" ref={top} tabIndex={-1}>
        <div>
          <p role="status" class="saved">
            {answered === 0 && added}
          </p>
          {card.questions.map((question, index) => (
            <Question
              question={question}
              number={index + 1}
              value={chosen[index]?.key}
              onChange={(key) => setForm({ ...form, answers: { ...answers, [question.key]: key } })}
            />
          ))}
        </div>
        <div class="panel">
          <h2 aria-live="polite">
            {answered === chosen.length && !result ? 'Working it out…' : status}
          </h2>
          {result && (
            <DataTable
              label="Likelihood at each line"
              rows={results}
              columns={[
                { heading: 'Poverty line', cell: ({ name }) => name, isText: true },
                { heading: 'Score', cell: ({ score }) => score },
                { heading: 'Likelihood', cell: ({ likelihood }) => share(likelihood) },
              ]}
            />
          )}
          <div class="controls">
            <TextField
              label="Household code (optional)"
              value={form.code}
              onChange={(code) => setForm({ ...form, code })}
            />
            <NumberField
              label="Members (optional)"
              value={form.members}
              min={1}
              max={200}
              isWhole
              onChange={(members) => setForm({ ...form, members })}
              onClear={() => setForm({ ...form, members: undefined })}
            />
          </div>
          <div class="buttons">
            <button
              type="button"
              class="main"
              disabled={!result || !answer.isCurrent}
              onClick={add}
            >
              Add to the list
            </button>
            <button type="button" onClick={() => setForm(blankForm)}>
              Clear the form
            </button>
          </div>
          {(problem || answer.error) && (
            <p class="problem" role="alert">
              {problem || answer.error}
            </p>
          )}
        </div>
      </div>
      <SavedList {...props} households={households} change={change} />
    </>
  );
}
