// Keeps what a table knows besides its game, so that neither a restart nor a week without a visitor loses it.

import fs from 'node:fs';
import { ignoreRefusal } from '../../base/refusal';
import type { Room } from '../../room/room';
import { isAnyTime, type TableFacts } from '../../room/state';
import { type Disk, inBlocks } from '../../store/disk';
import { ignoreFileFault, recover } from '../../store/faults';
import { openTableFile, tableFileOf } from '../../store/host-files';

type TableFile = ReturnType<typeof openTableFile>;
type Kept = TableFile['content'];

function keptOf({ state, chat }: Room): Kept {
  const { chosen, opener, removed, series, next, paceVotes, play } = state;
  return {
    game: play?.match.file.id,
    chosen,
    opener,
    removed,
    series,
    // After a restart, the first one back would otherwise begin the next game without the others.
    next: isAnyTime(state) ? next : { ...next, agreed: [] },
    paceVotes,
    chat: chat.messages.flatMap(({ text, author, isKept }) => (isKept && author ? { text, author } : [])),
  } as Kept;
}

/** Whether there is anything that could not be worked out from the game's record. */
const isWorthKeeping = ({ game, removed = [], series, next, paceVotes = [], chat = [] }: Kept) =>
  [removed, paceVotes, chat, ...Object.values(next ?? {})].some(
    (part) => part && (!Array.isArray(part) || part.length > 0),
  ) ||
  (series?.latest !== undefined && (series.games > 1 || series.latest !== game));

export class TableFiles {
  readonly #folder: string;
  readonly #disk: Disk;
  /** The files of closed rooms whose last write is still under way. Reading them anew would miss that. */
  readonly #behind = new Map<string, TableFile>();

  constructor(folder: string, disk: Disk) {
    this.#folder = folder;
    this.#disk = disk;
  }

  /** Makes a room with what its table has kept, and keeps that up to date. `id` is that of the table's game. */
  open(code: string, id: string | undefined, makeRoom: (facts: Partial<TableFacts>) => Room): Room {
    const file = this.#behind.get(code) ?? openTableFile(this.#folder, this.#disk, code);
    const { game, chat = [], chosen, opener, removed, series, next, paceVotes } = file.content;
    const facts = { chosen, opener, removed, series, ...(game === id && { next, paceVotes }) };
    const room = makeRoom(Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined)));
    room.chat.restore(chat);
    let last: readonly unknown[] = [];
    const follow = () => {
      const { state } = room;
      const parts = [
        state.opener,
        state.removed,
        state.series,
        state.next,
        state.paceVotes,
        room.chat.messages,
      ];
      if (
        room.isClosed ||
        room.snapshot.matches('starting') ||
        parts.every((part, index) => part === last[index])
      )
        return;
      last = parts;
      this.#write(code, file, keptOf(room));
    };
    for (const { changes } of [room, room.chat]) changes.subscribe(follow);
    return room;
  }

  /** For a table that is gone for good. */
  remove(code: string) {
    recover(() => fs.rmSync(tableFileOf(this.#folder, code), { force: true }), ignoreFileFault);
  }

  #write(code: string, file: TableFile, kept: Kept) {
    const isNew = file.content.chosen === undefined;
    const [before, after] = [file.content, { ...file.content, ...kept }].map((content) =>
      JSON.stringify(content),
    );
    if (before === after || (isNew && !isWorthKeeping(kept))) return;
    this.#disk.bytesAdded +=
      inBlocks(Buffer.byteLength(after ?? '')) - (isNew ? 0 : inBlocks(Buffer.byteLength(before ?? '')));
    this.#behind.set(code, file);
    // A write that fails is logged and tried again.
    void file
      .update((stored) => ({ ...stored, ...kept }))
      .catch(ignoreRefusal)
      .then(() => file.isBehind || this.#behind.delete(code));
  }
}
