import { Refusal } from '../games/refusal';
import { quoted } from '../games/words';
import { type Message, newMessage } from './chat';
import type { Player, Roster } from './roster';
import type { ChatLine, Person } from './service';

const MAX_MUTED = 100;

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
    const others = this.#player.preferences.current.muted.filter((other) => other !== id);
    return this.#player.preferences.update({ muted: (isMuted ? [...others, id] : others).slice(-MAX_MUTED) });
  }

  sees(people: readonly Present[]): Person[] {
    const { id: own, preferences } = this.#player;
    const { muted } = preferences.current;
    return people.map(({ id, person }) => {
      const isMe = id === own;
      const isMuted = muted.includes(id);
      return isMe || isMuted ? { ...person, isMe, isMuted } : person;
    });
  }

  hears(chat: readonly Message[]): ChatLine[] {
    const { id: own, preferences } = this.#player;
    return chat
      .filter(({ author }) => !author || !preferences.current.muted.includes(author.id))
      .map(({ id, text, author }) => ({ id, text, name: author?.name, isMine: author?.id === own }));
  }
}
