import { nameKey } from '../base/names';
import { Refusal } from '../base/refusal';
import { listed, plural, quoted } from '../base/words';
import { idOf } from '../match/holders';
import { newMessage } from '../room/chat';
import type { Listing } from '../store/games/summary';
import type { Ban } from '../store/host-files';
import type { Host } from './host';
import { BANNED } from './players/bans';
import { newDeviceLink } from './players/identity';
import { GUEST_MARK, namedAs } from './players/names';
import { networkOf } from './players/networks';
import type { OpenWindow } from './players/presence';
import type { RatingRow } from './standings';

const KICKED = "This host's operator has disconnected you. You can connect again.";
const FORGOTTEN = "This host's operator has freed your name. To play on, use the invitation again.";

type Connected = {
  readonly name: string;
  readonly guest: boolean;
  readonly doing: string;
  readonly table: string | null;
  readonly address: string | null;
  readonly fingerprint: string | null;
};

/** What an order came to, in a sentence and in figures. */
type Outcome = { readonly message: string; readonly name?: string; readonly connections?: number };

/** A guest can be named without their mark, unless a key has that name. */
const meaningsOf = (name: string) => [name.trim(), name.trim() + GUEST_MARK];

/** What `tenfold host` can ask of a running host. */
export class Operator {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  who(): Connected[] {
    return this.#host.presence.people().map(({ name, doing, room, player: { isGuest, login } }) => ({
      name,
      guest: isGuest,
      doing,
      table: room?.state.parts.host?.code ?? null,
      address: login.address ?? null,
      fingerprint: login.fingerprint ?? null,
    }));
  }

  history(): Promise<Listing> {
    return this.#host.archive.list();
  }

  standings(): RatingRow[] {
    const { standings, roster } = this.#host;
    return standings.ratings((holder) => roster.nameOf(idOf(holder)));
  }

  bans(): readonly Ban[] {
    return this.#host.bans.all;
  }

  /** With `new`, the invitation is replaced first. */
  async invite(text = '') {
    const { access, options } = this.#host;
    access.checkTakesInvitations();
    if (text === 'new') {
      await access.renew();
      options.log('the operator: Replaced the invitation.');
    }
    const { link = null, ssh } = access.invitationTo();
    return { link, ssh };
  }

  async link(given: string) {
    const { id, name } = this.#playerNamed(given);
    const { link = null, code, ssh } = await newDeviceLink(this.#host, id);
    this.#done(`Made a device link for ${name}.`);
    return { name, link, code, ssh };
  }

  async forget(given: string): Promise<Outcome> {
    const { roster, devices, tables, disk } = this.#host;
    const { id, name, holder } = this.#playerNamed(given);
    const check = () => {
      if (tables.of(holder).some((table) => table.stage !== 'closed' && table.people.includes(holder)))
        throw new Refusal(`${name} has a game or a seat here. To let them back in, see tenfold host link.`);
    };
    check();
    const connections = this.#disconnect(this.#windowsOf(name), FORGOTTEN);
    // A write that is under way would bring their file back.
    await disk.rest();
    check();
    roster.forget(id);
    await devices.forget(holder);
    return this.#done(`The name ${name} is free.`, name, connections);
  }

  say(text: string): Outcome {
    const { lobbyChat, tables, presence } = this.#host;
    const message = newMessage(text);
    lobbyChat.say(message);
    for (const room of tables.rooms) room.send({ type: 'say', message });
    const { length } = presence.people();
    return { message: `Said to ${plural(length, 'person', 'people')}.`, connections: length };
  }

  kick(given: string): Outcome {
    const windows = meaningsOf(given)
      .map((name) => this.#windowsOf(name))
      .find(({ length }) => length > 0);
    const name = windows?.[0]?.player.name;
    if (!windows) throw new Refusal(`Nobody called ${quoted(given)} is connected. See tenfold host who.`);
    return this.#done(`Disconnected ${name}.`, name, this.#disconnect(windows, KICKED));
  }

  async ban(given: string): Promise<Outcome> {
    const { bans, presence, options } = this.#host;
    const target = meaningsOf(given)
      .map((name) => this.#targetOf(name))
      .find(Boolean);
    if (!target) throw new Refusal(`There is no player called ${quoted(given)}. See tenfold host who.`);
    const saving = bans.add({ ...target, since: new Date(options.clock.now()).toISOString() });
    const banned = presence.windows.filter(({ player }) => bans.keepsOut(player.login));
    const address = target.address ?? target.seenAt?.[0];
    const held = listed(
      [target.id ? ['their key'] : [], address ? [`the address ${networkOf(address)}`] : []].flat(),
    );
    const others = [...new Set(banned.map(({ player }) => player.name))].filter(
      (name) => name !== target.name,
    );
    for (const { player, disconnect } of banned)
      disconnect(player.name === target.name ? BANNED : (bans.keepsOut(player.login) ?? BANNED));
    const outcome = this.#done(
      `Banned ${target.name}, by ${held}.${others.length > 0 ? ` That also disconnected ${listed(others)}.` : ''}`,
      target.name,
      banned.length,
    );
    await saving;
    return outcome;
  }

  async unban(given: string): Promise<Outcome> {
    const { bans } = this.#host;
    const name = meaningsOf(given)
      .map((wanted) => namedAs(wanted, bans.all)?.name)
      .find(Boolean);
    if (!name) throw new Refusal(`Nobody called ${quoted(given)} is banned. See tenfold host bans.`);
    await bans.lift((ban) => nameKey(ban.name) === nameKey(name));
    return this.#done(`Lifted the ban on ${name}.`, name);
  }

  #idOf(name: string): string | undefined {
    const ids = this.#host.roster.idsReadAs(name);
    if (ids.length > 1)
      throw new Refusal(`Several names read as ${quoted(name)}. Copy one from tenfold host who.`);
    return ids[0];
  }

  #playerNamed(given: string) {
    const { roster } = this.#host;
    const id = this.#idOf(given.trim()) ?? '';
    const [name, holder] = [roster.nameOf(id), roster.holderOf(id)];
    if (!name || !holder) throw new Refusal(`No player with a key or a browser is called ${quoted(given)}.`);
    return { id, name, holder };
  }

  #windowsOf(name: string): OpenWindow[] {
    const id = this.#idOf(name);
    return this.#host.presence.windows.filter(({ player }) => player.id === id);
  }

  #targetOf(given: string): Pick<Ban, 'name' | 'id' | 'address' | 'seenAt'> | undefined {
    const { roster, presence } = this.#host;
    const guest = presence.latestGuest(given);
    if (guest) return guest;
    const id = this.#idOf(given);
    if (id === undefined) return undefined;
    const address = roster.addressOf(id);
    return { name: roster.nameOf(id) ?? given, id, seenAt: address ? [address] : [] };
  }

  #disconnect(windows: readonly OpenWindow[], reason: string): number {
    for (const window of windows) window.disconnect(reason);
    return windows.length;
  }

  #done(message: string, name?: string, connections?: number): Outcome {
    this.#host.options.log(`the operator: ${message}`);
    return { message, name, connections };
  }
}

export const ORDERS = [
  'who',
  'invite',
  'link',
  'forget',
  'say',
  'kick',
  'ban',
  'unban',
  'bans',
  'history',
  'standings',
] as const;

export type Order = (typeof ORDERS)[number];

export async function obey(operator: Operator, request: unknown) {
  const { order, text = '' } = request as { order: Order; text?: string };
  if (!ORDERS.includes(order)) throw new Refusal('The host is of another version. Restart it.');
  return operator[order](text);
}
