import { and } from 'xstate';
import { roomSetup } from './machine-parts';

/** The region of the room's chart that follows one seat. A CPU's seat is always present. */
export function seatChart(seat: number) {
  const params = { seat };
  const own = <Name extends string>(type: Name) => ({ type, params });
  const id = `seat${seat}`;
  const pauseIfNobodyWaits = { guard: own('isNotWaitedFor'), target: 'paused' };
  return roomSetup.createStateConfig({
    id,
    initial: 'present',
    states: {
      present: {
        always: { guard: own('isAway'), target: 'away' },
        on: {
          bringInCpu: {
            guard: and([own('fromRival'), own('isToMove'), 'turnIsLate']),
            target: 'stoodIn.idle',
            // Or the player could take the turn back again and again.
            actions: 'forfeitTurn',
          },
        },
      },
      away: {
        always: { guard: own('isHere'), target: 'present' },
        on: {
          bringInCpu: { guard: and([own('fromRival'), own('isToMove'), 'turnIsLate']), target: 'stoodIn' },
        },
        initial: 'paused',
        states: {
          paused: { always: { guard: own('isWaitedFor'), target: 'inGrace' } },
          inGrace: { entry: own('startGrace'), always: pauseIfNobodyWaits, after: { graceTime: 'overdue' } },
          overdue: {
            always: pauseIfNobodyWaits,
            on: { bringInCpu: { guard: own('fromRival'), target: `#${id}.stoodIn` } },
          },
        },
      },
      stoodIn: {
        entry: own('addStandIn'),
        exit: own('dropStandIn'),
        initial: 'absent',
        states: {
          absent: { always: { guard: own('isHere'), target: 'returning' } },
          idle: {
            always: { guard: own('isAway'), target: 'absent' },
            on: { reclaim: { guard: own('fromHolder'), target: 'returning' } },
          },
          returning: {
            always: [
              { guard: own('isNotToMove'), target: `#${id}.present` },
              // Once the extra time is up, going away and coming back does not win the turn back either.
              { guard: and(['turnIsNotForfeited', 'turnHasTimeLeft']), target: `#${id}.present` },
            ],
          },
        },
      },
    },
  });
}
