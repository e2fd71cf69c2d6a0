import { Changes } from '../../base/changes';
import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import { type Chat, type NewMessage, NO_CHAT, newMessage, withMessage } from '../../room/chat';
import type { ChatLine, Person } from '../../service/contract';
import type { PlayerChat } from '../../service/table-state';
import { addressIdOf } from './networks';
import type { Player, Roster } from './roster';

/** Each of the last hundred mutes has an id and an address. */
const MAX_MUTED = 200;

/** What is said in the lobby. It is never stored. */
export class LobbyChat {
  readonly changes = new Changes();
  chat = NO_CHAT;

  say(message: NewMessage) {
    this.chat = withMessage(this.chat, message);
    this.changes.announce();
  }
}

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

  write(text: string): NewMessage {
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
    return this.#roster.hasMuted(this.#player.id, id);
  }
}
