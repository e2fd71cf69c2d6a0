import { Box } from 'ink';
import { gameNamed } from '../games/registry';
import { plural } from '../games/words';
import { bannerLines } from '../kit/banner';
import { type Binding, bind } from '../kit/bindings';
import { Lines } from '../kit/lines';
import { Panel } from '../kit/panel';
import { Screen } from '../kit/screen';
import { left } from '../kit/text';
import { useWindow } from '../kit/window';
import type { SeatState } from '../rooms/service';
import { sends, type TableProps } from './play-screen';
import { screensOf } from './registry';
import { GUEST_NOTE } from './table-text';
import { useService } from './use-service';

export const WAITING_KEYS: Binding<TableProps>[] = [
  {
    keys: ['c'],
    label: 'start, with CPUs in the open seats',
    about: 'At a table that you opened: give the open seats to CPUs, and start',
    ...sends('fillWithCpus'),
  },
];

const WIDTH = 72;

export function WaitingScreen(props: TableProps) {
  const window = useWindow();
  const service = useService();
  const { theme } = window;
  const { host } = service.state();
  const { seats, chosen, hosting } = props.state;
  const { code = '', isPrivate } = hosting ?? {};
  const game = gameNamed(props.state.game);

  const occupant = ({ name, cpu, isMine, isAway }: SeatState) => {
    if (!name) return cpu ? `CPU: ${cpu}` : theme.warn('open');
    return theme.strong(name) + theme.muted(isMine ? ', you' : isAway ? ', away' : '');
  };
  const terms = service
    .choices(game.id)
    .filter(({ name }) => name !== 'table')
    .map(({ name, label, values }) => `${label}: ${chosen[name] ?? values[0]?.value}.`);
  const lines = [
    ...seats.map((plan, seat) => `${left(`Seat ${seat + 1}:`, 9)}${occupant(plan)}`),
    theme.muted(terms.join(' ')),
    '',
    `Friends join with the code ${theme.heading(code)}${isPrivate ? '' : ', from the lobby'}, or with:`,
    theme.accent(`${host?.sshCommand} join ${code}`),
  ];
  return (
    <Screen
      title={game.title}
      status={`Waiting for ${plural(seats.filter(({ name, cpu }) => !name && !cpu).length, 'more player')}`}
      notice={host?.isGuest ? GUEST_NOTE : undefined}
      bindings={bind(WAITING_KEYS, props)}
      rules={screensOf(game.id).rules}
      onLeave={props.leave}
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
