import type { Changes } from '../base/changes';
import { dateAt, dayBefore } from '../games/daily';
import { idOf, OWNER } from '../match/holders';
import type { Company, ServiceState, TalkCommand } from '../service/contract';
import { withoutHolders } from '../study/own-games';
import type { Host } from './host';
import { HostedChat } from './players/chat';
import type { Player } from './players/roster';
import { gamesOf, gameToContinue, lobbyTables } from './tables/lists';
import { isListed } from './tables/waits';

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
    this.#unsubscribes = [host.tables, host.lobbyChat, host.presence, host.access, player].map(
      ({ changes }) =>
        changes.subscribe(() => {
          this.#state = undefined;
          if (changes !== host.lobbyChat.changes) this.#lists = undefined;
          host.redraws.add(screens);
        }),
    );
  }

  /** It stays the same object until something changes, as React asks of a store. */
  get state(): ServiceState {
    this.#lists ??= this.#currentLists();
    const { people, unfinished, host } = this.#lists;
    this.#state ??= {
      unfinished,
      host,
      company: { people, chat: this.chat.hears(this.#host.lobbyChat.chat) },
    };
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
        ? this.#host.lobbyChat.say(this.chat.write(command.text))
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

  #absent(): string[] {
    const { roster, presence } = this.#host;
    const here = new Set(presence.windows.map(({ player }) => player.id));
    return roster.ids
      .flatMap((id) => (!here.has(id) && roster.holderOf(id) && roster.nameOf(id)) || [])
      .sort();
  }

  #currentLists(): Lists {
    const { presence, access } = this.#host;
    const { holder, name } = this.#player;
    const unfinished = gameToContinue(this.#host, holder);
    return {
      unfinished: unfinished && withoutHolders(unfinished),
      host: {
        ownName: name,
        wayBack: this.wayBack,
        ...(holder === OWNER && { absent: this.#absent(), warning: access.addresses.warning }),
        ...lobbyTables(this.#host, holder),
        games: gamesOf(this.#host, holder).filter(isListed),
      },
      people: this.chat.sees(presence.people()),
    };
  }
}
