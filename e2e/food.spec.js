import Papa from 'papaparse';
import { load } from '../lib/node.js';
import { districtFile, longFile } from '../tests/module/food-files.js';
import {
  chooseFile,
  clipboard,
  download,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  headline,
  open,
  test,
} from './fixtures.js';

const povcast = await load();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const inPercent = (chance) => `${Math.round(100 * chance)}%`;
const chanceOf = (options) => inPercent(povcast.food(options).rows.at(-1).chance);
const upload = (page, text) => chooseFile(page, 'Choose a file', 'mine.csv', text);

test('the chance follows the controls, agrees with the module, and can be copied', async ({
  page,
}) => {
  await open(page, '/food/');
  await page.getByLabel('Country', { exact: true }).selectOption({ label: 'Kenya' });
  await expect(headline(page)).toContainText('Kenya');
  await page.getByLabel('People in crisis', { exact: true }).fill('4 million');
  await page.getByLabel('Months after the start', { exact: true }).fill('24');
  const chance = chanceOf({ places: 'KEN', people: 4e6, months: 24 });
  await expect(headline(page)).toContainText(new RegExp(`4 million.*July 2028 is ${chance}`));
  await press(page, 'Copy this chance as a sentence');
  expect(await clipboard(page)).toMatch(
    /4 million.*18\.3 million analysed in Kenya.*IPC analysis of July 2026/,
  );
  await expect(page).toHaveURL(/place=KEN.*months=24&people=4000000/);
});

test('an old start cannot pass for today, on the page or in a download', async ({ page }) => {
  await open(page, '/food/?place=ETH');
  await expect(headline(page)).toContainText('From figures of May 2021');
  await expect(page.locator('.lead')).toContainText(
    /not a forecast from today.*years old.*56\.3 million.*not an IPC classification.*pooled/,
  );
  const figure = page.locator('figure').first();
  await figure.getByRole('button', { name: 'Download' }).click();
  const save = async (name) =>
    (await download(page, figure.getByRole('button', { name }))).bytes.toString();
  const svg = await save('SVG');
  expect(svg.replace(/<[^>]+>/g, ' ')).toMatch(/May\s+2021/);
  expect(svg).not.toMatch(/var\(--|NaN/);
  expect(Papa.parse(await save('CSV'), { header: true }).data[0].start).toBe('2021-05');
});

test('a shock is drawn against the baseline, and says what it rests on', async ({ page }) => {
  await open(page, '/food/?place=KEN&series=fewsnet');
  const baseline = chanceOf({ places: 'KEN', series: 'fewsnet' });
  await press(page, '+ More conflict');
  await expect(headline(page)).toContainText(`against ${baseline} without`);
  await expect(page.locator('.shock')).toContainText('cannot pin this effect down');
  await expect(page.getByText(/as normal.*rainfall in December 2022/)).toBeVisible();
  await page.getByLabel('Length in months', { exact: true }).fill('12');
  await expect(page.locator('.shock')).toContainText('higher in June 2021');
  await expect(page.getByRole('heading', { name: /At their peak/ })).toBeVisible();
  await press(page, 'Remove: More conflict');
  await expect(headline(page)).not.toContainText('shocks');
});

test('typed shares are checked, and then kept in the address with their month', async ({
  page,
}) => {
  await open(page, '/food/?place=ETH');
  await page.getByText('Start from newer figures').click();
  for (const [phase, text] of Object.entries({ 1: '40', 2: '35,5', 3: '30%' }))
    await page.getByLabel(new RegExp(`^Phase ${phase}.*%`)).fill(text);
  await page.getByLabel('Month', { exact: true }).fill('Dec 2026');
  await press(page, 'Start from these shares');
  await expect(page.getByRole('alert')).toContainText('sum to 105.5%');
  await page.getByLabel(/^Phase 3.*%/).fill('24.5');
  await press(page, 'Start from these shares');
  await expect(page).toHaveURL(/shares=0.4,0.355,0.245&asOf=2026-12/);
  await page.reload();
  await expect(page.locator('#live .lede')).toContainText(/entered for December 2026.*24\.5%/);
});

test("a user's file moves the start, and a faulty one changes nothing", async ({ page }) => {
  await open(page, '/food/?place=KEN');
  await page.getByText('Start from newer figures').click();
  await upload(page, longFile());
  await expect(page.locator('.lede')).toContainText(/November 2026.*10 million people analysed/);
  await upload(page, districtFile.replace(',4,0', ',99,0'));
  await expect(page.getByRole('alert')).toContainText('99 is an unclassified code');
  await expect(headline(page)).toContainText('Somalia');
  await press(page, 'Stop using the file');
  await expect(page.locator('.lede')).toContainText('August 2026');
});

test("expert opinion moves the paper's model, which refuses a short series", async ({ page }) => {
  await open(page, '/food/?place=AFG&series=fewsnet&model=country');
  await press(page, 'Strong');
  await expect(page.getByRole('heading', { name: /on the data alone/ })).toBeVisible();
  await expect(headline(page)).toContainText(
    chanceOf({ places: 'AFG', series: 'fewsnet', model: 'country', prior: 'strong' }),
  );
  await open(page, '/food/?place=ETH&model=country');
  await expect(page.getByRole('alert')).toContainText('too short for the single-country model');
});

test('poverty and food pages link to each other, and to the credits', async ({ page }) => {
  await open(page, '/country/NGA/');
  await page.getByRole('link', { name: 'How likely is a food crisis?' }).click();
  await expect(page.locator('#live h1')).toContainText(/Nigeria.*food crisis/);
  await page.getByRole('link', { name: 'Poverty in Nigeria' }).click();
  await expect(page).toHaveURL(/country\/NGA\//);
  expect(await (await page.request.get('/country/FRA/')).text()).not.toContain('food crisis');
  await page.goto('/methods/');
  await expect(page.locator('#food')).toContainText(/model-transcribed from HDX.*FEWS NET/);
  const economies = povcast.places().rows.map(({ code }) => code);
  expect(economies).toEqual(
    expect.arrayContaining(povcast.foodCountries().rows.map(({ code }) => code)),
  );
});

test('every part fits a phone and is accessible, in both themes', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, '/food/?model=paper&prior=0.25&shocks=rainfall:-0.3&against=KEN,ETH');
  for (const name of ['Start from newer figures', 'How wrong has it been?', 'The paper’s working'])
    await page.getByText(name).click();
  await expect(page.locator('figure')).toHaveCount(11);
  expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined|\bnull\b/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});
