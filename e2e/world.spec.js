import { load } from '../lib/node.js';
import { expect, headline, open, test } from './fixtures.js';

const povcast = await load();

test("opens on this year's figure, and names the year and release in its address", async ({
  page,
}) => {
  await open(page, '/');
  const [world] = povcast.nowcast().rows;
  await expect(headline(page)).toContainText(`In ${world.year}`);
  await expect(headline(page)).toContainText(`${(100 * world.rate).toFixed(1)}% of the world`);
  await expect(page).toHaveURL(new RegExp(`year=${world.year}.*release=${povcast.info.release}`));
  await expect(page.getByText('adjusted for the cost of living').first()).toBeVisible();
});

test('back, forward and reload restore the view', async ({ page }) => {
  await open(page, '/?year=2024');
  await expect(headline(page)).toContainText('10.4%');
  await page.getByText('$8.30', { exact: true }).click();
  await expect(headline(page)).toContainText('$8.30');
  await page.getByLabel('Year', { exact: true }).fill('1990');
  await expect(headline(page)).toContainText('In 1990');
  await expect(page).toHaveURL(/year=1990/);
  const latest = await headline(page).textContent();

  await page.goBack();
  await expect(headline(page)).toContainText(/In 2024.*\$8\.30/);
  await page.goForward();
  await expect(headline(page)).toHaveText(latest);
  await page.reload();
  await expect(headline(page)).toHaveText(latest);
});

test('takes any line, with a decimal comma, and explains a bad one', async ({ page }) => {
  await open(page, '/');
  const field = page.getByLabel('Poverty line', { exact: true });
  await field.fill('5,5');
  await expect(headline(page)).toContainText('$5.50');
  await field.fill('-1');
  await field.blur();
  await expect(page.getByRole('alert')).toContainText('from 0.01 to 10000');
  await expect(headline(page)).toContainText('$5.50');
});

test('sorts its table, and ranks no modelled economy', async ({ page }) => {
  await open(page, '/?year=2026');
  const rows = page.getByRole('region', { name: 'Countries' }).locator('tbody tr');
  await page.getByRole('button', { name: 'Show all 218' }).click();
  await expect(rows).toHaveCount(218);
  const isModelled = (await rows.allTextContents()).map((text) => text.includes('Modelled'));
  expect(isModelled.indexOf(true)).toBe(171);
  expect(isModelled.lastIndexOf(false)).toBe(170);
  await page.getByRole('button', { name: 'Country', exact: true }).click();
  await expect(rows.first()).toContainText('Afghanistan');
});

for (const [typed, code] of Object.entries({
  'Ivory Coast': 'CIV',
  Turkey: 'TUR',
  DRC: 'COD',
  Namibia: 'NAM',
})) {
  test(`search finds ${typed}`, async ({ page }) => {
    await open(page, '/');
    await page.getByLabel('Find a country').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(new RegExp(`/country/${code}/`));
  });
}

test('the map leads to a country, at the same line', async ({ page }) => {
  await open(page, '/');
  await page.locator('path[data-code="BRA"]').click();
  await expect(headline(page)).toContainText(/Brazil.*\$3\.00/);
});

test('after the forecast ends it says "scenario", and gives no range', async ({ page }) => {
  await open(page, '/?year=2040');
  await expect(headline(page)).toContainText('In a scenario for 2040');
  await expect(page.locator('.lede')).toContainText('no range');
});
