import { load } from '../lib/node.js';
import { clipboard, download, expect, headline, open, test } from './fixtures.js';

const povcast = await load();

test('a journalist copies a sentence in six actions, and its link gives the same numbers', async ({
  page,
  browser,
}) => {
  await open(page, '/');
  await page.getByRole('navigation').getByRole('link', { name: 'Scenarios' }).click();
  await page.locator('#live').getByLabel('Choose a place').fill('Nigeria');
  await page.getByRole('option', { name: 'Nigeria' }).click();
  await page.getByLabel('Points above or below', { exact: true }).fill('-2');
  await page.getByLabel('Year', { exact: true }).fill('2030');
  await page.getByRole('button', { name: 'Copy for my story' }).click();

  const story = await clipboard(page);
  const [, row] = povcast.impact({ place: 'NGA', growthOffset: -0.02, year: 2030 }).rows;
  const whole = (share) => `${Math.round(100 * share)}%`;
  expect(story).toMatch(/2 (percentage )?points.*slower/);
  expect(story).toContain(`${(100 * row.rate).toFixed(1)}%`);
  expect(story).toContain(`${whole(row.low)} to ${whole(row.high)}`);
  expect(story).toContain(povcast.info.release);

  const fresh = await browser.newPage();
  await open(fresh, /http\S+$/.exec(story)[0]);
  await expect(fresh.locator('.lead')).toHaveText(await page.locator('.lead').textContent());
  await fresh.close();
});

test('the chart image and the fact-check workbook download', async ({ page }) => {
  await open(page, '/scenarios/?place=NGA');
  const image = await download(page, page.getByRole('button', { name: 'Chart image' }));
  expect(image.bytes.subarray(1, 4).toString()).toBe('PNG');
  const book = await download(page, page.getByRole('button', { name: 'Fact-check workbook' }));
  expect(book.name).toMatch(/\.xlsx$/);
  expect(book.bytes.includes('xl/worksheets/sheet2.xml')).toBe(true);
});

test('up to four scenarios stand side by side', async ({ page }) => {
  await open(page, '/scenarios/');
  for (const label of ['Recession: a year at −3%', 'No growth', '4% growth']) {
    await page.getByRole('button', { name: 'Add a scenario' }).click();
    await page.getByLabel('Preset').selectOption({ label });
  }
  await expect(page.getByRole('button', { name: 'Add a scenario' })).toHaveCount(0);
  await expect(page).toHaveURL(/b=growthPath:-0\.03&c=growth:0&d=growth:0\.04/);
  await expect(page.getByRole('heading', { name: 'The countries that move most' })).toBeVisible();
});

test('an exception for one country survives a reload', async ({ page }) => {
  await open(page, '/scenarios/?place=SSF&a=growth:0');
  const before = await headline(page).textContent();
  await page.getByText('Where it applies, and exceptions').click();
  await page.getByLabel('Add an exception for').fill('Nigeria');
  await page.keyboard.press('Enter');
  const exception = page.getByRole('group', { name: 'Exception: Nigeria' });
  await exception.getByLabel('Growth a year', { exact: true }).fill('10');
  await expect(page).toHaveURL(/places:NGA,growth:0\.1/);
  await expect(headline(page)).not.toHaveText(before);
  const after = await headline(page).textContent();
  await page.reload();
  await expect(headline(page)).toHaveText(after);
});

test('a transfer shows its cost', async ({ page }) => {
  await open(page, '/scenarios/?place=KEN&a=transfer:0.5,undercoverage:0.2');
  await expect(page.locator('.lede')).toContainText(/\$[\d.]+ billion.*% of GDP/);
});

test("the solver's answer can be tried in the scenario", async ({ page }) => {
  await open(page, '/scenarios/?place=IDN&from=2027&year=2030&a=&target=0.005');
  const solver = page.getByRole('region', { name: 'Solver' });
  await solver.getByRole('button', { name: 'Try it in the scenario' }).click();
  await expect(page.locator('.lead')).toContainText('0.5%');
  await open(page, '/scenarios/?place=COD&from=2027&year=2028');
  await expect(solver.getByRole('status').first()).toContainText('Not reachable, because');
});

test("a visitor's own deciles can be pasted, and bad ones are explained", async ({ page }) => {
  await open(page, '/scenarios/');
  await page.getByRole('button', { name: 'Use my own figures' }).click();
  await page.getByText('Decile shares').click();
  const field = page.getByLabel(/Each tenth’s share/);
  await field.fill('2,5; 3,5; 5; 6; 7; 8; 10; 12; 16; 30');
  await field.press('Enter');
  await expect(page).toHaveURL(/deciles:2\.5_3\.5_5/);
  await expect(headline(page)).toContainText('your distribution');
  await field.fill('10 20 70');
  await field.press('Enter');
  await expect(page.getByRole('alert').first()).toContainText(/ten/);
});

test('an impossible scenario is refused in words, and can be put right', async ({ page }) => {
  await open(page, '/scenarios/?place=ZAF&year=2050&a=giniChange:0.1');
  await expect(page.getByRole('alert').first()).toContainText('South Africa would need a Gini');
  await page.getByLabel('Change in inequality (Gini)', { exact: true }).fill('-1');
  await expect(headline(page)).toContainText('In this scenario');
});
