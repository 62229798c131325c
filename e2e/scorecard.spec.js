import { readFileSync } from 'node:fs';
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

const button = (page, name) => page.getByRole('button', { name, exact: true });
const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Each row is an id, a size and ten letters. */
function csv(...rows) {
  const lines = rows.map(([id, size, letters]) => [id, size, ...letters].join(';'));
  return ['id;Household size;q1;q2;q3;q4;q5;q6;q7;q8;q9;q10', ...lines].join('\r\n');
}

// They score 20, 30 and 40, and then 25, 35 and 45.
const first = [
  ['a', 6, 'BAAAAABBAA'],
  ['b', 5, 'BBAAAABBAA'],
  ['c', 3, 'CBAABAABBB'],
];
const second = [
  ['a', 6, 'BAAAAABBBA'],
  ['b', 5, 'BBAAAABBBA'],
  ['c', 3, 'CBBABAABBB'],
];

test('every part opens on an answer, fits a phone and is accessible', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, '/scorecard/');
  for (const [name, title] of Object.entries({
    'A group': /synthetic survey are poor/,
    'One household': /How likely/,
    Change: /Poverty fell.*synthetic/,
    Targeting: /reaches.*synthetic/,
    Accuracy: /classes 50%/,
    'Build a card': /synthetic survey ranks/,
    'The card': /Bangladesh 2005/,
  })) {
    await goTo(page, name);
    await expect(headline(page)).toHaveText(title);
    await expect(page.locator('main')).not.toContainText(/NaN|undefined|\bnull\b/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});

