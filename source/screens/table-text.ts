import { listed } from '../games/words';
import type { SeatState, TableState } from '../rooms/service';

export const GUEST_NOTE = 'As a guest you cannot return to a seat after a drop: that needs an SSH key.';

const names = (seats: readonly SeatState[]) => listed(seats.map(({ name = '' }) => name));

const about = (seats: readonly SeatState[], say: (who: string) => string) =>
  seats.length > 0 && say(names(seats));

const isWatching = ({ hosting, seats }: TableState) =>
  hosting !== undefined && !seats.some(({ isMine }) => isMine);

/** Whether other people are waiting for this player's move. */
function isAwaited({ seats, position }: TableState): boolean {
  const mover = seats[position?.view.toMove ?? -1];
  return mover?.isMine === true && !mover.hasStandIn && seats.some(({ cpu, isMine }) => !cpu && !isMine);
}

/** Leads the header's status on a host. */
export function tableLabel(state: TableState): string | undefined {
  if (isWatching(state)) return `Watching ${state.hosting?.code}`;
  if (state.position?.daily) return `Daily ${state.position.daily}`;
  return isAwaited(state) ? 'YOUR MOVE' : state.hosting?.code;
}

/** All that is out of the ordinary at a table, most urgent first. */
export function tableNotice(state: TableState, isGuest: boolean): string | undefined {
  const { seats, position, allowed } = state;
  const [mine, others] = [seats.filter(({ isMine }) => isMine), seats.filter(({ isMine }) => !isMine)];
  const notices = [
    position?.warning,
    mine.some(({ hasStandIn }) => hasStandIn) &&
      `A CPU plays your seat${allowed.includes('reclaim') ? '. Enter takes it back after this turn.' : ' for this turn.'}`,
    mine.some(({ isOverdue }) => isOverdue) &&
      'You are keeping the table waiting: the others may bring in a CPU.',
    about(
      seats.filter(({ isAway }) => isAway),
      (who) => `Away: ${who}.`,
    ),
    about(
      others.filter(({ hasStandIn }) => hasStandIn),
      (who) => `A CPU plays for ${who}.`,
    ),
    mayBringInCpu(state) &&
      about(
        others.filter(({ isOverdue }) => isOverdue),
        (who) => `Press b to let a CPU play for ${who}.`,
      ),
    isGuest && mine.length > 0 && position?.view.round === 1 && GUEST_NOTE,
  ];
  return notices.filter(Boolean).join(' ') || undefined;
}

/** On the player's own turn nobody else holds up the game, and the game may need the key. */
export const mayBringInCpu = (state: TableState) => state.allowed.includes('bringInCpu') && !isAwaited(state);

/** The last line of a result. */
export function rematchLine(state: TableState): string {
  if (isWatching(state)) return 'The players may play again';
  if (state.allowed.includes('rematch'))
    return `${state.position?.daily ? 'Play an ordinary game' : 'Play again'}? y: yes, n: no`;
  return `Waiting for ${names(state.seats.filter(({ cpu, isAway, hasVoted }) => !cpu && !isAway && !hasVoted))}`;
}

/** What leaving would cost, if anything. */
export function costOfLeaving({ position, stage, isAlone }: TableState): string | undefined {
  if (position?.saved === 'not yet') return 'The latest moves are not saved.';
  return position?.saved === 'never' && stage === 'playing' && isAlone
    ? "A guest's game is not saved."
    : undefined;
}
