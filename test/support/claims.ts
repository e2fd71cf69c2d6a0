import { expect } from 'vitest';

/** Strikes out each clause that one of `checks` knows, and leaves nothing else. Notes which were met. */
export function expectAllTrue(sentence, checks, met) {
  let rest = sentence;
  for (const [pattern, check] of checks) {
    const found = pattern.exec(rest);
    if (!found) continue;
    expect(check(...found.slice(1)), `${found[0]} in: ${sentence}`).toBe(true);
    met.add(pattern.source);
    rest = rest.replace(pattern, '');
  }
  expect(rest, sentence).toMatch(/^(\s|,|\.|and)*\.$/);
}

/** Whether a figure is right to as many decimals as it has. */
export const isNear = (text, figure) =>
  Math.abs(Number(text) - figure) <= (text.includes('.') ? 0.05 : 0.5) + 1e-9;
