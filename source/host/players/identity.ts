import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import { OWNER } from '../../match/holders';
import type { ClaimAnswer, DeviceLink, OwnDevice, OwnIdentity } from '../../service/contract';
import type { HostParts } from '../parts';
import type { Player } from './roster';

export const SIGNED_OUT = 'This device has been signed out. To play here again, use a link or a code.';

/** A link that makes one more device the player with this id. */
export async function newDeviceLink({ access, devices, roster }: HostParts, id: string): Promise<DeviceLink> {
  const holder = roster.holderOf(id);
  if (!holder) throw new Refusal('A guest cannot be carried to another device.');
  return access.linkFor(await devices.newLink(holder));
}

/** What one window can do about who plays on which device. */
export class Identity implements OwnIdentity {
  readonly #host: HostParts;
  readonly #player: Player;

  constructor(host: HostParts, player: Player) {
    this.#host = host;
    this.#player = player;
  }

  isTaken(name: string): boolean {
    const id = this.#host.roster.lastingPlayerNamed(name);
    return id !== undefined && id !== this.#player.id;
  }

  async linkFor(name = this.#player.name) {
    const { roster, options } = this.#host;
    const id = roster.idOf(name);
    if (id === undefined || (id !== this.#player.id && this.#player.holder !== OWNER))
      throw new Refusal(`You cannot make a link for ${quoted(name)}.`);
    options.log(`${this.#player.name} made a device link for ${name}`);
    return newDeviceLink(this.#host, id);
  }

  devices(): OwnDevice[] {
    const { holder, login } = this.#player;
    return this.#host.devices.of(holder).map((device) => ({ ...device, isThis: device.id === login.device }));
  }

  async signOut(id: string) {
    const { devices, presence, options } = this.#host;
    if (!this.devices().some((device) => device.id === id && device.maySignOut))
      throw new Refusal('That device cannot be signed out.');
    const saving = devices.signOut(id, this.#player.holder);
    options.log(`${this.#player.name} signed out ${id}`);
    for (const { player, disconnect } of presence.windows)
      if (player.login.device === id) disconnect(SIGNED_OUT);
    await saving;
  }

  async answerClaim(code: string, answer: ClaimAnswer) {
    const { claims, devices, roster, options } = this.#host;
    const claim = claims.waitingFor(this.#player);
    const holder = claim?.code === code && roster.holderOf(claim.id);
    if (!holder) throw new Refusal('That request has been withdrawn.');
    if (answer === 'silence') {
      const saving = this.#player.preferences.update({ takesClaims: false });
      claims.changes.announce();
      return saving;
    }
    if (answer === 'no') return claims.refuse(claim);
    const saving = devices.add(claim.device, holder);
    claims.close(claim.device);
    options.log(`${this.#player.name} let ${claim.device} play as ${roster.nameOf(claim.id)}`);
    await saving;
  }
}
