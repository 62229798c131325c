import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a slow machine fails no test. Speed is for the benchmarks.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: process.env.POVCAST_BROWSER },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
