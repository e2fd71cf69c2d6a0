// The two places where the store keeps its files, behind one face, so that the same tests run on both.

import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { systemClock } from '../../source/base/clock';
import { Database } from '../../source/site/database';
import { fileStorage } from '../../source/store/files/file-storage';
import { Folders } from '../../source/store/games/save-file';
import { failWrites, scratchFolder } from './files';
import { archiveIn, local } from './local';

/** `open` starts one more copy of the program. `fill` makes writes fail, until the function that it returns is called. */
function placeOf(folder, open, fill) {
  const at = (name) => `${folder}/${name}`;
  return {
    folder,
    open,
    fill,
    start: async (options) => local({ folder, storage: await open(), ...options }),
    archive: async () => archiveIn(folder, await open()),
    ids: async () => new Folders(folder, await open()).ids(),
    write: async (name, content) => (await open()).replace({ file: at(name), content }),
    read: async (name) => new TextDecoder().decode((await open()).read(at(name))),
  };
}

export const onDisk = () =>
  placeOf(
    scratchFolder(),
    async () => fileStorage(),
    () => failWrites('ENOSPC'),
  );

export function inBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  onTestFinished(() => void vi.unstubAllGlobals());
  async function open() {
    const database = new Database(systemClock);
    onTestFinished(() => database.close());
    await database.load().catch(() => {});
    return database;
  }
  function fill() {
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    return () => put.mockRestore();
  }
  return placeOf('data', open, fill);
}

export const PLACES = [
  ['on a disk', onDisk],
  ['in a browser', inBrowser],
];
