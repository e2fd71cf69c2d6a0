import { hash, randomUUID } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import type { SeatPlan } from './seats';

// On a host, a seat's holder is a key's fingerprint or a guest's ticket.

const GUEST = 'guest:';

export const newGuestTicket = () => GUEST + randomUUID();

export const isGuestSeat = ({ holder }: SeatPlan) => holder?.startsWith(GUEST) === true;

export const keyHoldersOf = (seats: readonly SeatPlan[]) =>
  seats.flatMap((seat) => (seat.holder && !isGuestSeat(seat) ? seat.holder : []));

/** Stands for a holder in file names, bans and lists of the muted. */
export const idOf = (holder: string) => hash('sha256', holder);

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
