import type { Changes } from '../../base/changes';
import { dateAt, dayBefore } from '../../games/daily';
import { idOf } from '../../match/holders';
import { paceIn } from '../../match/pace';
import { ratingOf } from '../../match/rating';
import type { Setup } from '../../match/seats';
import type { Room } from '../../room/room';
import { isAnyTime, isOpenSeat, isPlayer, playersHere, type RoomState } from '../../room/state';
import type { Company, ListedTable, ServiceState, TalkCommand } from '../../service/contract';
import { ratingAt, stageOf } from '../../service/table-state';
import type { Summary } from '../../store/games/summary';
import type { WaitingTable } from '../../store/host-files';
import { withoutHolders } from '../../study/own-games';
import type { Host } from '../host';
import { HostedChat } from '../players/chat';
import type { Player } from '../players/roster';
import { gamesOf, isAnyTimeGame } from '../players/waiting-games';
import type { Lobby } from './lobby';

/** The lobby lists this many of other people's abandoned tables, whose players may be right back. */
const ABANDONED_LISTED = 3;
/** And this many of the any-time tables that wait for players with nobody at them. */
const INVITATIONS_LISTED = 20;

export function actionAt({ seats }: Pick<RoomState, 'seats'>, holder: string): ListedTable['action'] {
  if (seats.some((seat) => seat.holder === holder)) return 'return';
  return seats.some(isOpenSeat) ? 'join' : 'watch';
}

function listingOf(room: Room, viewer: string): ListedTable {
  const { state } = room;
  const { game, seats, play, windows } = state;
  const playerCount = new Set(playersHere(state).map(({ holder }) => holder)).size;
  return {
    code: state.parts.hosting?.code ?? '',
    game,
    names: seats.flatMap(({ name }) => name ?? []),
    action: actionAt(state, viewer),
    stage: stageOf(room),
    isRated: ratingAt(state)?.isRated ?? false,
    freeSeats: seats.filter(isOpenSeat).length,
    round: play?.position.view.round ?? 0,
    watchers: new Set(windows.map(({ holder }) => holder)).size - playerCount,
    isAnyTime: isAnyTime(state),
    isAbandoned: playerCount === 0 && !isAnyTime(state),
  };
}

const invitationOf = (table: WaitingTable): ListedTable => ({
  code: table.code,
  game: table.game,
  names: table.seats.flatMap(({ name }) => name ?? []),
  action: 'join',
  stage: 'waiting',
  isRated: ratingOf(table).isRated,
  freeSeats: table.seats.filter(isOpenSeat).length,
  round: 0,
  watchers: 0,
  isAnyTime: true,
  isAbandoned: false,
});

/** The player's own tables come first, then those with someone at them, a free seat, more people, and the latest. */
function tablesFor(lobby: Lobby, viewer: string) {
  const peopleAt = ({ seats }: Pick<Setup, 'seats'>) => seats.filter(({ holder }) => holder).length;
  const invitations = lobby.waitingTables
    .filter(
      (table) =>
        paceIn(table.chosen) &&
        !table.isPrivate &&
        !lobby.withCode(table.code) &&
        actionAt(table, viewer) === 'join',
    )
    .slice(-INVITATIONS_LISTED);
  // The player's own any-time tables are listed with their games.
  const rooms = lobby.rooms.filter(({ state }) =>
    isPlayer(state, viewer) ? !isAnyTime(state) : !state.parts.hosting?.isPrivate,
  );
  const listed = [
    ...invitations.map((table) => ({ table: invitationOf(table), people: peopleAt(table) })),
    ...rooms.map((room) => ({ table: listingOf(room, viewer), people: peopleAt(room.state) })),
  ]
    .reverse()
    .sort(
      (one, other) =>
        Number(other.table.action === 'return') - Number(one.table.action === 'return') ||
        Number(one.table.isAbandoned) - Number(other.table.isAbandoned) ||
        Math.sign(other.table.freeSeats) - Math.sign(one.table.freeSeats) ||
        other.people - one.people,
    )
    .map(({ table }) => table);
  const abandoned = listed.filter(({ isAbandoned, action }) => isAbandoned && action !== 'return');
  const unlisted = Math.max(0, abandoned.length - ABANDONED_LISTED);
  return { tables: listed.slice(0, listed.length - unlisted), unlisted };
}

/** An any-time game is in a list of its own, and does not draw its player back to it. */
export const isLiveGame = ({ hosting }: Summary) => !hosting?.pace;

type Lists = Omit<ServiceState, 'company'> & Pick<Company, 'people'>;

/** The lobby as one window has it: what it shows, and what a player can do there besides going to a table. */
export class LobbyView {
  readonly chat: HostedChat;
  readonly #host: Host;
  readonly #player: Player;
  readonly #screens: Changes;
  readonly #unsubscribes: (() => void)[];
  #state: ServiceState | undefined;
  /** It outlasts a message, so that just the chat is drawn again. Otherwise a message takes over three times as long. */
  #lists: Lists | undefined;

  /** @param screens is told of each change, in its turn among all the host's windows */
  constructor(host: Host, player: Player, screens: Changes) {
    this.chat = new HostedChat(player, host.roster);
    this.#host = host;
    this.#player = player;
    this.#screens = screens;
    this.#unsubscribes = [host.lobby, host.lobby.chat, host.presence, host.access, player].map(
      ({ changes }) =>
        changes.subscribe(() => {
          this.#state = undefined;
          if (changes !== host.lobby.chat.changes) this.#lists = undefined;
          host.redraws.add(screens);
        }),
    );
  }

  /** It stays the same object until something changes, as React asks of a store. */
  get state(): ServiceState {
    this.#lists ??= this.#currentLists();
    const { people, unfinished, host } = this.#lists;
    this.#state ??= { unfinished, host, company: { people, chat: this.chat.hears(this.#host.lobby.chat) } };
    return this.#state;
  }

  /** The line that brings a guest back to their seats. */
  get wayBack(): string | undefined {
    const { returnCode } = this.#player;
    return returnCode && `${this.#host.access.addresses.ssh} back ${returnCode}`;
  }

  async send(command: TalkCommand) {
    const saving =
      command.type === 'say'
        ? this.#host.lobby.chat.say(this.chat.write(command.text))
        : this.chat.mute(command.name, command.isMuted);
    this.refresh();
    await saving;
  }

  standings() {
    const { standings, roster, options } = this.#host;
    const today = dateAt(options.clock.now());
    return standings.rankings([today, dayBefore(today)], this.#player.holder, (holder) =>
      roster.nameOf(idOf(holder)),
    );
  }

  /** Shows the player's own doing at once. */
  refresh() {
    this.#state = undefined;
    this.#lists = undefined;
    this.#screens.announce();
  }

  close() {
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }

  #currentLists(): Lists {
    const { tables, lobby, presence, access } = this.#host;
    const { holder, name } = this.#player;
    const unfinished = tables.latestUnfinished(holder, isLiveGame);
    return {
      unfinished: unfinished && withoutHolders(unfinished),
      host: {
        ownName: name,
        wayBack: this.wayBack,
        hasPage: access.addresses.web !== undefined,
        ...tablesFor(lobby, holder),
        games: gamesOf(this.#host, this.#player).filter(isAnyTimeGame),
      },
      people: this.chat.sees(presence.people()),
    };
  }
}
