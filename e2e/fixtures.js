import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { readFile } from 'node:fs/promises';
import { serve } from '../scripts/lib/server.js';

export { expect };

/** Every test fails on an uncaught error, a breach of the security policy or a request elsewhere. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright needs the braces.
    async ({}, use) => {
      const { address, close } = await serve(0);
      await use(address);
      close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Opens a page, and waits until its script has taken over from the static content. */
export async function open(page, path) {
  await page.goto(path);
  await expect(page.locator('#static')).toHaveCount(0);
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

export const headline = (page) => page.getByRole('heading', { level: 1 });

export function chooseFile(page, label, name, text) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  return page.getByLabel(label, { exact: true }).filter({ visible: true }).setInputFiles(file);
}
