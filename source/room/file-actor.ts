import { assertEvent, fromCallback } from 'xstate';
import type { Match } from '../match/match';
import type { RoomEvent, RoomState } from './state';

type Request = RoomEvent & Pick<RoomState, 'standIns'>;

async function save(match: Match, request: Request) {
  assertEvent(request, ['play', 'markCoached']);
  if (request.type === 'markCoached') return match.markCoached(request.seat);
  return match.play(request.seat, request.move, request.standIns.includes(request.seat));
}

/**
 * Makes and saves each change to a match, and tells the room what came of it. It lasts for the whole game,
 * because starting an actor for each move took longer than the move.
 */
export const keepFile = fromCallback<Request, Match>(({ input: match, receive, sendBack }) => {
  receive((request) =>
    save(match, request).then(
      (position) => sendBack({ type: 'saved', position }),
      (error: unknown) => sendBack({ type: 'failed', error }),
    ),
  );
  return match.file.changes.subscribe(() => sendBack({ type: 'caughtUp' }));
});
