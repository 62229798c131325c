// The lab's study in the page, on its 7,062 synthetic households. "full" adds the whole grid.
import { chromium } from '@playwright/test';
import { serve } from '../../scripts/lib/server.js';

const runs = {
  'Table 5': 'models',
  'Table 6': 'missing',
  'A default tuning run': 'tune',
  Imputation: 'impute',
  ...(process.argv.includes('full') && { 'The whole of table 10': 'tune&grid=full' }),
};

const site = await serve(0);
const browser = await chromium.launch({ executablePath: process.env.POVCAST_BROWSER });
for (const [name, part] of Object.entries(runs)) {
  const page = await browser.newPage();
  await page.goto(`${site.address}lab/?part=${part}`);
  const isDone = () =>
    document.querySelector('#live h1')?.textContent.includes('synthetic') &&
    !document.querySelector('.progress');
  await page.waitForFunction(isDone, undefined, { timeout: 0, polling: 100 });
  const seconds = (await page.evaluate(() => performance.now())) / 1000;
  console.log(`${name.padEnd(24)}${seconds.toFixed(1)} s from opening the page`);
  await page.close();
}
await browser.close();
site.close();
