import writeExcelFile from 'write-excel-file/universal';
import { shiftDecimal } from '../values.js';
import { hasPointsByLine, letterOf, pointsAt, type Card, type CardLine } from './card.js';

const reserved = /^(score|likelihood|result)_\d+$|^(q\d+|household_code|members|meta|name)$/i;

/** A form would put a field's value in place of "${field}". */
function label(text: string): string {
  return text.replaceAll('${', '$ {');
}

function field(name: string): string {
  return `\${${name}}`;
}

/** Names that a form accepts, and that an export of it matches back to the card. */
function formQuestions(card: Card): { name: string; choices: string[] }[] {
  return card.questions.map(({ key, answers }, index) => {
    const hasPlainKeys = answers.every((answer) => /^[\w.-]+$/.test(answer.key));
    return {
      name: /^[a-z][\w.-]*$/i.test(key) && !reserved.test(key) ? key : `q${index + 1}`,
      choices: answers.map((answer, position) => (hasPlainKeys ? answer.key : letterOf(position))),
    };
  });
}

/** Halves the rows at each test, so that a look-up of 101 rows nests only seven deep. */
function lookupFormula(score: string, rows: CardLine['lookup']): string {
  const half = Math.floor(rows.length / 2);
  const middle = rows[half];
  if (half === 0) return shiftDecimal(middle?.likelihood ?? 0, 2).toFixed(2);
  const [lower, upper] = [rows.slice(0, half), rows.slice(half)];
  return `if(${score} < ${middle?.from ?? 0}, ${lookupFormula(score, lower)}, ${lookupFormula(score, upper)})`;
}

function surveyRows(card: Card): string[][] {
  const questions = formQuestions(card);
  const isComplete = questions.map(({ name }) => `${field(name)} != ''`).join(' and ');
  const calculation = (name: string, formula: string): string[] => [
    'calculate',
    name,
    '',
    '',
    '',
    '',
    `if(${isComplete}, ${formula}, '')`,
  ];
  const total = (line: number): string =>
    questions
      .flatMap(({ name, choices }, index) =>
        (card.questions[index]?.answers ?? []).map(
          (answer, position) =>
            `if(${field(name)} = '${choices[position] ?? ''}', ${pointsAt(answer, line)}, 0)`,
        ),
      )
      .join(' + ');
  const isByLine = hasPointsByLine(card);
  return [
    ['type', 'name', 'label', 'hint', 'required', 'relevant', 'calculation'],
    ['text', 'household_code', 'Household code', '', 'yes'],
    ['integer', 'members', 'Members of the household'],
    ...card.questions.map(({ text, note = '' }, index) => {
      const name = questions[index]?.name ?? '';
      return [`select_one list_${index + 1}`, name, label(text), label(note), 'yes'];
    }),
    ...card.lines.flatMap(({ name, lookup }, line) => {
      const score = `score_${isByLine ? line + 1 : 1}`;
      const likelihood = `likelihood_${line + 1}`;
      const rows = lookup.toSorted((a, b) => a.from - b.from);
      const result = `${label(name)}: score ${field(score)}, likelihood ${field(likelihood)}%`;
      return [
        ...(isByLine || line === 0 ? [calculation(score, total(line))] : []),
        calculation(likelihood, lookupFormula(field(score), rows)),
        ['note', `result_${line + 1}`, result, '', '', isComplete],
      ];
    }),
  ];
}

/** A form for KoboToolbox or ODK that shows the score and likelihoods once it is complete. */
export function xlsForm(card: Card): Promise<Blob> {
  const choices = formQuestions(card).flatMap(({ choices: names }, index) =>
    names.map((name, position) => [
      `list_${index + 1}`,
      name,
      label(card.questions[index]?.answers[position]?.text ?? ''),
    ]),
  );
  const settings = [label(card.name), `card_${card.id.replace(/\W/g, '_')}`];
  return writeExcelFile([
    { sheet: 'survey', data: surveyRows(card) },
    { sheet: 'choices', data: [['list_name', 'name', 'label'], ...choices] },
    { sheet: 'settings', data: [['form_title', 'form_id'], settings] },
  ]).toBlob();
}
