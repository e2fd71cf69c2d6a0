import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tenfold-'));
  // A derived file may still be on its way into it.
  onTestFinished(() => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export const RECORDS = path.resolve('test/fixtures/records-v1');

/** Tests know these by their order and their scores, so a record that is committed later stays out. */
export const STOCK_IDS = [
  'dice-finished',
  'dice-solitaire',
  'dice-unfinished',
  'zero-finished',
  'zero-unfinished',
];

/** A data folder that holds the stock of committed records. */
export function folderWithRecords() {
  const folder = scratchFolder();
  for (const id of STOCK_IDS)
    fs.cpSync(path.join(RECORDS, `${id}.json`), path.join(folder, 'games', `${id}.json`));
  return folder;
}

export const casesIn = (name) =>
  fs
    .readFileSync(`test/fixtures/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));

/** Runs `before` ahead of each write to a draft, once the draft has been made. */
function interceptWrites(before) {
  const { open } = fs.promises;
  const spy = vi.spyOn(fs.promises, 'open').mockImplementation(async (...args) => {
    const handle = await open(...args);
    const write = handle.writeFile.bind(handle);
    return Object.assign(handle, { writeFile: (content) => before(args[0]).then(() => write(content)) });
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

/** Makes every write fail with this code, until the function that it returns is called. */
export const failWrites = (code) =>
  interceptWrites(() => Promise.reject(Object.assign(new Error(code), { code })));

/** Stalls the writes of files with this in their names. */
export function holdWrites(part = '') {
  const disk = {};
  const released = new Promise((resolve) => Object.assign(disk, { release: resolve }));
  disk.reached = new Promise((resolve) => {
    interceptWrites(async (file) => {
      if (!file.includes(part)) return;
      resolve();
      await released;
    });
  });
  return disk;
}
