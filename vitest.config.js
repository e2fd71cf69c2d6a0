import { defineConfig } from 'vitest/config';

/** These replace a module or look at what one remembers, so each needs modules of its own. */
const ISOLATED = [
  'test/host/host.test.ts',
  'test/kit/input/text-field.test.tsx',
  'test/screens/{snapshots,third-game}.test.tsx',
  'test/ssh/{evening,playing}.test.ts',
];

/** These need browsers, OpenSSH and nginx, so only `npm run test:browser` runs them. */
const IN_A_BROWSER = 'test/browser/*.test.ts';

const shared = {
  oxc: { jsx: { development: false } },
  test: {
    // React as it is shipped, which is also much faster.
    // Reading extra certificates, which no test needs, would slow down each start of the program.
    env: { TZ: 'UTC', NODE_ENV: 'production', NODE_EXTRA_CA_CERTS: '' },
    // Frames and solves make much short-lived garbage, and collecting it less often saves a tenth of the run.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    restoreMocks: true,
  },
};

const project = (test) => ({ ...shared, test: { ...shared.test, ...test } });

export default defineConfig({
  test: {
    globalSetup: 'test/support/setup.ts',
    maxWorkers: '100%',
    projects: [
      // Loading everything anew for each file would take a quarter of the run.
      project({
        name: 'shared',
        include: ['test/**/*.test.{ts,tsx}'],
        exclude: [...ISOLATED, IN_A_BROWSER],
        isolate: false,
      }),
      project({ name: 'isolated', include: ISOLATED }),
      project({ name: 'browser', include: [IN_A_BROWSER], testTimeout: 300_000 }),
    ],
  },
});
