import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { development: false } },
  test: {
    globalSetup: 'test/support/build.ts',
    // React as it is shipped, which is also much faster.
    env: { TZ: 'UTC', NODE_ENV: 'production' },
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
