// Reads a host's tables from its folder. A record is written before its table's file, so where the two disagree
// after a crash, the record is right: about which table it belongs to, its seats, its pace and whether it is over.

import fs from 'node:fs';
import { DAY_MS } from '../../base/clock';
import { ignoreRefusal } from '../../base/refusal';
import { paceOf } from '../../match/record';
import { afterRematch } from '../../room/next-game';
import { NO_SERIES } from '../../room/series';
import type { Table } from '../../room/table';
import { ignoreFileFault, recover } from '../../store/faults';
import type { Summary } from '../../store/games/summary';
import {
  openTableFile,
  openWaitingTables,
  type StoredTable,
  storedCodes,
  tableFileOf,
  waitingFileOf,
} from '../../store/table-files';
import type { HostParts } from '../parts';
import type { TableContent } from './hosted-table';
import { fromWaitingTable, Migration } from './migration';

/** A link to a table that closed says why for this long. */
const CLOSED_KEPT_MS = 30 * DAY_MS;

const remove = (file: string) => recover(() => fs.rmSync(file, { force: true }), ignoreFileFault);

function factsIn({ version, time, closeReason, games, seen, chat, ...facts }: StoredTable): Table {
  // A message that was not kept has still used up its id.
  const ids = [...chat.map(({ id }) => id), ...Object.values(seen).map(({ message = 0 }) => message)];
  const messages = chat.map((message) => ({ ...message, isKept: true }));
  return { ...facts, chat: { messages, lastId: Math.max(0, ...ids) } };
}

/** @param records those that carry this table's code, the one played last at the end */
function reconciled(
  code: string,
  stored: StoredTable,
  records: readonly Summary[],
): TableContent | undefined {
  const listed = stored.games.flatMap((id) => records.find((game) => game.id === id) ?? []);
  const games = [...listed, ...records.filter((game) => !listed.includes(game))];
  const [game, expected] = [games.at(-1), stored.games.at(-1)];
  const content = { code, time: stored.time, seen: stored.seen, games };
  let facts = factsIn(stored);
  if (!game) return expected ? undefined : { ...content, facts, closeReason: stored.closeReason };
  if (game.id !== expected) facts = afterRematch(facts, game.seats);
  if (expected && !listed.some(({ id }) => id === expected)) facts = { ...facts, series: NO_SERIES };
  const pace = paceOf(game);
  if (pace !== facts.terms.pace)
    facts = { ...facts, terms: { ...facts.terms, pace }, paceVotes: [], next: { ...facts.next, gone: [] } };
  return { ...content, facts: { ...facts, game: game.game, seats: game.seats } };
}

/** Gives each table in `waiting.json` a file of its own. That list goes only once all of them are saved. */
async function splitWaitingList(
  { options: { folder }, disk, time }: HostParts,
  begun: ReadonlyMap<string, unknown>,
) {
  const list = openWaitingTables(folder, disk);
  let isDone = list.isRead;
  for (const waiting of list.content.tables.filter(({ code }) => !begun.has(code))) {
    const file = openTableFile(folder, disk, waiting.code);
    const { content } = file;
    if (content.version === 2) continue;
    const stored = fromWaitingTable(waiting, content, time.now());
    if (file.isRead) await file.update(() => stored).catch(ignoreRefusal);
    isDone &&= file.isRead && !file.isBehind;
  }
  if (isDone) remove(waitingFileOf(folder));
}

/** @param games all of the host's, the one played last at the end */
export async function readTables(host: HostParts, games: readonly Summary[]): Promise<TableContent[]> {
  const { options, disk, time, roster } = host;
  const records = new Map<string, Summary[]>();
  for (const game of games)
    if (game.hosting) records.set(game.hosting.code, [...(records.get(game.hosting.code) ?? []), game]);
  await splitWaitingList(host, records);
  const migration = new Migration(roster, games);
  const codes = new Set(storedCodes(options.folder));
  return [...new Set([...records.keys(), ...codes])]
    .flatMap((code) => {
      const file = codes.has(code) ? openTableFile(options.folder, disk, code) : undefined;
      const [content = {}, own = []] = [file?.content, records.get(code)];
      if (content.version !== 2 && own.length === 0) return [];
      const stored = content.version === 2 ? content : migration.fromRecords(own, content, time.now());
      if (stored.closeReason && time.now() - stored.time > CLOSED_KEPT_MS)
        return remove(tableFileOf(options.folder, code)) ?? [];
      const table = reconciled(code, stored, own);
      return table ? { ...table, fault: file?.isRead === false ? 'its file cannot be read' : undefined } : [];
    })
    .sort((one, other) => one.time - other.time);
}
