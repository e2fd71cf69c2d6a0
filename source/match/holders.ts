import { hashOf } from '../base/json';
import type { SeatPlan } from './seats';

// On a host, a seat's holder is a key's fingerprint, the hash of a browser's or a guest's secret, or the owner.

export const [GUEST, BROWSER] = ['guest:', 'browser:'];

/** Whoever plays on a host from the menu of its own data folder. */
export const OWNER = 'owner';

export const isBrowser = (holder: string) => holder.startsWith(BROWSER);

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
  holder.startsWith(BY_ID) ? holder.slice(BY_ID.length) : hashOf(holder);
