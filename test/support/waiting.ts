import { vi } from 'vitest';

/** Vitest's own second would make each wait a test of the machine's speed. */
const PATIENCE_MS = 30_000;

/** Waits until a condition holds, and returns its value. */
export const waitUntil = (condition, interval = 1) =>
  vi.waitUntil(condition, { interval, timeout: PATIENCE_MS });

/** Waits until a check no longer throws. */
export const waitFor = (check, interval = 1) => vi.waitFor(check, { interval, timeout: PATIENCE_MS });
