// First visits and moving controls, in Chromium.
import { chromium } from '@playwright/test';
import { createServer, request } from 'node:http';
import { serve } from '../../scripts/lib/server.js';
import { report } from './timing.js';

const site = await serve(0);
const browser = await chromium.launch({ executablePath: process.env.POVCAST_BROWSER });
const becomesLive = (page) => page.locator('#static').waitFor({ state: 'detached' });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** One shared 1.6 Mbit/s link with 150 ms of latency. The browser's own throttle misses workers. */
async function slowLink() {
  const link = { bytes: 0, freeAt: 0 };
  const server = createServer(({ url, headers }, response) => {
    request(new URL(url, site.address), { headers }, async (reply) => {
      await pause(150);
      response.writeHead(reply.statusCode, reply.headers);
      const body = Buffer.concat(await reply.toArray());
      for (let start = 0; start < body.length; start += 4000) {
        const packet = body.subarray(start, start + 4000);
        link.bytes += packet.length;
        link.freeAt = Math.max(link.freeAt, performance.now() - 5) + packet.length / 200;
        await pause(Math.max(0, link.freeAt - performance.now()));
        response.write(packet);
      }
      response.end();
    }).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { link, address: `http://127.0.0.1:${server.address().port}/`, server };
}

async function firstVisit(path) {
  const { link, address, server } = await slowLink();
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(address + path, { waitUntil: 'commit' });
  await page.locator('#live h1').waitFor();
  const seconds = (await page.evaluate(() => performance.now())) / 1000;
  await pause(2000);
  console.log(
    `First visit to /${path}: ${(link.bytes / 1000).toFixed(0)} kB, usable in ${seconds.toFixed(2)} s`,
  );
  await page.close();
  server.close().closeAllConnections();
}

/** From each input event until the page has the new answer, with its layout done. */
function dragInPage(slider, { values, watched }) {
  const answer = document.querySelector(`#live ${watched}`);
  const redrawn = (before) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Nothing changed after: ${before}`)), 5000);
      const observer = new MutationObserver(() => {
        if (answer.textContent === before) return;
        observer.disconnect();
        resolve(document.body.getBoundingClientRect());
      });
      const changes = { subtree: true, childList: true, characterData: true };
      observer.observe(answer, changes);
    });
  return (async () => {
    const times = [];
    for (const value of values) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const before = answer.textContent;
      const start = performance.now();
      slider.value = value;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await redrawn(before);
      times.push(performance.now() - start);
    }
    return times;
  })();
}

async function drag(path, label, first, step, count, watched = '.lead') {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(site.address + path);
  await becomesLive(page);
  await pause(500);
  const values = Array.from({ length: count }, (_, index) => first + index * step);
  const slider = page.getByLabel(`${label} slider`);
  await slider.scrollIntoViewIfNeeded();
  report(`/${path} ${label}`, await slider.evaluate(dragInPage, { values, watched }));
  await page.close();
}

for (const path of ['', 'country/NGA/', 'country/CHN/', 'scenarios/', 'food/'])
  await firstVisit(path);
await drag('', 'Poverty line', 3.1, 0.1, 150);
await drag('', 'Year', 2050, -1, 70);
await drag('country/BRA/', 'Poverty line', 3.1, 0.1, 150);
await drag('country/BRA/', 'Year', 2050, -1, 70);
await drag('scenarios/', 'Change in inequality (Gini)', -4, 0.1, 60);
await drag('food/', 'Months after the start', 36, -1, 36);
await drag('food/', 'People in crisis', 3e6, 1e5, 40);
await drag('food/?shocks=prices:0.3', 'Months after the start', 36, -1, 36);
await drag('food/?shocks=prices:0.3', 'Rise in prices', 40, 5, 32, '.shock > p');
await browser.close();
site.close();
