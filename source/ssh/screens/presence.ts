import type { Host } from '../host';
import type { Lobby } from '../lobby';
import type { Attendee, Room } from '../room';

/** What the screens of a room need of the visit that shows them. */
export type Presence = Attendee & { readonly host: Host; readonly lobby: Lobby; leaveRoom(): void };

export type RoomProps = { readonly room: Room; readonly visit: Presence; readonly onLeave: () => void };

export const GUEST_NOTE = 'As a guest you cannot return to a seat after a drop: that needs an SSH key.';
