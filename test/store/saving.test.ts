import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runTaskHere } from '../../source/games/tasks';
import { Archive } from '../../source/store/archive';
import { Match } from '../../source/table/match';
import { ManualClock } from '../support/clock';
import { dashboard, game } from '../support/dashboard';
import { scratchFolder } from '../support/files';
import { recordFor } from '../support/games';

afterEach(() => vi.restoreAllMocks());

const pacing = () => ({ clock: new ManualClock(), runTask: runTaskHere });
const pick = (match, column) => match.play(0, { type: 'pick', at: [0, column] });
const picksIn = (archive, id) => archive.open(id).record.moves.map(({ at }) => at[1]);

function started() {
  const folder = scratchFolder();
  const archive = new Archive(folder);
  const slot = archive.newSlot();
  const match = new Match(recordFor('zero', 'Ann,Bob'), slot, pacing());
  match.save();
  return { folder, archive, slot, match };
}

test('a move is on disk before anyone is told of it', () => {
  const { archive, slot, match } = started();
  const onDisk = [];
  match.changes.subscribe(() => onDisk.push(picksIn(archive, slot.id)));
  pick(match, 4);
  expect(onDisk).toEqual([[4]]);
  expect(fs.statSync(archive.fileOf(slot.id)).mode & 0o777).toBe(0o600);
});

test("two copies of one game never overwrite each other's moves", () => {
  const { archive, slot, match } = started();
  const { record, slot: otherSlot } = archive.open(slot.id);
  const other = new Match(record, otherSlot, pacing());
  pick(match, 1);
  pick(other, 2);
  pick(match, 3);
  pick(other, 4);
  expect(picksIn(archive, slot.id)).toEqual([1, 3]);
  expect(picksIn(archive, otherSlot.id)).toEqual([2, 4]);
  expect(other.saving.warning).toMatch('saved as a separate one');
});

test('a copy that is in the middle of saving is not overwritten, and a killed one is no obstacle', () => {
  const { folder, archive, slot, match } = started();
  const { id } = slot;
  const draftBy = (pid) => fs.writeFileSync(path.join(folder, 'drafts', `${pid}.x.${id}.json`), '{');
  draftBy(2 ** 22 + 1);
  draftBy(process.pid);
  pick(match, 1);
  expect(fs.readdirSync(path.join(folder, 'drafts'))).toEqual([]);
  draftBy(process.ppid);
  pick(match, 2);
  expect(picksIn(archive, id)).toEqual([1]);
  expect(picksIn(archive, slot.id)).toEqual([1, 2]);
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
])('on %s play goes on under a warning, leaving asks first, and saving catches up', async (code, cause) => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  const { id } = app.venue.latestUnfinished();
  const write = vi.spyOn(fs, 'writeFileSync').mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  await app.press('enter right enter');
  expect(app.text).toMatch(`Not saved: ${cause}`);
  expect(app.text).toMatch('pick 3 of 3');
  await app.press('q');
  expect(app.text).toMatch('Leave anyway?');
  await app.press('enter');
  expect(picksIn(app.venue.archive, id)).toEqual([]);

  write.mockRestore();
  await app.pass(3000);
  expect(app.text).not.toMatch('Not saved');
  expect(picksIn(app.venue.archive, id)).toEqual([0, 1]);
  expect(app.quit).not.toHaveBeenCalled();
});
