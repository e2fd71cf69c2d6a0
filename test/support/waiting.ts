import { vi } from 'vitest';
import { PATIENCE_MS } from './clock';

/** Waits until a condition holds, and returns its value. */
export const waitUntil = (condition, interval = 1) =>
  vi.waitUntil(condition, { interval, timeout: PATIENCE_MS });

/** Waits until a check no longer throws. */
export const waitFor = (check, interval = 1) => vi.waitFor(check, { interval, timeout: PATIENCE_MS });
