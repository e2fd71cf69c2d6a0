import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const percentile = (samples, share) =>
  samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1];

export const median = (samples) => percentile(samples, 0.5);

export function report(name, figure, unit, target) {
  const verdict = target === undefined ? '' : `${figure <= target ? 'meets' : 'MISSES'} ${target}`;
  console.log(`  ${name.padEnd(56)}${figure.toFixed(2).padStart(9)} ${unit.padEnd(7)}${verdict}`.trimEnd());
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export async function times(count, sample) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await sample(index));
  return samples;
}

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'tenfold-bench-'));
process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }));

export const newFolder = () => fs.mkdtempSync(path.join(root, 'home-'));
