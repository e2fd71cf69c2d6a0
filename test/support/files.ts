import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tenfold-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export const RECORDS = path.resolve('test/fixtures/records-v1');

/** A data folder that holds the committed records. */
export function folderWithRecords() {
  const folder = scratchFolder();
  fs.cpSync(RECORDS, path.join(folder, 'games'), { recursive: true });
  return folder;
}

export const casesIn = (name) =>
  fs
    .readFileSync(`test/fixtures/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
