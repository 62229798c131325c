import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/module/**/*.test.js'],
    reporters: ['verbose'],
    // Generous, so that a slow machine fails no test. Speed is for the benchmarks.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    server: { deps: { external: [/\/lib\/[^/]+\.js$/] } },
  },
});
