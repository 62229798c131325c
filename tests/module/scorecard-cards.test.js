import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/universal';
import { bangladesh, bytesOf, povcast, sourcePath, tableOf } from './scorecard-support.js';
import { hasSources, range } from './support.js';

const answersAt = (card, pick) =>
  Object.fromEntries(card.questions.map(({ key, answers }) => [key, pick(answers).key]));

function edited(edit) {
  const card = structuredClone(bangladesh);
  edit(card);
  return card;
}

test.skipIf(!hasSources)('the Bangladesh card has every published figure', () => {
  const published = (name) =>
    Papa.parse(
      readFileSync(sourcePath(`scorecards/bangladesh_2005_${name}.csv`), 'utf8').trim(),
    ).data.slice(1);
  const answers = bangladesh.questions.flatMap((question) => question.answers);
  expect(answers.map(({ points }) => points)).toEqual(published('points').map((row) => +row[6]));
  bangladesh.lines.forEach(({ lookup }, line) => {
    expect(lookup).toEqual(
      published('likelihoods').map(([from, to, ...percents]) => ({
        from: +from,
        to: +to,
        likelihood: expect.closeTo(percents[line] / 100, 9),
      })),
    );
  });
});

test.for([
  [(card) => card.lines[1].lookup.splice(8, 1), /Line 2.*gap.*scores 40 to 44/],
  [(card) => card.lines[0].lookup.pop(), /gap.*scores 95 to 100/],
  [(card) => (card.lines[0].lookup[1].from = 4), /score 4 twice/],
  [(card) => (card.lines[0].lookup[2].likelihood = 88.7), /Line 1: Look-up row 3.*likelihood/],
  [
    (card) => (card.questions[1].answers[1].text = 'YES'),
    /Question 2: Answer 2: "YES" is repeated/,
  ],
  [(card) => (card.questions[3].answers[0].points = -1), /Question 4: Answer 1.*points/],
  [(card) => (card.lines[0].alpha = 0.55), /Line 1.*alphaKind/],
  [(card) => (card.version = 2), /later version/],
])('broken card %# is refused with its place', async ([edit, message]) => {
  const bytes = bytesOf(JSON.stringify(edited(edit)));
  await expect(povcast.readCard(bytes, 'card.json')).rejects.toThrow(message);
});

describe('a workbook', () => {
  test.skipIf(!hasSources)('of the usual layout gives its worked values', async () => {
    const bytes = readFileSync(sourcePath('layouts/lookup_workbook.xlsx'));
    const card = await povcast.readCard(bytes, 'lookup_workbook.xlsx');
    const results = (pick) =>
      povcast
        .household({ card, answers: answersAt(card, pick) })
        .rows.map(({ score, likelihood }) => `${score} ${(100 * likelihood).toFixed(2)}`);
    expect(results((answers) => answers[0])).toEqual(['76 4.74', '78 0.61', '73 20.03']);
    expect(results((answers) => answers.at(-1))).toEqual(['33 64.18', '36 21.88', '33 84.45']);
    expect(card.notes.join()).toMatch(/Blank points were read as 0/);
  });

  test('may order its lines differently, leave points blank and score past 100', async () => {
    const points = [
      ['No.', 'Indicators', 'Responses', 'National', 'Food'],
      [1, 'Roof?', 'A. Tile', 60, 50],
      [null, 'Look for yourself', 'B. Straw', 0, null],
      [2, 'Radio?', 'A. Yes', 42, 40],
      [null, null, 'B. No', null, null],
    ];
    const lookups = [
      ['Score', 'Food', 'National1'],
      ...range(0, 100).map((score) => [score, (100 - score) / 200, (110 - score) / 200]),
    ];
    const blob = await writeExcelFile([
      { sheet: 'Card', data: points },
      { sheet: 'Tables', data: lookups },
    ]).toBlob();
    const card = await povcast.readCard(new Uint8Array(await blob.arrayBuffer()), 'own.xlsx');
    expect(povcast.household({ card, answers: { q1: 'Tile', q2: 'A' } }).rows).toMatchObject([
      { name: 'National', score: 102, likelihood: 0.05 },
      { name: 'Food', score: 90, likelihood: 0.05 },
    ]);
    expect(card.questions[0].note).toBe('Look for yourself');
  });
});

test('a sheet hides its points on request, and keeps wording as text', () => {
  const card = edited((each) => (each.questions[0].text = '<b>Children</b>'));
  expect(povcast.cardSheet({ card })).toMatch(/>31<.*>27\.2</s);
  expect(povcast.cardSheet({ card, points: false })).not.toMatch(/>31<|27\.2|<b>/);
});

test('an XLSForm scores in the field as the card does, and its export reads back', async () => {
  const sheets = await readExcelFile(await povcast.xlsForm({}));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['survey', 'choices', 'settings']);
  const calculations = sheets[0].data.filter(([type]) => type === 'calculate');
  const filledIn = (answers) => {
    const form = { ...answers };
    for (const row of calculations) {
      const script = row[6]
        .replace(/\$\{(\w+)\}/g, 'form.$1')
        .replaceAll('if(', 'when(')
        .replaceAll(' = ', ' === ')
        .replaceAll(' and ', ' && ');
      const when = (isSo, yes, no) => (isSo ? yes : no);
      form[row[1]] = new Function('form', 'when', `return ${script}`)(form, when);
    }
    return form;
  };
  const forms = range(0, 29).map((turn) =>
    filledIn(answersAt(bangladesh, (answers) => answers[turn % answers.length])),
  );
  const file = await tableOf(forms);
  bangladesh.lines.forEach(({ id }, line) => {
    expect(povcast.score({ file, line: id }).households).toMatchObject(
      forms.map((form) => ({
        score: form.score_1,
        likelihood: expect.closeTo(form[`likelihood_${line + 1}`] / 100, 9),
      })),
    );
  });
  expect(filledIn({ ...forms[0], roof: '' })).toMatchObject({ score_1: '', likelihood_1: '' });
});
