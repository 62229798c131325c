import Papa from 'papaparse';
import { load } from '../lib/node.js';
import { fileOf, smallSurvey } from '../tests/module/lab-data.js';
import {
  chooseFile,
  download,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  headline,
  open,
  test,
} from './fixtures.js';

const povcast = await load();
const inPercent = (share) => `${(100 * share).toFixed(1)}%`;
const synthetic = await povcast.readFile(Buffer.from(povcast.syntheticSurvey()), 'survey.csv');
const households = smallSurvey();
const partlyBlank = households.map((row, index) => (index % 3 ? row : { ...row, income: '' }));

async function useFile(page, rows) {
  await page.getByText(/^Data:/).click();
  await chooseFile(page, 'Choose a household file', 'mine.csv', Papa.unparse(rows));
  await expect(page.getByText(/^Data: mine.csv/)).toBeVisible();
}

async function setLine(page, line) {
  await page.getByLabel('Poverty line').fill(line);
  await page.keyboard.press('Enter');
}

test('models are ranked on held-out households, beside the flattering score', async ({ page }) => {
  await open(page, '/lab/?models=pct,rct');
  const { rows } = povcast.lab({ file: synthetic, welfare: 'income_per_person', models: 'pct' });
  await expect(headline(page)).toContainText(
    new RegExp(`synthetic.*the logit.*${inPercent(rows[0].accuracy)}`),
  );
  await expect(page.locator('.lede')).toContainText('forest model of status seems to win');
  // With equal weights, preferring either kind of hit is accuracy.
  await page.getByLabel('Weight a', { exact: true }).fill('1');
  await page.getByLabel('Weight b', { exact: true }).fill('1');
  await expect(page.getByRole('row', { name: /^Preferring true positives/ })).toContainText(
    (100 * rows[0].accuracy).toFixed(2),
  );
  await expect(page).toHaveURL(/a=1&b=1/);
});

test('a run can be stopped, and carried on', async ({ page }) => {
  await open(page, '/lab/?part=tune&grid=full');
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.locator('.lede')).toContainText('stopped');
  await page.getByRole('button', { name: 'Carry on' }).click();
  await expect(page.locator('.progress')).toContainText(/Done [1-9]/);
});

test("a user's blank incomes are imputed, and the download marks them", async ({ page }) => {
  await open(page, '/lab/?part=impute');
  await useFile(page, partlyBlank);
  await setLine(page, '700');
  const file = await fileOf(povcast, partlyBlank);
  const { rate } = povcast.impute({
    file,
    welfare: 'income',
    weight: 'weight',
    size: 'members',
    line: 700,
  });
  await expect(headline(page)).toContainText(`An estimated ${inPercent(rate)} of people`);
  expect(page.url()).not.toContain('700');
  const button = page.getByRole('button', { name: 'Download the completed file' });
  const text = (await download(page, button)).bytes.toString();
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });

  expect(data.map((row) => row.income_imputed === 'yes')).toEqual(
    partlyBlank.map((row) => row.income === ''),
  );
});

test('a faulty file or line is explained, and the data stay', async ({ page }) => {
  await open(page, '/lab/?part=profile');
  await useFile(page, households);
  await chooseFile(page, 'Choose a household file', 'notes.csv', 'no table here');
  await expect(page.getByRole('alert')).toContainText('notes.csv holds no table');
  await expect(page.getByText(/^Data: mine.csv/)).toBeVisible();
  await setLine(page, 'lots');
  await expect(page.locator('.lede')).toContainText('cannot be "lots"');
});

test('one click takes a profile to Scenarios', async ({ page }) => {
  await open(page, '/lab/?part=profile');
  await page.getByRole('link', { name: 'Take this distribution to Scenarios' }).click();
  await expect(page).toHaveURL(/scenarios\/.*own=.*deciles/);
  await expect(page.locator('#live h1')).toContainText('$3.00');
});

for (const part of ['models', 'missing', 'adjust', 'impute', 'profile']) {
  test(`the part "${part}" fits a phone and is accessible`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, `/lab/?part=${part}&models=wcn,pct&patterns=MCAR50,MNARpure&lines=25%25`);
    await expect(headline(page)).toContainText('In a synthetic survey');
    await expect(page.locator('.progress')).toHaveCount(0);
    expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined|\bnull\b/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
