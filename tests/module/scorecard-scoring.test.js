import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import {
  answering,
  bangladesh,
  letters,
  povcast,
  sourceFile,
  tableOf,
} from './scorecard-support.js';
import { hasSources, sum } from './support.js';

const keyed = (values) =>
  Object.fromEntries(bangladesh.questions.map(({ key }, index) => [key, values[index]]));
const three = [
  answering(20, { id: 'a', size: 6, weight: 2, village: 'North' }),
  answering(30, { id: 'b', size: 5, weight: 1, village: 'north ' }),
  answering(40, { id: 'c', size: 3, weight: 1, village: '' }),
];

describe('one household', () => {
  test.for([
    [0, [100, 100, 100, 100, 100, 100]],
    [40, [27.2, 9.9, 6.8, 39.9, 77.3, 95.1]],
    [100, [0, 0, 0, 0, 0, 26.1]],
  ])('a score of %i has the published likelihoods', ([score, percents]) => {
    expect(povcast.household({ answers: keyed(letters[score]) }).rows).toMatchObject(
      percents.map((percent) => ({ score, likelihood: expect.closeTo(percent / 100, 9) })),
    );
  });

  test('an unanswered question gives no result', () => {
    const answers = { ...keyed(letters[40]), roof: '' };
    expect(povcast.household({ answers })).toEqual({ rows: [], unanswered: ['roof'] });
  });
});

