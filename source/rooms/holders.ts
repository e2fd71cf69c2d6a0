import { createHash, randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { SeatPlan } from '../table/seats';

// On a host, a seat's holder is a key's fingerprint or a guest's ticket.

const GUEST = 'guest:';

export const newGuestTicket = () => GUEST + randomUUID();

export const isGuestSeat = ({ holder }: SeatPlan) => holder?.startsWith(GUEST) === true;

export const keyHoldersOf = (seats: readonly SeatPlan[]) =>
  seats.flatMap((seat) => (seat.holder && !isGuestSeat(seat) ? seat.holder : []));

const ids = new LRUCache<string, string>({
  max: 5000,
  memoMethod: (holder) => createHash('sha256').update(holder).digest('hex'),
});

/** Stands for a holder in file names, bans and lists of the muted. */
export const idOf = (holder: string) => ids.memo(holder);
