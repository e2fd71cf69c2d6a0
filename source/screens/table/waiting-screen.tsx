import { Box } from 'ink';
import { plural } from '../../base/words';
import { termsOf } from '../../games/choices';
import { gameNamed } from '../../games/registry';
import { bind } from '../../kit/input/bindings';
import { Lines } from '../../kit/lines';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, left, wrap } from '../../kit/paint/text';
import { Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { type Size, useWindow } from '../../kit/window';
import type { SeatState } from '../../service/contract';
import { gameChoices } from '../setup/setup';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { type TableProps, WAITING_KEYS } from './table-keys';
import { GUEST_NOTE } from './table-text';

const WIDTH = 72;

export function WaitingScreen(props: TableProps) {
  const window = useWindow();
  const service = useService();
  const { theme } = window;
  const { host } = service.state();
  const { seats, chosen, hosting, rating } = props.state;
  const { code = '', isPrivate } = hosting ?? {};
  const game = gameNamed(props.state.game);

  const occupant = ({ name, cpu, isMine, isAway }: SeatState) => {
    if (!name) return cpu ? `CPU: ${cpu}` : theme.warn('open');
    return theme.strong(name) + theme.muted(isMine ? ', you' : isAway ? ', away' : '');
  };
  const terms = termsOf(gameChoices(service.choices(game.id), rating?.isRated), chosen);
  const width = Math.min(WIDTH, window.size.width);
  const lines = [
    ...seats.map((plan, seat) => `${left(`Seat ${seat + 1}:`, 9)}${occupant(plan)}`),
    ...wrap(rating?.text ?? '', width - 4),
    ...wrap(terms.join(' '), width - 4).map(theme.muted),
    '',
    `Friends join with the code ${theme.heading(code)}${isPrivate ? '' : ','}`,
    `${isPrivate ? '' : 'from the lobby, '}or with:`,
    ...wrap(`${host?.connectCommand} join ${code}`, width - 4).map(theme.accent),
  ];
  const body = (size: Size) => {
    const height = lines.length + 2;
    const banner = bannerLines([game.title], { ...size, height: size.height - height - 1 }, window);
    const above = banner.length > 0 ? [...banner, ''] : [];
    return (
      <>
        <Lines
          width={size.width}
          lines={[...blankLines(Math.ceil((size.height - height - above.length) / 2)), ...above]}
        />
        <Box marginLeft={Math.ceil((size.width - width) / 2)} flexShrink={0}>
          <Panel
            title={`${isPrivate ? 'Private' : 'Public'} table ${code}`}
            size={{ width, height }}
            lines={lines}
            isActive
          />
        </Box>
      </>
    );
  };
  return (
    <Screen
      title={game.title}
      status={[`Waiting for ${plural(seats.filter(({ name, cpu }) => !name && !cpu).length, 'more player')}`]}
      notice={host?.isGuest ? GUEST_NOTE : undefined}
      bindings={bind(WAITING_KEYS, props)}
      help={screensOf(game.id).help}
      onLeave={props.leave}
    >
      {body}
    </Screen>
  );
}
