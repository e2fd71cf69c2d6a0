// What the store promises wherever its files are.

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { PracticeLog } from '../../source/store/study-files';
import { dashboard, game } from '../support/dashboard';
import { RECORDS, STOCK_IDS } from '../support/files';
import { move, pick, playOn, setupOf } from '../support/local';
import { inBrowser, PLACES } from '../support/places';

const setUp = (id) => ({ setups: { [id]: { chairs: [{ kind: 'person', name: 'Ann' }], chosen: {} } } });

async function started(place, setup = setupOf('zero', 'Ann,Bob')) {
  const parts = await place.start();
  const client = await parts.service.create(setup);
  const [id] = await place.ids();
  const copyAs = async (name) => place.write(`games/${name}.json`, await place.read(`games/${id}.json`));
  return { ...parts, client, id, copyAs };
}

async function picksIn(place) {
  const archive = await place.archive();
  return (await place.ids()).map((id) => archive.open(id).record.moves.map(({ at }) => at[1])).sort();
}

const listed = async (place) =>
  (await (await place.archive()).list()).games.map(({ id, moveCount }) => `${id}: ${moveCount}`);

describe.each(PLACES)('%s', (_, newPlace) => {
  test('a move is stored before anyone is told of it', async () => {
    const { client, disk, folder, id } = await started(newPlace());
    const stored = [];
    client.subscribe(() =>
      stored.push(new TextDecoder().decode(disk.storage.read(`${folder}/games/${id}.json`))),
    );
    await pick(client, 4);
    expect(stored).toEqual([expect.stringContaining('"at":[0,4]')]);
  });

  test("two copies of one game never overwrite each other's moves", async () => {
    const place = newPlace();
    const { client, id } = await started(place);
    const other = await (await place.start()).service.resume(id);
    for (const [column, copy] of [client, other, client, other].entries()) await pick(copy, column + 1);
    expect(await picksIn(place)).toEqual([
      [1, 3],
      [2, 4],
    ]);
    expect(other.state().position.warning).toMatch('saved as a separate one');
    expect(client.state().position.warning).toBeUndefined();
  });

  test('a copy that is running comes to see the games of another', async () => {
    const place = newPlace();
    const { service } = await place.start();
    const { id } = await started(place);
    await expect.poll(async () => (await service.study.list()).games).toMatchObject([{ id }]);
  });

  test('of writers that replace one file at the same moment, exactly one does', async () => {
    const place = newPlace();
    const writers = [await place.open(), await place.open()];
    const file = `${place.folder}/game.json`;
    for (const round of range(25)) {
      await writers[0].replace({ file, content: 'old' });
      const texts = ['a', 'b'].map((writer) => `${writer}${round}`);
      const won = await Promise.all(
        texts.map((content, writer) => writers[writer].replace({ file, expected: 'old', content })),
      );
      expect(texts.filter((_, writer) => won[writer].isReplaced)).toEqual([await place.read('game.json')]);
    }
  });

  test('with no room, play goes on under a warning, and saving catches up', async () => {
    const place = newPlace();
    const app = await dashboard({
      ...game('zero', 'Ann,Bob'),
      folder: place.folder,
      storage: await place.open(),
    });
    const mend = place.fill();
    await app.press('0,0 enter 0,1 enter');
    await app.sees(/pick 3 of 3[\s\S]*Not saved: the disk is full/);
    expect(await picksIn(place)).toEqual([[]]);
    mend();
    await app.pass(3000);
    await app.until(() => !app.text.includes('Not saved'));
    expect(await picksIn(place)).toEqual([[0, 1]]);
  });

  test('a game that is left unsaved is continued from its last move, and is owned up to at the end', async () => {
    const place = newPlace();
    const { service, client } = await started(place);
    place.fill();
    await pick(client, 1);
    await client.leave();
    const again = await service.resume(service.state().unfinished.id);
    expect(again.state().position).toMatchObject({ saved: 'not yet', view: { board: { left: 99 } } });
    expect(await service.close()).toEqual({
      lines: [expect.stringMatching(/^Could not save the game zero-.*: the disk is full\.$/)],
      hasFailed: true,
    });
  });

  test('the index is rebuilt from the records, and notices one that has been damaged', async () => {
    const place = newPlace();
    for (const id of STOCK_IDS)
      await place.write(`games/${id}.json`, fs.readFileSync(path.join(RECORDS, `${id}.json`), 'utf8'));
    const list = async () => (await place.archive()).list();
    const first = await list();
    expect(first.games).toHaveLength(STOCK_IDS.length);
    expect((await (await place.archive()).latestUnfinished()).finished).toBe(false);
    expect(await list()).toEqual(first);
    await place.write('index.json', `${await place.read('index.json')}damage`);
    expect(await list()).toEqual(first);
    await place.write('games/dice-finished.json', '{');
    expect((await list()).faults).toEqual([{ id: 'dice-finished', cause: expect.stringMatching('cut off') }]);
  });

  describe('copies of a record', () => {
    test('are one game, whether they are the same or older', async () => {
      const place = newPlace();
      const { client, id, copyAs } = await started(place);
      await pick(client, 1);
      await copyAs(`${id}.sync-conflict-20260101-101500-ABCDEFG`);
      await pick(client, 2);
      await copyAs(`${id} 2`);
      await place.write(`games/._${id}.json`, '\0\x05\x16\x07');
      expect(await listed(place)).toEqual([`${id}: 2`]);
      expect((await (await place.archive()).list()).faults).toEqual([]);
      expect(await place.ids()).toHaveLength(3);
    });

    test('are one game if the older ends in a keep that was then changed', async () => {
      const place = newPlace();
      const { client, id, copyAs } = await started(place, setupOf('dice', 'Ann'));
      for (const made of [{ type: 'roll' }, { type: 'keep', places: [1] }]) await move(client, made);
      await copyAs(`${id} 2`);
      for (const made of [{ type: 'keep', places: [2] }, { type: 'roll' }]) await move(client, made);
      expect(await listed(place)).toEqual([`${id}: 3`]);
    });

    test('are both kept if they went on differently', async () => {
      const place = newPlace();
      const { client, id, copyAs } = await started(place);
      await copyAs('other');
      for (const column of [1, 2]) await pick(client, column);
      await pick(await (await place.start()).service.resume('other'), 3);
      expect((await listed(place)).sort()).toEqual(['other: 1', `${id}: 2`]);
    });

    test('do not offer to continue a game that is over', async () => {
      const place = newPlace();
      const { client, id, copyAs } = await started(place);
      await copyAs(`${id} 2`);
      await playOn(client);
      for (const _ of range(2)) expect(await (await place.archive()).latestUnfinished()).toBeUndefined();
    });
  });

  describe('small files', () => {
    test('two running copies keep the set-ups and the settings that the other has changed', async () => {
      const place = newPlace();
      const [{ service: one }, { service: other }] = [await place.start(), await place.start()];
      await one.remember(setUp('dice'));
      await other.remember(setUp('zero'));
      await Promise.all([one.remember({ speed: 'fast' }), other.remember({ palette: 'dark' })]);
      expect((await place.start()).service.preferences()).toMatchObject({
        speed: 'fast',
        palette: 'dark',
        setups: { ...setUp('dice').setups, ...setUp('zero').setups },
      });
    });

    test("two running copies keep each other's practice answers", async () => {
      const place = newPlace();
      const open = async () => new PracticeLog((await place.start()).disk, place.folder);
      await (await open()).note('game/1', false);
      const [one, other] = [await open(), await open()];
      await one.note('game/1', true);
      await other.note('game/2', false);
      expect((await open()).missed).toEqual(['game/2']);
    });

    test('fields and values that only a later release knows are kept', async () => {
      const place = newPlace();
      const stored = { version: 1, palette: 'neon', volume: 3, setups: { chess: { clock: 5 } } };
      await place.write('preferences.json', JSON.stringify(stored));
      const { service } = await place.start();
      await service.remember(setUp('dice'));
      expect(service.preferences()).toMatchObject({ palette: 'auto', setups: setUp('dice').setups });
      expect(JSON.parse(await place.read('preferences.json'))).toMatchObject(stored);
    });

    test('newer preferences are left alone, that is said, and a change holds for the visit', async () => {
      const place = newPlace();
      const { service: running } = await place.start();
      await place.write('preferences.json', '{"version":2,"speed":"slow"}');
      const { service } = await place.start();
      expect(service.problem).toBe('preferences.json: it is from a newer Tenfold, and is left as it is.');
      for (const copy of [service, running])
        await expect(copy.remember({ speed: 'fast' })).rejects.toThrow('newer Tenfold');
      expect(service.preferences().speed).toBe('fast');
      expect((await service.close()).hasFailed).toBe(false);
      expect(await place.read('preferences.json')).toBe('{"version":2,"speed":"slow"}');
    });

    test('each damaged file is set aside under a name of its own', async () => {
      const place = newPlace();
      for (const text of ['{"speed":', '[]']) {
        await place.write('preferences.json', text);
        const { service } = await place.start();
        expect(service.problem).toMatch('it is damaged, and has been set aside as preferences.json.damaged');
        await service.remember({ speed: 'fast' });
      }
      const aside = ['damaged', 'damaged-2'].map((end) => place.read(`preferences.json.${end}`));
      expect(await Promise.all(aside)).toEqual(['{"speed":', '[]']);
    });
  });
});

test('a browser that refuses its database is like a full disk, and what it held is not written over later', async () => {
  const place = inBrowser();
  await (await place.start()).service.remember({ palette: 'dark' });
  const refusing = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const { service } = await place.start();
  const client = await service.create(setupOf('zero', 'Ann,Bob'));
  await pick(client, 1);
  expect(client.state().position.warning).toMatch('Not saved: this browser stores nothing');
  await expect(service.remember({ speed: 'fast' })).rejects.toThrow('not saved');
  refusing.mockRestore();
  expect((await service.close()).hasFailed).toBe(false);
  expect(await picksIn(place)).toEqual([[1]]);
  expect((await place.start()).service.preferences()).toMatchObject({ palette: 'dark', speed: 'fast' });
});
