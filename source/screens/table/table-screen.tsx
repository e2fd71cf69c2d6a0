import { Box } from 'ink';
import { useEffect } from 'react';
import { plural } from '../../base/words';
import { termsOf } from '../../games/choices';
import { gameNamed } from '../../games/registry';
import { FrameExtrasContext } from '../../kit/frame';
import { bind } from '../../kit/input/bindings';
import { Lines } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, left, wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { type Size, useWindow } from '../../kit/window';
import type { SeatState, TableClient } from '../../service/contract';
import { PeopleScreen } from '../chat/people-screen';
import { useChat } from '../chat/use-chat';
import { gameChoices } from '../setup/setup';
import { screensOf } from '../shell/registry';
import { useService, useStateOf } from '../shell/use-service';
import { PlayScreen } from './play-screen';
import { CLOSED_KEYS, SEAT_KEYS, type TableProps, WAITING_KEYS } from './table-keys';
import { GUEST_NOTE } from './table-text';

const WIDTH = 72;

function WaitingScreen(props: TableProps) {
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

/** Follows a table. CPUs move for this window only while it is in sight: a covered screen runs no effects. */
export function useTable(client: TableClient): TableProps {
  const { speed } = useWindow();
  const { back, isFirst } = useNavigation();
  useEffect(() => {
    void client.send({ type: 'setPace', speed });
    return () => void client.send({ type: 'setPace' });
  }, [client, speed]);
  // From the first screen this quits, and the table is left as the program ends.
  const leave = () => (isFirst ? back() : client.leave().then(back));
  return { client, state: useStateOf(client), leave };
}

export function ClosedScreen(props: TableProps) {
  const { game, hosting, closeReason = 'Something went wrong at this table.' } = props.state;
  return (
    <Screen title={gameNamed(game).title} bindings={bind(CLOSED_KEYS, props)} onLeave={props.leave}>
      {(size) => (
        <Panel
          title={`Table ${hosting?.code ?? 'closed'}`}
          size={size}
          lines={wrap(closeReason, inside(size).width)}
        />
      )}
    </Screen>
  );
}

function Stage(props: TableProps) {
  const { stage, position, gamesBegun } = props.state;
  if (stage === 'closed') return <ClosedScreen {...props} />;
  return position ? (
    <PlayScreen key={gamesBegun} {...props} position={position} />
  ) : (
    <WaitingScreen {...props} />
  );
}

/** A table in whatever stage it is. Its chat is kept here, so that a new stage cannot turn typing into moves. */
export function TableScreen({ client }: { readonly client: TableClient }) {
  const props = useTable(client);
  const { open } = useNavigation();
  const chat = useChat(client, props.state.company);
  const remove = (name: string) => client.send({ type: 'remove', name });
  const seatKeys = bind(SEAT_KEYS, {
    ...props,
    chooseWhomToRemove: () => open(<PeopleScreen talk={client} remove={remove} />),
  });
  return (
    <FrameExtrasContext
      value={{ ...chat, bindings: props.state.hosting ? [...seatKeys, ...chat.bindings] : [] }}
    >
      <Stage {...props} />
    </FrameExtrasContext>
  );
}
