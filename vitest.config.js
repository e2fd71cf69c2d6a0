import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    env: { TZ: 'UTC' },
    testTimeout: 120_000,
  },
});
