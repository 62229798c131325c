// Building and scoring: in the module, on the command line, in Chromium, and beside scikit-learn.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { load } from '../../lib/node.js';
import { serve } from '../../scripts/lib/server.js';
import { runPeer } from './peers/run.js';
import { report, timesOf } from './timing.js';

const povcast = await load();
const folder = mkdtempSync(join(tmpdir(), 'povcast-'));
const mexico = '../shared/data/households/mexico/mexico_enigh_2010.csv.gz';

/** The command's own processor time and peak memory, which other work on the machine upsets less. */
function timeCommand(name, ...args) {
  const probe = `data:text/javascript,process.on('exit', () => process.stdout.write('\\n' + JSON.stringify(process.resourceUsage())))`;
  let usage;
  const run = () => {
    const output = execFileSync(process.execPath, ['--import', probe, 'lib/cli.js', ...args]);
    usage = JSON.parse(output.toString().split('\n').at(-1));
  };
  report(name, timesOf(run, 2));
  const seconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  console.log(`  ${seconds.toFixed(2)} s of processor, ${(usage.maxRSS / 1e3).toFixed(0)} MB`);
}

async function building() {
  const file = await povcast.readFile(readFileSync(mexico), mexico);
  const survey = { file, welfare: 'income_per_person', weight: 'weight', line: '25%' };
  for (const [name, action] of Object.entries({
    'Mexico, one selection': () => povcast.buildCard({ ...survey, bootstraps: 0 }),
    'Mexico, validated with 1,000 bootstraps': () => povcast.buildCard(survey),
    'Mexico, six methods': () => povcast.compareMethods(survey),
  })) {
    report(name, timesOf(action, 3));
  }
  const flags = '--welfare income_per_person --weight weight --line 25% --out'.split(' ');
  timeCommand('Mexico, build-card', 'build-card', mexico, ...flags, join(folder, 'card.json'));
  process.stdout.write(runPeer('python', ['tests/benchmarks/stepwise_peer.py', mexico]));
}

/** Answers in full wording, which is the bulkiest that a form exports. */
function writeHouseholds(count) {
  const path = join(folder, `${count}.csv`);
  for (let done = 0; done < count; done += 50_000) {
    const { rows } = povcast.demoSurvey({ households: Math.min(count, 50_000), seed: done });
    for (const row of rows) row.household_id += done;
    writeFileSync(path, `${Papa.unparse(rows, { header: done === 0 })}\r\n`, { flag: 'a' });
  }
  return path;
}

async function inPage(path) {
  const site = await serve(0);
  const browser = await chromium.launch({ executablePath: process.env.POVCAST_BROWSER });
  const page = await browser.newPage();
  const times = [];
  for (let visit = 0; visit < 3; visit++) {
    await page.goto(`${site.address}scorecard/`);
    await page.locator('#static').waitFor({ state: 'detached' });
    await page.evaluate(() => {
      window.longest = 0;
      new PerformanceObserver((tasks) => {
        window.longest = Math.max(window.longest, ...tasks.getEntries().map((t) => t.duration));
      }).observe({ type: 'longtask' });
    });
    const start = performance.now();
    await page.getByLabel('Choose your households').setInputFiles(path);
    await page.waitForFunction(() => document.querySelector('h1').textContent.includes('these'));
    times.push(performance.now() - start);
  }
  report('Page, 1,000,000 rows', times);
  console.log(
    `  Longest task over 50 ms on the page's thread: ${await page.evaluate('longest')} ms`,
  );

  await page.getByRole('link', { name: 'Targeting' }).click();
  const drags = await page.getByLabel('Cut-off slider').evaluate(async (slider) => {
    const durations = [];
    for (let cutoff = 0; cutoff < 100; cutoff++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      slider.value = cutoff;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      durations.push(performance.now() - start);
    }
    return durations;
  });
  report('Page, moving the cut-off', drags);
  await browser.close();
  site.close();
}

try {
  if (existsSync(mexico)) await building();
  else console.log(`Building is not timed: ${mexico} is absent.`);
  const flags = '--weight weight --size household_size --by region'.split(' ');
  const million = writeHouseholds(1_000_000);
  timeCommand('score, 1,000 rows', 'score', writeHouseholds(1000), ...flags);
  timeCommand('score, 1,000,000 rows', 'score', million, ...flags);
  await inPage(million);
} finally {
  rmSync(folder, { recursive: true });
}