test('a household is scored once complete, and its list survives a reload', async ({ page }) => {
  await open(page, '/scorecard/?part=household');
  for (const [index, letter] of [...first[2][2]].entries()) {
    await expect(button(page, 'Add to the list')).toBeDisabled();
    const answers = page.locator('fieldset').nth(index).getByRole('radio');
    await answers.nth('ABCDE'.indexOf(letter)).check();
  }
  await expect(headline(page)).toContainText('27.2%');
  await expect(page.getByLabel('Likelihood at each line')).toContainText('95.1%');
  await page.getByLabel('Household code').fill('=H03');
  await button(page, 'Add to the list').click();

  await page.reload();
  await expect(page.getByLabel('Saved households')).toContainText('=H0340');
  const { bytes } = await download(page, button(page, 'Download the list'));
  expect(bytes.toString()).toMatch(/'=H03.*,40,0\.272/);
  await button(page, 'See their poverty rate').click();
  await expect(headline(page)).toContainText('27.2% of these');

  await goTo(page, 'One household');
  await button(page, 'Erase the list').click();
  await button(page, 'Erase the list for good').click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a file is scored, corrected and downloaded, and outlasts a bad one', async ({ page }) => {
  await open(page, '/scorecard/');
  await chooseFile(
    page,
    'Choose your households',
    'ours.csv',
    csv(...first, ['d', 4, 'AAA?AAAAAA']),
  );
  await expect(headline(page)).toContainText('50.0% of these');
  await expect(page.locator('.lede')).toContainText('54.9%');
  await expect(page.getByLabel('Rows set aside')).toContainText('unknown answer "?"');

  await chooseFile(page, 'Choose your households', 'empty.csv', '');
  await expect(page.getByRole('alert')).toContainText('empty.csv holds no table');
  await page.getByLabel('“?” means').selectOption({ label: 'One to three' });
  await expect(headline(page)).toContainText('62.5%');
  const { name, bytes } = await download(page, button(page, 'Download the scored file'));
  expect(name).toBe('ours-scored.csv');
  expect(bytes.toString()).toContain('d;4;A;A;A;?;A;A;A;A;A;A;0;1;');
});

test('two rounds give a change, and a sample size follows its fields', async ({ page }) => {
  await open(page, '/scorecard/?part=change');
  await chooseFile(page, 'Choose the first round', 'one.csv', csv(...first));
  await expect(headline(page)).toContainText('Now choose the second');
  await chooseFile(page, 'Choose the second round', 'two.csv', csv(...second));
  await expect(headline(page)).toContainText('no clear change');
  await page.getByLabel('Pair households by').selectOption({ label: 'id' });
  await expect(headline(page)).toContainText('fell by about 9.8');
  await expect(page.getByText('Cards age.')).toBeVisible();
  await page.getByLabel('Expected poverty rate').fill('31,3');
  await expect(page.getByText('Score 1,446 households')).toBeVisible();
});

test('a cut-off is dragged, and costs move the best one', async ({ page }) => {
  await open(page, '/scorecard/?part=targeting');
  await chooseFile(page, 'Choose your households', 'ours.csv', csv(...first));
  await expect(page.getByText('These are expected counts')).toBeVisible();
  await expect(headline(page)).toHaveText('A cut-off of 20 reaches 49% of the poor.');
  await page.getByLabel('Cost of missing a poor one').fill('1');
  await expect(headline(page)).toHaveText('A cut-off of 30 reaches 82% of the poor.');

  const chart = page.locator('.draggable');
  const { width } = await chart.boundingBox();
  await chart.dragTo(chart, { targetPosition: { x: width - 2, y: 100 } });
  await expect(headline(page)).toHaveText('A cut-off of 100 reaches 100% of the poor.');
  await expect(page).toHaveURL(/cutoff=100/);
});

test('accuracy comes from an example or a file', async ({ page }) => {
  await open(page, '/scorecard/?part=accuracy');
  await expect(page.locator('.lede')).toContainText('−33.33');
  await button(page, 'Example 6').click();
  await expect(page.locator('.lede')).toContainText('66.67');
  await chooseFile(page, 'Count from a file', 'tool.csv', 'poor,predicted\n1,1\n1,0\n0,0\n0,0');
  await expect(headline(page)).toContainText('75% of households correctly, and finds 50%');
});

test('a card is built, steered, worded, used and kept', async ({ page }) => {
  await open(page, '/scorecard/?part=build');
  await expect(page.getByLabel('Columns left out')).toContainText('household_id');
  await button(page, 'Ban children').click();
  const step = page.getByLabel('Step 1', { exact: true });
  await expect(step).not.toContainText('children');
  const label = await step.locator('option', { hasText: 'household_size' }).textContent();
  await step.selectOption({ label });
  await expect(page.getByLabel('Questions and points')).toContainText('1. Household size');
  await page.getByText('Compare six methods').click();
  await expect(page.getByLabel('Methods compared').getByRole('row')).toHaveCount(19);

  await page.getByLabel('The card’s name').fill('<b>Ours</b>');
  await page.getByText('Word the questions').click();
  await page.getByLabel('Wording for household_size', { exact: true }).fill('Rooms');
  await expect(page.getByRole('alert')).toContainText('"rooms" is repeated');
  await page.getByLabel('Wording for household_size', { exact: true }).fill('How many live here?');
  await page.getByLabel(/^Wording for household_size: 4/).fill('Four of us');
  await expect(page.getByRole('cell', { name: /Four of us/ })).toBeVisible();
  await button(page, 'Use this card').click();
  await expect(headline(page)).toContainText('<b>Ours</b>');

  await page.reload();
  const { bytes } = await download(page, button(page, 'Sheet to print'));
  expect(bytes.toString()).toContain('1. How many live here?');
  const form = await download(page, button(page, 'XLSForm for Kobo or ODK'));
  expect(form.bytes.toString('latin1')).toContain('xl/workbook.xml');
  await goTo(page, 'A group');
  await expect(page.getByText('Counting people')).toBeVisible();
});

test('a broken card is refused, and the one in use is kept', async ({ page }) => {
  const card = JSON.parse(readFileSync('public/cards/bangladesh-2005.json', 'utf8'));
  card.lines[0].lookup.splice(8, 1);
  await open(page, '/scorecard/?part=card');
  await chooseFile(
    page,
    'Open another card',
    'card.json',
    JSON.stringify({ ...card, name: 'New' }),
  );
  await expect(page.getByRole('alert')).toContainText('no likelihood for the scores 40 to 44');
  await expect(headline(page)).toContainText('Bangladesh 2005');
});