describe('a group', () => {
  test('averages likelihoods, for households and for people', async () => {
    const reply = povcast.score({ file: await tableOf(three), size: 'size' });
    expect(reply.rate).toBeCloseTo(0.5, 4);
    expect(reply.personRate).toBeCloseTo(0.5491, 4);
  });

  test('takes weights, groups and a bias', async () => {
    const file = await tableOf(three);
    const reply = povcast.score({ file, weight: 'weight', by: 'village', bias: 0.006 });
    expect(reply.rate).toBeCloseTo((2 * 0.731 + 0.497 + 0.272) / 4 - 0.006, 9);
    expect(reply.groups).toMatchObject([
      { group: 'North', scored: 2, rate: expect.closeTo((2 * 0.731 + 0.497) / 3 - 0.006, 9) },
      { group: null, scored: 1 },
    ]);
  });

  test('scores add up the same by key, wording or letter, in any order of columns', async () => {
    const positions = fc.tuple(
      ...bangladesh.questions.map(({ answers }) => fc.nat(answers.length - 1)),
    );
    const property = fc.property(positions, fc.nat(2), fc.nat(2), async (chosen, h, a) => {
      const cells = bangladesh.questions.map(({ key, text, answers }, index) => {
        const answer = answers[chosen[index]];
        return [
          [key, text.toUpperCase(), `Q${index + 1}`][h],
          [answer.key, ` ${answer.text.toLowerCase()}`, 'abcde'[chosen[index]]][a],
        ];
      });
      const file = await tableOf([Object.fromEntries(cells.toReversed())]);
      const points = bangladesh.questions.map(
        ({ answers }, index) => answers[chosen[index]].points,
      );
      expect(povcast.score({ file }).households[0].score).toBe(sum(points));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('lists what it cannot score, and the download keeps every row and column', async () => {
    const file = await tableOf([
      answering(40, { note: '=1+1' }),
      { ...answering(40, { note: 'a, "b"' }), q4: '', q6: 'Tin' },
    ]);
    const reason = '"q4" is blank; "q6" has the unknown answer "Tin"';
    expect(povcast.score({ file })).toMatchObject({ rate: 0.272, skipped: [{ row: 2, reason }] });
    const { data } = Papa.parse(povcast.scoredCsv({ file }).join('').trim(), { header: true });
    expect(data).toEqual([
      answering(40, {
        note: "'=1+1",
        score: '40',
        likelihood: '0.272',
        line: 'national-upper',
        reason: '',
      }),
      {
        ...answering(40, { note: 'a, "b"', score: '', likelihood: '', line: '', reason }),
        q4: '',
        q6: 'Tin',
      },
    ]);
  });

  test('a submission that was rejected in review is set aside', async () => {
    const file = await tableOf([
      answering(40, { ReviewState: '' }),
      answering(0, { ReviewState: 'rejected' }),
    ]);
    expect(povcast.score({ file })).toMatchObject({ rate: 0.272, skipped: [{ row: 2 }] });
  });

  test("the user's corrections settle what is not recognised", async () => {
    const { q6, ...others } = answering(40);
    const file = await tableOf([{ ...others, techo: `${q6}?` }]);
    expect(() => povcast.score({ file })).toThrow(/no column for question 6/);
    const corrections = { columns: { roof: 'techo' }, answers: { roof: { 'A?': 'cement' } } };
    expect(povcast.score({ file, ...corrections }).households[0].score).toBe(53);
  });

  test.skipIf(!hasSources).for(['kobo_labels', 'kobo_names', 'odk_central'])(
    'the export %s is read as it comes',
    async (name) => {
      const file = await sourceFile(`layouts/${name}.csv`);
      const reply = povcast.score({ file, size: file.header.find((each) => /size/.test(each)) });
      expect(reply.rate).toBeCloseTo(0.5, 4);
      expect(reply.personRate).toBeCloseTo(0.5894, 4);
      expect(reply.skipped).toEqual([
        { row: name === 'odk_central' ? 1 : 6, reason: expect.stringMatching(/rooms.*blank/i) },
      ]);
    },
  );
});

describe('change', () => {
  const later = [
    answering(45, { id: 'C' }),
    answering(35, { id: 'b' }),
    answering(25, { id: 'a' }),
  ];

  test('pairs the same households, and counts those seen once', async () => {
    const after = await tableOf([...later, answering(0, { id: 'new' })]);
    expect(povcast.change({ before: await tableOf(three), after, id: 'id' })).toMatchObject({
      change: expect.closeTo(-0.0983, 4),
      standardError: expect.closeTo(0.02425, 5),
      onlyBefore: 0,
      onlyAfter: 1,
    });
  });

  test('refuses to pair a household that is there twice', async () => {
    const [before, after] = [await tableOf(three), await tableOf([...later, later[0]])];
    expect(() => povcast.change({ before, after, id: 'id' })).toThrow(/row 5.*"C" is there twice/);
  });

  test("a card's own error takes its part of the margin", () => {
    // 1.64 x 0.01 of 0.0205 leaves 0.0123, and (1.64 x 0.5 / 0.0123) squared is 4,444.4.
    expect(povcast.sampleSize({ margin: 0.0205, cardError: 0.01 })).toEqual({ households: 4445 });
    expect(() => povcast.sampleSize({ margin: 0.01, cardError: 0.01 })).toThrow(/1.7 points/);
  });

  const philippines = { rate: 0.313, alpha: 0.55, alphaKind: 'sample-size' };
  test.for([
    [1446, { rate: 0.313 }],
    [796, philippines],
    [570, { ...philippines, population: 2000 }],
    [438, { ...philippines, alphaKind: 'standard-error' }],
    [3142, { rate: 0.372, design: 'independent' }],
    [1345, { movers: 0.1, design: 'panel' }],
  ])('the worked sample size of %i', ([households, options]) => {
    expect(povcast.sampleSize({ margin: 0.02, ...options })).toEqual({ households });
  });
});

describe('targeting and accuracy', () => {
  test('counts are expected ones, unless the file has true status', async () => {
    const file = await tableOf(three.map((row, index) => ({ ...row, poor: index % 2 })));
    const at30 = (options) =>
      povcast.targeting({ tallies: povcast.score({ file, ...options }).tallies }).rows[30];
    expect(at30({}).included).toBeCloseTo((0.731 + 0.497) / 3, 9);
    expect(at30({ truth: 'poor' })).toMatchObject({ included: 1 / 3, missed: 0, leaked: 1 / 3 });
  });

  test('the best cut-off takes the scores whose likelihood outweighs the cost', async () => {
    const { tallies } = povcast.score({ file: await tableOf(three) });
    const best = (leakageCost) =>
      povcast.targeting({ tallies, exclusionBenefit: 0, leakageCost }).bestCutoff;
    expect([2, 0.5, 0.1].map(best)).toEqual([20, 30, 40]);
  });

  test('a file gives the same criteria as its four counts', async () => {
    const file = await tableOf([
      { truth: 'Poor', guess: 'yes', n: 40 },
      { truth: 'poor', guess: 'No', n: 20 },
      { truth: 'not poor', guess: 'TRUE', n: 80 },
      { truth: 'Non-poor', guess: '0', n: 60 },
    ]);
    const reply = povcast.accuracy({ file, truth: 'truth', predicted: 'guess', weight: 'n' });
    expect(reply).toEqual(povcast.accuracy({ counts: [40, 20, 80, 60] }));
    expect(reply.bpac).toBeCloseTo(-0.3333, 4);
  });

  test('a criterion with nobody in its denominator is null', () => {
    expect(povcast.accuracy({ counts: [0, 0, 1, 3] })).toMatchObject({ bpac: null, pie: 0.25 });
  });
});
