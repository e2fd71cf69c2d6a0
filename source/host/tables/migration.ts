// Works out the tables that have no file of version 2: those of an older host, and any whose file is lost. It gives
// the same tables at every start until each is first saved, so a host can be killed at any point of it.

import { at } from '../../base/arrays';
import { idOf } from '../../match/holders';
import { parseTerms } from '../../match/terms';
import { holdersOf, NO_WISHES, newTable, type Table } from '../../room/table';
import type { Summary } from '../../store/games/summary';
import type { FirstTableFile, Seen, StoredTable, WaitingTable } from '../../store/table-files';
import type { Roster } from '../players/roster';
import { tableOf } from './hosted-table';
import { turnKey } from './waits';

/** Version 1 listed this many of a player's latest results, and forgot whether older ones were seen. */
const RESULTS_LISTED = 20;

function rulesIn({ gamesBefore, ...given }: WaitingTable['chosen']) {
  return { ...parseTerms(given), gamesBefore: Number(gamesBefore) || undefined };
}

function stored(table: Table, file: FirstTableFile, time: number, games: readonly Summary[]): StoredTable {
  const { opener = table.opener, removed = table.removed, series = table.series, chat = [] } = file;
  const { next, paceVotes = table.paceVotes } =
    file.game === games.at(-1)?.id ? file : ({} as FirstTableFile);
  const proposed = next?.proposal && rulesIn(next.proposal.chosen);
  const proposal = next?.proposal &&
    proposed && { ...next.proposal, chosen: proposed.chosen, isRated: proposed.terms.isRated };
  return {
    version: 2,
    time,
    ...table,
    games: games.map(({ id }) => id),
    opener,
    removed,
    series,
    next: next ? { ...next, gone: [], proposal } : NO_WISHES,
    paceVotes,
    chat: chat.map((message, index) => ({ ...message, id: index + 1 })),
    seen: {},
  } as StoredTable;
}

export function fromWaitingTable(waiting: WaitingTable, file: FirstTableFile, time: number): StoredTable {
  const { terms, ...rules } = rulesIn(waiting.chosen);
  const table = newTable({ ...waiting, ...rules }, { ...terms, isPrivate: waiting.isPrivate });
  const seen = holdersOf(table).map((holder) => [holder, { message: file.chat?.length }]);
  return { ...stored(table, file, time, []), seen: Object.fromEntries(seen) };
}

export class Migration {
  readonly #roster: Roster;
  readonly #marks = new Map<string, Readonly<Record<string, number | 'result'>>>();
  /** By holder: the ids of their latest any-time results. */
  readonly #results = new Map<string, string[]>();

  /** @param games the one played last at the end */
  constructor(roster: Roster, games: readonly Summary[]) {
    this.#roster = roster;
    for (const game of games.filter(({ finished, hosting }) => finished && hosting?.pace && !hosting.time))
      for (const holder of holdersOf(game))
        this.#results.set(holder, [...(this.#results.get(holder) ?? []), game.id].slice(-RESULTS_LISTED));
  }

  /** @param records those that carry the table's code. There is at least one. */
  fromRecords(records: readonly Summary[], file: FirstTableFile, time: number): StoredTable {
    // A game that goes on is the table's latest, and otherwise the file knows better than a clock.
    const rankOf = ({ id, finished }: Summary) => (finished ? Number(id === file.game) : 2);
    const games = records.toSorted((one, other) => rankOf(one) - rankOf(other));
    const game = at(games, games.length - 1);
    const known = tableOf(game);
    const { terms, ...rules } = rulesIn(file.chosen ?? {});
    const isRated = file.chosen ? terms.isRated : known.terms.isRated;
    const table = { ...known, ...rules, terms: { ...known.terms, isRated } };
    // A later game at the table overwrites what an earlier one says of a player.
    const seen = games.flatMap((played) =>
      holdersOf(played).map((holder) => {
        const marks = this.#seenOf(holder, played, played === game);
        return [holder, { ...marks, message: file.chat?.length }];
      }),
    );
    return { ...stored(table, file, time, games), seen: Object.fromEntries(seen) };
  }

  /** Whoever is to move counts as told, as a notice may have gone out. */
  #seenOf(holder: string, game: Summary, isLatest: boolean): Seen {
    const mark = game.hosting?.pace && this.#marksOf(holder)[game.id];
    const isUnseen = isLatest && mark !== 'result' && this.#results.get(holder)?.includes(game.id);
    return {
      log: typeof mark === 'number' ? { game: game.id, lines: mark } : undefined,
      result: game.finished && !isUnseen ? game.id : undefined,
      call: game.seats[game.toMove ?? -1]?.holder === holder ? turnKey(game) : undefined,
    };
  }

  #marksOf(holder: string) {
    const marks =
      this.#marks.get(holder) ?? this.#roster.preferencesOf(idOf(holder))?.file.content.seen ?? {};
    this.#marks.set(holder, marks);
    return marks;
  }
}
