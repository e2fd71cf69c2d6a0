// What a table asks before a key closes it or gives a seat away.

import { listed } from '../../base/words';
import { gameNamed } from '../../games/registry';
import type { RoomAction, SeatState, TableState } from '../../service/contract';
import type { Question } from '../shell/question-screen';

const namesOf = (seats: readonly SeatState[]) =>
  listed(seats.flatMap(({ name, keptFor }) => name ?? (keptFor && !keptFor.hasDeclined ? keptFor.name : [])));

function withdrawal({ isOpener, seats }: TableState): Question {
  if (!isOpener)
    return { verb: 'give up my seat', effect: 'You lose your seat, and the game can start without you.' };
  const friends = namesOf(seats.filter(({ isMine }) => !isMine));
  return {
    verb: 'close the table',
    effect: `The table closes${friends ? ` for ${friends} too` : ''}, and its link stops working.`,
  };
}

/** Undefined if this action needs no question, or can no longer be taken. */
export function questionBefore(action: RoomAction, state: TableState): Question | undefined {
  const { allowed, seats, position } = state;
  if (!allowed.includes(action)) return undefined;
  const leftOut = namesOf(seats.filter(({ isSpare }) => isSpare));
  const without = `The game starts without ${leftOut}.`;
  switch (action) {
    case 'withdraw':
      return withdrawal(state);
    case 'startNow':
      return leftOut ? { verb: 'start now', effect: without } : undefined;
    case 'fillWithCpus':
      return {
        verb: 'start with CPUs',
        effect: `CPUs take the free seats, and nobody else can join. ${leftOut && without}`.trim(),
      };
    case 'sitOut':
      return { verb: 'sit out', effect: 'Your seat goes to the queue, and you watch the next game.' };
    case 'endGame':
      return {
        verb: 'end the game',
        effect: `${seats[position?.view.toMove ?? -1]?.name} has stayed away, and comes last. The rest share the win.`,
      };
    case 'resign': {
      if (gameNamed(state.game).isScorepad)
        return { verb: 'end the game now', effect: 'The highest total so far wins.' };
      const mine = seats.filter(({ isMine }) => isMine);
      const who = mine.length > 1 ? `${seats[position?.view.toMove ?? -1]?.name} comes` : 'You come';
      return seats.length > 1
        ? {
            verb: 'resign',
            effect: `${who} last${position?.isRated ? ', which counts for your rating' : ''}. Any others play on.`,
          }
        : { verb: 'give up', effect: 'The game ends here, and counts for no high score.' };
    }
    default:
      return undefined;
  }
}
