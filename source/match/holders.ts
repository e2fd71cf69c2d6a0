import { hash, randomInt } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { range } from '../base/arrays';
import type { SeatPlan } from './seats';

// On a host, a seat's holder is a key's fingerprint, the hash of a browser's or a guest's secret, or the owner.

const GUEST = 'guest:';

/** Whoever plays on a host from the menu of its own data folder. */
export const OWNER = 'owner';

/** None of these is easily taken for another. Each is worth five bits. */
const SECRET_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';

export const newSecret = (length: number) =>
  range(length)
    .map(() => SECRET_LETTERS[randomInt(SECRET_LETTERS.length)])
    .join('');

export const guestHolder = (returnCode: string) => GUEST + hash('sha256', returnCode, 'base64url');

export const browserHolder = (secret: string) => `browser:${hash('sha256', secret, 'base64url')}`;

export const isBrowser = (holder: string) => holder.startsWith('browser:');

export const isSshKey = (holder: string) => holder.startsWith('SHA256:');

export const isGuestSeat = ({ holder }: SeatPlan) => holder?.startsWith(GUEST) === true;

/** The holders who are lasting players: all but guests. */
export const keyHoldersOf = (seats: readonly SeatPlan[]) =>
  seats.flatMap((seat) => (seat.holder && !isGuestSeat(seat) ? seat.holder : []));

const BY_ID = 'id:';

/** For a player of whom the host knows only the id. */
export const holderById = (id: string) => BY_ID + id;

/** Stands for a holder in file names, bans and lists of the muted. */
export const idOf = (holder: string) =>
  holder.startsWith(BY_ID) ? holder.slice(BY_ID.length) : hash('sha256', holder);

/**
 * What counts as one address, for bans, mutes and limits. An IPv4 address is the same in its IPv6 form, and
 * an IPv6 address counts by its /64, because whoever has one of those has them all.
 */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Stands for all guests from one address in lists of the muted. */
export const addressIdOf = (address: string) => idOf(`address:${networkOf(address)}`);
