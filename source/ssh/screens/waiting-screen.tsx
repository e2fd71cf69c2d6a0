import { Box } from 'ink';
import { plural } from '../../games/words';
import { bannerLines } from '../../kit/banner';
import { type Binding, bind } from '../../kit/bindings';
import { Lines } from '../../kit/lines';
import { Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { left } from '../../kit/text';
import { useWindow } from '../../kit/window';
import { screensOf } from '../../screens/registry';
import type { SeatPlan } from '../../table/seats';
import { isOpenSeat } from '../room';
import { GUEST_NOTE, type RoomProps } from './presence';

export const WAITING_KEYS: Binding<{ isOpener: boolean; fillWithCpus(): void }>[] = [
  {
    keys: ['c'],
    label: 'start, with CPUs in the open seats',
    about: 'At a table that you opened: give the open seats to CPUs, and start',
    when: ({ isOpener }) => isOpener,
    run: ({ fillWithCpus }) => fillWithCpus(),
  },
];

const WIDTH = 72;

export function WaitingScreen({ room, visit, onLeave }: RoomProps) {
  const window = useWindow();
  const { theme } = window;
  const { game, seats, away } = room;
  const { code, isPrivate, chosen } = room.gathering;
  const mine = room.seatOf(visit.visitor.holder);
  const fillWithCpus = () =>
    visit.lobby.reseat(
      room,
      seats.map((seat) => (isOpenSeat(seat) ? { cpu: game.standardCpus[0] } : seat)),
    );

  const occupant = ({ name, cpu }: SeatPlan, seat: number) => {
    if (!name) return cpu ? `CPU: ${cpu}` : theme.warn('open');
    return theme.strong(name) + theme.muted(seat === mine ? ', you' : away.includes(seat) ? ', away' : '');
  };
  const terms = game
    .choices(visit.host.boardFiles)
    .map(({ name, label, values }) => `${label}: ${chosen[name] ?? values[0]?.value}.`);
  const lines = [
    ...seats.map((plan, seat) => `${left(`Seat ${seat + 1}:`, 9)}${occupant(plan, seat)}`),
    theme.muted(terms.join(' ')),
    '',
    `Friends join with the code ${theme.heading(code)}${isPrivate ? '' : ', from the lobby'}, or with:`,
    theme.accent(`${visit.host.sshCommand} join ${code}`),
  ];
  return (
    <Screen
      title={game.title}
      status={`Waiting for ${plural(seats.filter(isOpenSeat).length, 'more player')}`}
      notice={visit.visitor.isGuest ? GUEST_NOTE : undefined}
      bindings={bind(WAITING_KEYS, { isOpener: mine === 0, fillWithCpus })}
      rules={screensOf(game.id).rules}
      onLeave={onLeave}
    >
      {(size) => (
        <Box flexDirection="column" alignItems="center" justifyContent="center" gap={1} height={size.height}>
          <Lines width={size.width} lines={bannerLines(game.title, { ...size, height: 5 }, window)} />
          <Panel
            title={`${isPrivate ? 'Private' : 'Public'} table ${code}`}
            size={{ width: WIDTH, height: lines.length + 2 }}
            lines={lines}
            isActive
          />
        </Box>
      )}
    </Screen>
  );
}
