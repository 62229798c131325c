import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/universal';
import { bytesOf, fileOf, povcast, sourceFile } from './scorecard-support.js';
import { hasSources, range, sum } from './support.js';

const numbersIn = (file, name) => [...file.numbers(name).cells];
const clean = 'name,amount\nAna,1234.5\nBo,\nCy,7\n';

test.for([
  ['semicolons and decimal commas', '\uFEFFname;amount\r\nAna;1234,5\r\nBo; \r\nCy;7\r\n'],
  ['tabs and thousands', 'Name\tAMOUNT\nAna\t1,234.5\nBo\tNA\nCy\t7'],
  ['a title and empty rows', 'Our survey,\n\nname,amount\n,\nAna,"1.234,50"\n\nBo,\nCy, 7 \n,\n'],
  ['a total and a word for no answer', 'name,amount\nAna,1234.5\nBo,Refused\nCy,7\nTotal,1241.5\n'],
  ['old line ends', clean.replaceAll('\n', '\r')],
])('a file with %s reads as a clean one', async ([, text]) => {
  expect(numbersIn(await fileOf(text), 'amount')).toEqual([1234.5, NaN, 7]);
});

test('gzipped CSV and workbooks read as CSV does', async () => {
  const rows = [['Our survey'], ['name', 'amount'], ['Ana', 1234.5], ['Bo', null], ['Cy', 7]];
  const workbook = new Uint8Array(await (await writeExcelFile(rows).toBlob()).arrayBuffer());
  for (const [bytes, name] of [
    [gzipSync(clean), 'a.csv.gz'],
    [workbook, 'a.xlsx'],
  ]) {
    expect(numbersIn(await povcast.readFile(bytes, name), 'amount')).toEqual([1234.5, NaN, 7]);
  }
});

test.for([
  [
    [1200, -99, 800],
    [1200, NaN, 800],
  ],
  [
    [1200, -1, 99999998],
    [1200, NaN, NaN],
  ],
  [
    [3, 99, 5],
    [3, NaN, 5],
  ],
  [
    [34, 99, 71],
    [34, 99, 71],
  ],
  [
    [1200, -99, -350],
    [1200, -99, -350],
  ],
  [
    [1, 0, -1],
    [1, 0, -1],
  ],
])('among the answers %j, only a far-off code is blank', async ([given, read]) => {
  const file = await fileOf(`id,x\n${given.map((value, id) => `${id},${value}`).join('\n')}`);
  expect([...file.answers('x').cells]).toEqual(read);
  expect(file.notes.size).toBe(Number(read.some(Number.isNaN)));
});

test("a workbook's widest table is read, with its times as typed", async () => {
  const seen = { value: new Date('2026-03-02T09:05:00Z'), format: 'yyyy-mm-dd hh:mm' };
  const sheets = [
    {
      sheet: 'Notes',
      data: [
        ['Made by', 'Date'],
        ['Us', 'March'],
      ],
    },
    {
      sheet: 'Data',
      data: [
        ['name', 'amount', 'seen'],
        ['Ana', 7, seen],
      ],
    },
  ];
  const bytes = new Uint8Array(await (await writeExcelFile(sheets).toBlob()).arrayBuffer());
  expect((await povcast.readFile(bytes, 'a.xlsx')).column('seen').levels).toEqual([
    '2026-03-02T09:05:00',
  ]);
});

test('any text survives any separator', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab,;"\n\t|é ') }).map((text) => `x${text}y`);
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
  const property = fc.property(rows, fc.constantFrom(...',;\t|'), async (data, delimiter) => {
    const file = await fileOf(Papa.unparse([['a', 'b', 'c'], ...data], { delimiter }));
    const { levels, codes } = file.column('b');
    expect(Array.from(codes, (code) => levels[code])).toEqual(data.map((cells) => cells[1]));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a long file with quoted line breaks loses no row between its pieces', async () => {
  const rows = range(1, 30_000).map((n) => [n, `one\r\n"two" ${n % 7}`]);
  const file = await fileOf(Papa.unparse([['n', 'note'], ...rows], { quotes: true }));
  expect(sum(numbersIn(file, 'n'))).toBe((30_000 * 30_001) / 2);
  expect(file.column('note').levels).toHaveLength(7);
});

test.for([
  ['', /holds no table/],
  ['name,amount\n', /no rows below its header/],
  ['name,amount\nAna,1\n\nBo,lots\n', /row 4, column "amount": "lots" is not a number/],
  ['name;amount\nAna;1.234\n', /row 2.*"1.234" could have a decimal point or a thousands/],
  ['name,amount\nAna,1\nBo,2\nCy,3,5\n', /row 4 has more cells than the header/],
  ['name,amount\nAna,1\n"Bo,2\n', /row 3: a quotation mark/],
  ['amount,Amount\n1,2\n', /two columns called "amount"/],
  ['name,total\nAna,1\n', /no column "amount". It has "name", "total"/],
])('%j is refused with its place', async ([text, message]) => {
  await expect(fileOf(text).then((file) => file.numbers('amount'))).rejects.toThrow(message);
});

test.for([
  ['a.xlsx', /damaged/],
  ['a.csv.gz', /damaged/],
  ['a.dta', /Save it as CSV/],
])('%s that is not what it claims is refused', async ([name, message]) => {
  await expect(povcast.readFile(bytesOf(clean), name)).rejects.toThrow(message);
});

test.skipIf(!hasSources)("Paraguay's original file gives the official poverty rate", async () => {
  const file = await sourceFile('paraguay/original/INGREFAM_EPHC_ANUAL_2024.csv.gz');
  const [weights, incomes, lines] = ['fex.2022', 'ipcm', 'linpobto'].map((name) =>
    numbersIn(file, name),
  );
  expect(weights).toHaveLength(17_242);
  const poor = sum(weights.filter((_, row) => incomes[row] < lines[row]));
  expect(poor / sum(weights)).toBeCloseTo(0.161, 4);
  const dwellings = await sourceFile('paraguay/original/REG01_EPHC_ANUAL_2024.csv.gz');
  expect(sum(numbersIn(dwellings, 'fex.2022'))).toBeCloseTo(sum(weights), 0);
});
