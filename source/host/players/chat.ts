import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import { addressIdOf } from '../../match/holders';
import { type Chat, type Message, newMessage } from '../../room/chat';
import type { ChatLine, Person } from '../../service/contract';
import type { PlayerChat } from '../../service/table-state';
import type { Player, Roster } from './roster';

/** Each of the last hundred mutes has an id and an address. */
const MAX_MUTED = 200;

/** One player's side of every chat on a host. */
export class HostedChat implements PlayerChat {
  readonly #player: Player;
  readonly #roster: Roster;

  constructor(player: Player, roster: Roster) {
    this.#player = player;
    this.#roster = roster;
  }

  get name(): string {
    return this.#player.name;
  }

  write(text: string): Message {
    const { id, name } = this.#player;
    const message = newMessage(text, { id, name });
    if (!this.#player.maySpeak()) throw new Refusal('Not so fast: wait a moment before you say more.');
    return message;
  }

  mute(name: string, isMuted: boolean): Promise<void> {
    const id = this.#roster.idOf(name);
    if (!id || id === this.#player.id) throw new Refusal(`Nobody else here is called ${quoted(name)}.`);
    // The address keeps them muted if they come back as a guest.
    const address = this.#roster.addressOf(id);
    const ids = address ? [id, addressIdOf(address)] : [id];
    const others = this.#player.preferences.current.muted.filter((other) => !ids.includes(other));
    const saving = this.#player.preferences.update({
      muted: [...others, ...(isMuted ? ids : [])].slice(-MAX_MUTED),
    });
    this.#player.changes.announce();
    return saving;
  }

  sees(people: readonly Record<'id' | 'name' | 'doing', string>[]): Person[] {
    return people.map(({ id, name, doing }) => ({
      name,
      doing,
      isMe: id === this.#player.id,
      isMuted: this.#hasMuted(id),
    }));
  }

  hears({ messages }: Chat): ChatLine[] {
    return messages
      .filter(({ author }) => !author || !this.#hasMuted(author.id))
      .map(({ id, text, author }) => ({
        id,
        text,
        name: author?.name,
        isMine: author?.id === this.#player.id,
      }));
  }

  #hasMuted(id: string): boolean {
    if (id === this.#player.id) return false;
    const { muted } = this.#player.preferences.current;
    const address = this.#roster.guestAddressOf(id);
    return muted.includes(id) || (address !== undefined && muted.includes(addressIdOf(address)));
  }
}
