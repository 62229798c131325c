import Papa from 'papaparse';
import { load } from '../lib/node.js';
import { clipboard, download, expect, headline, open, test } from './fixtures.js';

const povcast = await load();

test('the HTML alone holds the headline, a table and a link preview', async ({ request }) => {
  const html = await (await request.get('/country/NGA/')).text();
  expect(html).toMatch(/<h1>In \d{4}, about \d+% of people in Nigeria/);
  expect(html).toMatch(/property="og:description" content="In \d{4}, about/);
  expect(html).toContain('<table');
});

test("leads with its income group's line, and says what the figure is", async ({ page }) => {
  await open(page, '/country/PRY/?year=2027');
  await expect(headline(page)).toContainText('$8.30');
  await expect(page.locator('.lead .note')).toContainText(
    /Povcast’s estimate.*2024 survey of income.*cost of living.*National poverty rates/,
  );
  await page.getByRole('button', { name: /Below \$3\.00/ }).click();
  await expect(headline(page)).toContainText('$3.00');
});

test('marks a modelled economy, and says why local money is left out', async ({ page }) => {
  await open(page, '/country/VEN/');
  await expect(headline(page)).toContainText('(modelled)');
  await expect(page.getByText(/cannot be worked out for Venezuela, because/)).toBeVisible();
});

test('the line can be dragged', async ({ page }) => {
  await open(page, '/country/NGA/?line=3');
  const area = page.locator('.draggable');
  await area.scrollIntoViewIfNeeded();
  const { x, y, width } = await area.boundingBox();
  await page.mouse.move(x + width / 2, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + 60, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => Number(new URL(page.url()).searchParams.get('line'))).toBeGreaterThan(5);
});

test('an income is placed, and enters no address, request or storage', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, '/country/KEN/?year=2026');
  await page.getByLabel('Amount').fill('24,680');
  await page.getByLabel('Household size').fill('4');
  const options = { place: 'KEN', year: 2026, amount: 24680, householdSize: 4 };
  await expect(page.locator('.result')).toContainText(
    `${Math.round(100 * povcast.position(options).shareBelow)}% of people in Kenya had less`,
  );
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect([page.url(), stored, ...requests].join()).not.toMatch(/24.?680/);
});

test('an amount that could be read two ways gets no answer', async ({ page }) => {
  await open(page, '/country/DEU/');
  await page.getByLabel('Amount').fill('2.50');
  await expect(page.locator('.result')).toContainText('2.50 euros');
  await page.getByLabel('Amount').fill('2.500');
  await expect(page.locator('.result')).toBeEmpty();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('could be read two ways');
});

test("in a survey's year, it gives the survey's own figure too", async ({ page }) => {
  await open(page, '/country/IND/?year=2022&line=3');
  await expect(page.locator('.lead')).toContainText('The 2022 survey itself found 5.25%');
});

test("Argentina's surveys are called urban in a comparison", async ({ page }) => {
  await open(page, '/compare/?places=ARG,BRA');
  await expect(page.locator('.lead')).toContainText('urban income');
});

test('a chart downloads as PNG, SVG and CSV, with its source', async ({ page }) => {
  await open(page, '/country/NGA/?line=3');
  const figure = page.locator('figure').first();
  const press = (name) => download(page, figure.getByRole('button', { name, exact: true }));
  await figure.getByRole('button', { name: 'Download' }).click();
  await figure.getByLabel('Title').fill('<b>Mine</b> & yours');

  const svg = (await press('SVG')).bytes.toString();
  expect(svg).toContain('&lt;b&gt;Mine');
  expect(svg).toContain(povcast.info.release);
  expect(svg).not.toMatch(/var\(--|NaN/);

  const shapeOf = ({ bytes }) => bytes.readUInt32BE(16) / bytes.readUInt32BE(20);
  expect(shapeOf(await press('PNG'))).toBeCloseTo(16 / 9, 2);
  await figure.getByText('Phone').click();
  expect(shapeOf(await press('PNG'))).toBeLessThanOrEqual(1);

  const { data } = Papa.parse((await press('CSV')).bytes.toString(), { header: true });
  expect(data.find(({ year }) => year === '2026')).toMatchObject({
    rate: String(povcast.nowcast({ places: 'NGA', year: 2026 }).rows[0].rate),
    release: povcast.info.release,
  });
});

test('a chart offers a sentence and a citation', async ({ page }) => {
  await open(page, '/country/NGA/?year=2026&line=3');
  const figure = page.locator('figure').first();
  await figure.getByRole('button', { name: 'Quote' }).click();
  await figure.getByRole('button', { name: 'Copy sentence' }).click();
  expect(await clipboard(page)).toMatch(/Nigeria.*90% range.*country\/NGA\/\?year=2026&line=3/);
  await figure.getByRole('button', { name: 'Copy citation' }).click();
  expect(await clipboard(page)).toMatch(/^Povcast \(\d{4}\).*Retrieved/);
});

test('a comparison says when it is too close to call', async ({ page }) => {
  await open(page, '/compare/?places=NGA,KEN&year=2027');
  await expect(headline(page)).toContainText('Too close to call');
  await open(page, '/compare/?places=IND&year=2023&against=2005');
  await expect(headline(page)).toContainText(/lower in 2023.*survey methods changed/);
});
