import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import { addressIdOf } from '../../match/holders';
import { type Message, newMessage } from '../../room/chat';
import type { ChatLine, Person } from '../../service/contract';
import type { Player, Roster } from './roster';

/** Each of the last hundred mutes has an id and an address. */
const MAX_MUTED = 200;

/** Someone who is here, and how they look to all others who have not muted them. */
export type Present = { readonly id: string; readonly person: Person };

export const asPresent = ({ id, name, doing }: Record<'id' | 'name' | 'doing', string>): Present => ({
  id,
  person: { name, doing, isMe: false, isMuted: false },
});

/** One player's side of every chat: what they may say, and whom they hear. */
export class Talker {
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

  /** It holds at once. The promise is that of remembering it. */
  mute(name: string, isMuted: boolean): Promise<void> {
    const id = this.#roster.idOf(name);
    if (!id || id === this.#player.id) throw new Refusal(`Nobody else here is called ${quoted(name)}.`);
    // The address keeps them muted if they come back as a guest.
    const address = this.#roster.lastLoginOf(id)?.address;
    const ids = address ? [id, addressIdOf(address)] : [id];
    const others = this.#player.preferences.current.muted.filter((other) => !ids.includes(other));
    return this.#player.preferences.update({ muted: [...others, ...(isMuted ? ids : [])].slice(-MAX_MUTED) });
  }

  sees(people: readonly Present[]): Person[] {
    return people.map((other) => {
      const isMe = other.id === this.#player.id;
      const isMuted = this.#hasMuted(other);
      return isMe || isMuted ? { ...other.person, isMe, isMuted } : other.person;
    });
  }

  hears(chat: readonly Message[]): ChatLine[] {
    return chat
      .filter(({ author }) => !author || !this.#hasMuted(author))
      .map(({ id, text, author }) => ({
        id,
        text,
        name: author?.name,
        isMine: author?.id === this.#player.id,
      }));
  }

  #hasMuted({ id }: { readonly id: string }): boolean {
    if (id === this.#player.id) return false;
    const { muted } = this.#player.preferences.current;
    const address = this.#roster.guestAddressOf(id);
    return muted.includes(id) || (address !== undefined && muted.includes(addressIdOf(address)));
  }
}
