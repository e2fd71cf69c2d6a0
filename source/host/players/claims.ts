// A claim is a browser's word that it belongs to a player. That player or the host's owner has to confirm it.

import { randomInt } from 'node:crypto';
import { Changes } from '../../base/changes';
import type { Cancel, Clock } from '../../base/clock';
import { Refusal } from '../../base/refusal';
import { OWNER } from '../../match/holders';
import { hourlyLimit } from './hourly-limit';
import type { Player } from './roster';

export const CLAIM_MINUTES = 10;
/** For one name, and from one address. */
export const CLAIMS_AN_HOUR = 5;

const TOO_MANY =
  'That has been asked too often. Try again in an hour, or ask whoever runs this host for a link.';

export type Claim = {
  readonly device: string;
  /** The id of the player that it is for. */
  readonly id: string;
  /** Both sides show it, so that a stranger's claim at the same moment is not taken for the player's. */
  readonly code: string;
  isRefused: boolean;
};

export class Claims {
  readonly changes = new Changes();
  readonly #clock: Clock;
  readonly #mayAsk: (who: string) => boolean;
  /** By device, the oldest first. */
  readonly #claims = new Map<string, Claim & { readonly cancel: Cancel }>();

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#mayAsk = hourlyLimit(CLAIMS_AN_HOUR, clock);
  }

  from(device: string): Claim | undefined {
    return this.#claims.get(device);
  }

  /** The latest claim that this player can answer, which is the likeliest to be on someone's screen. */
  waitingFor({ id, holder, preferences }: Player): Claim | undefined {
    if (!preferences.current.takesClaims) return undefined;
    return [...this.#claims.values()].findLast(
      (claim) => !claim.isRefused && (claim.id === id || holder === OWNER),
    );
  }

  open(device: string, id: string, network: string): Claim {
    if (!this.#mayAsk(network) || !this.#mayAsk(id)) throw new Refusal(TOO_MANY);
    this.close(device);
    const cancel = this.#clock.after(CLAIM_MINUTES * 60_000, () => this.close(device));
    const claim = { device, id, code: this.#newCode(), isRefused: false, cancel };
    this.#claims.set(device, claim);
    this.changes.announce();
    return claim;
  }

  /** It is kept, so that the browser can be told. */
  refuse(claim: Claim) {
    claim.isRefused = true;
    this.changes.announce();
  }

  close(device: string) {
    this.#claims.get(device)?.cancel();
    if (this.#claims.delete(device)) this.changes.announce();
  }

  stop() {
    for (const device of this.#claims.keys()) this.close(device);
  }

  #newCode(): string {
    const code = String(randomInt(1000, 10_000));
    return [...this.#claims.values()].some((claim) => claim.code === code) ? this.#newCode() : code;
  }
}
