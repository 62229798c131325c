import { serve } from '../scripts/lib/server.js';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  headline,
  open,
  test,
} from './fixtures.js';

for (const path of ['/', '/country/CHN/', '/compare/', '/scenarios/', '/methods/', '/country/']) {
  test(`${path} fits a phone and is accessible, in both themes`, async ({ page }) => {
    const isStatic = ['/methods/', '/country/'].includes(path);
    await page.setViewportSize({ width: 360, height: 740 });
    await (isStatic ? page.goto(path) : open(page, path));
    await expect(page.locator('main')).not.toContainText(/NaN|undefined|\bnull\b/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
  });
}

for (const [path, message] of Object.entries({
  '/?line=abc': /"abc"/,
  '/?year=3000': /3000.*1981 to 2050/,
  '/?yaer=2020': /"yaer".*takes year/,
  '/?release=pip1999': /pip1999.*pip202603/,
  '/?v=2': /newer Povcast/,
  '/country/Nigria/': /Did you mean Nigeria/,
  '/scenarios/?place=<b>Atlantis</b>': /"<b>Atlantis<\/b>"/,
})) {
  test(`${path} gets a message that names the fault`, async ({ page }) => {
    await open(page, path);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}

for (const file of ['index.json', '.wasm', 'past/N.json']) {
  test(`a failure to load ${file} is named`, async ({ page, context }) => {
    await context.route(`**/*${file}`, (route) => route.fulfill({ status: 503 }));
    await open(page, '/country/NGA/');
    await expect(page.getByRole('alert')).toContainText(file);
  });
}

test("a country's name works as its address", async ({ page }) => {
  await page.goto('/country/ivory coast/?year=2020');
  await expect(page).toHaveURL(/country\/CIV\/\?year=2020/);
});

test('the site works from a folder', async ({ page }) => {
  const { address, close } = await serve(0, '/courses/povcast/');
  await open(page, address);
  await page.getByLabel('Find a country').fill('Ghana');
  await page.keyboard.press('Enter');
  await expect(page.locator('#live h1')).toContainText('Ghana');
  expect(page.url()).toContain('/courses/povcast/country/GHA/');
  close();
});

test('a page of another origin can load the module and frame a view', async ({ page, site }) => {
  const other = await serve(0);
  await page.route(other.address, async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { 'Content-Type': 'text/html' },
      body: `<iframe src="${site}country/KEN/"></iframe>`,
    }),
  );
  await page.context().grantPermissions(['local-network-access']);
  await page.goto(other.address);
  const rate = await page.evaluate(async (address) => {
    const { load } = await import(`${address}module/browser.js`);
    return (await load()).nowcast({ year: 2024 }).rows[0].rate;
  }, site);
  expect(rate).toBeCloseTo(0.104, 3);
  await expect(headline(page.frameLocator('iframe').locator('#live'))).toContainText('Kenya');
  other.close();
});
