import { indexesWhere } from '../../games/arrays';
import { listed } from '../../games/words';
import { type Binding, bind } from '../../kit/bindings';
import { PlayScreen } from '../../screens/play-screen';
import type { Match } from '../../table/match';
import type { Absences } from '../absences';
import { hasKeyHolder } from '../roster';
import { GUEST_NOTE, type RoomProps } from './presence';

type Controls = {
  readonly isReplaced: boolean;
  readonly canReplace: boolean;
  replace(): void;
  reclaim(): void;
};

export const HOSTED_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: 'take my seat back',
    about: 'Take your seat back from a CPU',
    when: ({ isReplaced }) => isReplaced,
    run: ({ reclaim }) => reclaim(),
  },
  {
    keys: ['b'],
    label: 'bring in a CPU',
    about: 'Let a CPU play for someone who is away or holding up the game',
    when: ({ canReplace }) => canReplace,
    run: ({ replace }) => replace(),
  },
];

export function HostedGame({
  room,
  visit,
  onLeave,
  match,
  absences,
}: RoomProps & { match: Match; absences: Absences }) {
  const { visitor } = visit;
  const { seats } = match.record;
  const { standIns } = match;
  const { toMove, round } = match.table.view;
  const seat = room.seatOf(visitor.holder);
  const isReplaced = seat !== undefined && standIns.includes(seat) && !room.isOver;
  const isPlaying = seat !== undefined && !isReplaced;
  const isAlone = seat !== undefined && seats.filter(({ cpu }) => !cpu).length === 1;
  const isAwaited = isPlaying && toMove === seat && !isAlone;
  const endsWithMe = seat !== undefined && !room.isOver && !hasKeyHolder(seats) && room.attendees.size === 1;

  const names = (some: readonly number[]) => listed(some.map((other) => seats[other]?.name ?? ''));
  const others = (some: readonly number[]) => some.filter((other) => other !== seat);
  const canReplace = isPlaying && others(absences.overdue).length > 0 && !absences.overdue.includes(seat);
  const about = (some: readonly number[], say: (who: string) => string) =>
    some.length > 0 ? say(names(some)) : '';
  const notices = [
    isReplaced ? 'A CPU plays your seat. Enter takes it back after this turn.' : '',
    isAwaited && absences.overdue.includes(seat)
      ? 'You are keeping the table waiting: the others may bring in a CPU.'
      : '',
    about(absences.away, (who) => `Away: ${who}.`),
    room.isOver ? '' : about(others(standIns), (who) => `A CPU plays for ${who}.`),
    canReplace ? `Press b to let a CPU play for ${names(absences.overdue)}.` : '',
    visitor.isGuest && seat !== undefined && round === 1 ? GUEST_NOTE : '',
  ];

  const undecided = indexesWhere(
    seats,
    ({ cpu }, other) => !cpu && !room.votes.has(other) && !absences.away.includes(other),
  );
  const hasVoted = seat !== undefined && room.votes.has(seat);
  const waiting = hasVoted ? `Waiting for ${names(undecided)}` : undefined;

  return (
    <PlayScreen
      match={match}
      seats={isPlaying ? [seat] : []}
      canHurry={isAlone}
      onRematch={seat === undefined || hasVoted ? undefined : () => room.voteForRematch(seat)}
      onLeave={onLeave}
      loss={endsWithMe ? "A guest's game is not saved." : undefined}
      label={
        seat === undefined ? `Watching ${room.gathering.code}` : isAwaited ? 'YOUR MOVE' : room.gathering.code
      }
      notice={notices.filter(Boolean).join(' ')}
      closing={seat === undefined ? 'The players may play again' : waiting}
      bindings={bind(HOSTED_KEYS, {
        isReplaced,
        canReplace,
        replace: () => absences.handOverToCpu(),
        reclaim: () => seat !== undefined && absences.reclaim(seat),
      })}
    />
  );
}
