import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';

export function scratchFolder() {
  const parent = fs.mkdtempSync(path.join(os.tmpdir(), 'tenfold-'));
  // A host puts its lock beside the folder. A derived file may still be on its way into it.
  onTestFinished(() => fs.promises.rm(parent, { recursive: true, force: true, maxRetries: 5 }));
  const folder = path.join(parent, 'data');
  fs.mkdirSync(folder);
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

/** Runs `before` ahead of each flush, with the name of the file or folder. If it rejects, so does the flush. */
export function interceptFlushes(before) {
  const { openSync, fsync } = fs;
  const names = new Map();
  const spies = [
    vi.spyOn(fs, 'openSync').mockImplementation((file, ...options) => {
      const descriptor = openSync(file, ...options);
      names.set(descriptor, file);
      return descriptor;
    }),
    vi.spyOn(fs, 'fsync').mockImplementation((descriptor, done) => {
      before(names.get(descriptor)).then(() => fsync(descriptor, done), done);
    }),
  ];
  const restore = () => spies.map((spy) => spy.mockRestore());
  onTestFinished(restore);
  return restore;
}

/** Makes the writes of files with this in their paths fail, until the function that it returns is called. */
export const failWrites = (code, part = '') =>
  interceptFlushes(async (file) => {
    if (file.includes(part)) throw Object.assign(new Error(code), { code });
  });

/** Stalls the writes of files with this in their paths. */
export function holdWrites(part = '') {
  const disk = {};
  const released = new Promise((resolve) => Object.assign(disk, { release: resolve }));
  disk.reached = new Promise((resolve) => {
    interceptFlushes(async (file) => {
      if (!file.includes(part)) return;
      resolve();
      await released;
    });
  });
  return disk;
}
