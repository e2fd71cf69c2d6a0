import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../source/store/files/record-file';
import { formatRecord } from '../../../source/store/games/format';
import { resultOf } from '../../../source/store/games/summary';
import { highScores, playerStatistics } from '../../../source/study/statistics';
import { folderWithRecords, RECORDS, STOCK_IDS } from '../../support/files';
import { archiveIn } from '../../support/local';

// These files are never regenerated: every release has to open them with these scores.
test.each([
  ['dice-finished', true, [269, 307, 550]],
  ['dice-solitaire', true, [381]],
  ['dice-unfinished', false, [114, 205]],
  ['dice-taken-back', false, [74, 117]],
  ['pad-finished', true, [513]],
  ['pad-renamed', false, [41, 38]],
  ['pad-unfinished', false, [34, 38, 41, 44, 0, 30]],
  ['zero-finished', true, [101, 65, 37]],
  ['zero-unfinished', false, [61, 37]],
  ['zero-clues', true, [50, 34, 105]],
  ['zero-round', true, [62, 87, 126]],
  ['zero-shuffled', true, [47, 30, 71]],
])('the version 1 record %s opens with its scores', async (id, finished, scores) => {
  const { view } = (await readRecord(path.join(RECORDS, `${id}.json`))).running;
  expect(view.toMove === undefined).toBe(finished);
  expect(view.players.map(({ score }) => score)).toEqual(scores);
});

test.each(fs.readdirSync(RECORDS))('the committed record %s is sound', async (name) => {
  await expect(readRecord(path.join(RECORDS, name))).resolves.toBeDefined();
});

const SOUND = fs.readFileSync(path.join(RECORDS, 'zero-unfinished.json'), 'utf8');

function archiveWith(content) {
  const archive = archiveIn(folderWithRecords());
  fs.writeFileSync(archive.fileOf('odd'), content);
  return archive;
}

test.each(
  [
    ['cut off', SOUND.slice(0, 700)],
    ['cut off', ''],
    ['not valid JSON', 'hello'],
    ['not a game record', '[]'],
    ['edited after it was saved', SOUND.replace('"Ann"', '"Eve"')],
    ['edited after it was saved', SOUND.replace(/"scores":\[\d+/, '"scores":[99')],
    ['move 1 is illegal. It is not your turn', SOUND.replace('{"seat":0', '{"seat":1')],
    ['newer Tenfold (format version 2)', SOUND.replace('"version": 1', '"version": 2')],
    ['"options.numbers.0" is missing or wrong', SOUND.replace(/"numbers":\[\d/, '"numbers":[0')],
    ['control code', SOUND.replace('"Ann"', '"A\\u001b[2J"')],
    ['same name', SOUND.replace('"CPU1"', '"ann"')],
    ['larger than the limit of 4 MB', SOUND.padEnd(4 * 2 ** 20 + 1)],
  ].map(([cause, content]) => [cause, Buffer.from(content)]),
)('a record is named as %s, is left alone, and hides no other', async (cause, content) => {
  const archive = archiveWith(content);
  const { games, faults } = await archive.list();
  expect(games).toHaveLength(STOCK_IDS.length);
  expect(faults).toEqual([{ id: 'odd', cause: expect.stringContaining(cause) }]);
  expect(() => archive.open('odd')).toThrow(cause);
  await expect(archive.read('odd')).rejects.toThrow(cause);
  expect(fs.readFileSync(archive.fileOf('odd')).equals(content)).toBe(true);
});

test.each([
  ['with Windows line ends and a mark', `\ufeff${SOUND.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${SOUND}`, 'utf16le')],
  ['laid out anew', JSON.stringify(JSON.parse(SOUND), undefined, 4)],
])('a record saved %s is the same game', (_, content) => {
  const archive = archiveWith(content);
  expect(archive.open('odd').record).toEqual(archive.open('zero-unfinished').record);
});

test('an id is never a path', async () => {
  await expect(archiveWith('').read('../games/dice-finished')).rejects.toThrow('There is no saved game');
  expect(() => archiveWith('').open('../games/dice-finished')).toThrow('There is no saved game');
});

test('the latest game is the one played last, whatever a wrong clock wrote or a copy did to the files', async () => {
  const folder = folderWithRecords();
  const archive = archiveIn(folder);
  const { record, running } = await archive.read('zero-unfinished');
  const save = (id, playedAt, writtenAt) => {
    fs.writeFileSync(
      archive.fileOf(id),
      formatRecord({ ...record, startedAt: playedAt, playedAt }, resultOf(record, running.view)),
    );
    fs.utimesSync(archive.fileOf(id), new Date(writtenAt), new Date(writtenAt));
  };
  save('future', '2099-01-01T00:00:00.000Z', '2026-06-01');
  save('latest', '2026-07-01T00:00:00.000Z', '2026-07-01');
  save('restored', '2026-05-01T00:00:00.000Z', '2026-08-01');
  expect((await archive.latestUnfinished()).id).toBe('latest');
  expect((await archive.list()).games.slice(0, 3).map(({ id }) => id)).toEqual([
    'latest',
    'future',
    'restored',
  ]);
  expect((await archiveIn(folder).latestUnfinished()).id).toBe('latest');
});

describe('statistics', () => {
  const summary = (names, scores, more) => ({
    ...{ game: 'dice', finished: true, playedAt: '', coached: [], seedChosen: false, scores },
    players: names.map((name) => ({ name })),
    winners: [scores.indexOf(Math.max(...scores))],
    attempts: names.map(() => [[1, 2]]),
    ...more,
  });
  const games = [
    summary(['Ann', 'Bob'], [400, 450]),
    summary(['Bob', 'ann'], [300, 500]),
    summary(['Ann'], [480], { coached: [0] }),
    summary(['Bob'], [510], { seedChosen: true }),
    summary(['Ann'], [999], { finished: false }),
  ];

  test('count finished games by player, and wins only against someone', () => {
    expect(playerStatistics(games)[0]).toEqual({
      ...{ name: 'Ann', game: 'dice', games: 3, contests: 2, wins: 1, best: 500, mean: 460 },
      isOwn: true,
      scores: [480, 500, 400],
      attempts: [[3, 6]],
    });
  });

  test("keep each game's high scores apart", () => {
    const mixed = [...games, summary(['Cat', 'Dan'], [104, 60], { game: 'zero' })];
    expect(highScores(mixed, 'dice').map(({ score }) => score)).toEqual([510, 480]);
    expect(highScores(mixed, 'zero').map(({ score }) => score)).toEqual([104, 60]);
  });

  test('mark coached and seeded high scores', () => {
    expect(highScores(games, 'dice')).toMatchObject([
      { name: 'Bob', score: 510, coached: false, seedChosen: true },
      { name: 'Ann', score: 480, coached: true, seedChosen: false },
    ]);
  });
});
