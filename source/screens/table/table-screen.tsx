import { useEffect } from 'react';
import { gameNamed } from '../../games/registry';
import { FrameExtrasContext } from '../../kit/frame';
import { bind } from '../../kit/input/bindings';
import { useNavigation } from '../../kit/navigation';
import { wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { useWindow } from '../../kit/window';
import type { TableClient } from '../../service/contract';
import { PeopleScreen } from '../chat/people-screen';
import { useChat } from '../chat/use-chat';
import { useStateOf } from '../shell/use-service';
import { PlayScreen } from './play-screen';
import { CLOSED_KEYS, SEAT_KEYS, type TableProps } from './table-keys';
import { WaitingScreen } from './waiting-screen';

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
