import type { Changes } from '../../base/changes';
import { withoutHolders } from '../../service/base-service';
import type { ChatLine, Person, ServiceState } from '../../service/contract';
import type { Host } from '../host';
import type { Talker } from '../players/chat';
import type { Player } from '../players/roster';
import { tablesFor } from './table-list';

type Parts = {
  readonly host: Host;
  readonly player: Player;
  readonly talker: Talker;
  readonly sshCommand: string;
  /** Told of each change, in its turn among all the host's windows. */
  readonly screens: Changes;
};

/**
 * The lobby as one player may know it. Each part is worked out when it is asked for, and stays the same object
 * until it changes, so that a screen can leave it alone.
 */
export class LobbyView {
  readonly #parts: Parts;
  readonly #unsubscribes: (() => void)[];
  #lists: (Omit<ServiceState, 'company'> & { readonly people: Person[] }) | undefined;
  #chat: ChatLine[] | undefined;
  #state: ServiceState | undefined;
  #muted: readonly string[] | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    const { host, screens } = parts;
    const follow = (changes: Changes, forget: () => void) =>
      changes.subscribe(() => {
        forget();
        host.redraws.add(screens);
      });
    this.#unsubscribes = [
      follow(host.lobby.changes, () => this.#forgetLists()),
      follow(host.presence.changes, () => this.#forgetLists()),
      follow(host.lobby.messages, () => this.#forgetChat()),
    ];
  }

  get state(): ServiceState {
    // The same player may have muted someone in another window.
    const { muted } = this.#parts.player.preferences.current;
    if (muted !== this.#muted) this.#forgetChat();
    this.#muted = muted;
    this.#lists ??= this.#currentLists();
    this.#chat ??= this.#parts.talker.hears(this.#parts.host.lobby.chat);
    const { unfinished, host, people } = this.#lists;
    this.#state ??= { unfinished, host, company: { people, chat: this.#chat } };
    return this.#state;
  }

  /** After the player's own doing, which they see at once. */
  refresh() {
    this.#forgetLists();
    this.#parts.screens.announce();
  }

  close() {
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }

  #forgetLists() {
    this.#lists = this.#state = undefined;
  }

  #forgetChat() {
    this.#chat = this.#state = undefined;
  }

  #currentLists() {
    const { host, player, talker, sshCommand } = this.#parts;
    const unfinished = host.tables.latestUnfinished(player.holder);
    const { tables, people } = host.overview();
    return {
      unfinished: unfinished && withoutHolders(unfinished),
      host: {
        ownName: player.name,
        isGuest: player.isGuest,
        sshCommand,
        ...tablesFor(tables, player.holder),
      },
      people: talker.sees(people),
    };
  }
}
