import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checksumOf } from '../../source/base/json';
import { makeCopy, parseCopy, takeCopy } from '../../source/store/copy';
import { folderWithRecords, STOCK_IDS } from '../support/files';
import { local, pick, setupOf } from '../support/local';
import { PLACES } from '../support/places';

const textOf = async ({ service }) => (await makeCopy(service.belongings)).text;
const take = ({ service }, text) => takeCopy(service.belongings, parseCopy(text));
const gamesOf = async ({ service }) => (await service.study.list()).games;

function resealed(text, change) {
  const content = { ...JSON.parse(text), checksum: undefined };
  change(content);
  return JSON.stringify({ ...content, checksum: checksumOf(content) });
}

const setUp = (name) => ({ chairs: [{ kind: 'person', name }], chosen: {} });

describe.each(PLACES)('a copy that is taken %s', (_, newPlace) => {
  test('brings games, preferences and practice, changes nothing that is there, and can be taken again', async () => {
    const [from, to] = [local({ folder: folderWithRecords() }), await newPlace().start()];
    const hosting = { address: '192.0.2.1', port: 1, webPort: 2 };
    await from.service.remember({
      name: 'Ann',
      speed: 'slow',
      hosting,
      setups: { dice: setUp('A'), zero: setUp('A') },
    });
    await to.service.remember({ speed: 'fast', setups: { dice: setUp('B') } });
    for (const key of ['dice-finished/1', 'dice-finished/2'])
      await from.service.belongings.practice.note(key, false);
    await to.service.belongings.practice.note('dice-finished/2', true);
    const text = await textOf(from);
    expect(text).not.toMatch('192.0.2.1');
    expect(await take(to, text)).toEqual({ added: STOCK_IDS.length, known: 0 });
    expect(await take(to, text)).toEqual({ added: 0, known: STOCK_IDS.length });
    expect(await gamesOf(to)).toEqual(await gamesOf(from));
    expect(to.service.preferences()).toMatchObject({
      name: 'Ann',
      speed: 'fast',
      setups: { dice: setUp('B'), zero: setUp('A') },
    });
    expect(to.service.belongings.practice.missed).toEqual(['dice-finished/1']);
  });

  test('goes on from the further of two, and keeps both if they have parted', async () => {
    const place = newPlace();
    const [from, to] = [local(), await place.start()];
    const client = await from.service.create(setupOf('zero', 'Ann,Bob'));
    const lengths = async () => (await gamesOf(to)).map(({ moveCount }) => moveCount).sort();
    const early = await textOf(from);
    await take(to, early);
    const [id] = await place.ids();
    const stored = await place.read(`games/${id}.json`);
    await pick(client, 1);
    await from.service.belongings.practice.note(`${id}/0`, false);
    await take(to, await textOf(from));
    await take(to, early);
    expect([await lengths(), await place.read(`games/${id}.json`)]).toEqual([[1], stored]);
    const further = (await gamesOf(to))[0].id;
    expect(to.service.belongings.practice.missed).toEqual([`${further}/0`]);

    await pick(await to.service.resume(further), 2);
    for (const column of [3, 4]) await pick(client, column);
    for (const _ of ['once', 'again']) await take(to, await textOf(from));
    expect(await lengths()).toEqual([2, 3]);
  });

  test('says how far it got when there is no room, and finishes when there is', async () => {
    const place = newPlace();
    const [text, to] = [await textOf(local({ folder: folderWithRecords() })), await place.start()];
    const mend = place.fill();
    await expect(take(to, text)).rejects.toThrow('after 0 games: the disk is full');
    mend();
    expect((await take(to, text)).added).toBe(STOCK_IDS.length);
  });

  test('never uses an id as a path', async () => {
    const place = newPlace();
    const text = resealed(await textOf(local({ folder: folderWithRecords() })), ({ games }) => {
      for (const [index, id] of ['../preferences', 'a/b', 'CON', '', 'x-'.repeat(200)].entries())
        games[index].id = id;
    });
    await take(await place.start(), text);
    expect(await place.ids()).toEqual(
      STOCK_IDS.map(() => expect.stringMatching(/^(dice|zero)-\d{8}-\w{6}$/)),
    );
  });

  test('has a game that could not be saved', async () => {
    const place = newPlace();
    const from = await place.start();
    place.fill();
    await pick(await from.service.create(setupOf('zero', 'Ann,Bob')), 1);
    expect(parseCopy(await textOf(from)).games).toMatchObject([{ record: { moves: [{ at: [0, 1] }] } }]);
  });
});

// This file is never regenerated: every release has to open it.
const SOUND = fs.readFileSync('test/fixtures/copy-v1.json', 'utf8');

test('a copy of version 1 opens', () => {
  const { games, preferences, practice } = parseCopy(SOUND);
  expect(games.map(({ result }) => result.scores)).toEqual([
    [114, 205],
    [61, 37],
  ]);
  expect([preferences, practice]).toEqual([{ name: 'Ann', speed: 'fast' }, [['dice-unfinished/4', false]]]);
});

test.each([
  ['cut off', SOUND.slice(0, 900)],
  ['empty', ''],
  ['not valid JSON', 'hello'],
  ['not a copy', '{"version":1}'],
  ['newer Tenfold', SOUND.replace('"version":1', '"version":2')],
  ['checksum does not match', SOUND.replace('"fast"', '"slow"')],
  [
    'the game dice-unfinished: it was edited',
    resealed(SOUND, ({ games }) => games[0].record.coached.push(0)),
  ],
])('a copy is refused as %s', (cause, text) => {
  expect(() => parseCopy(text)).toThrow(cause);
});
