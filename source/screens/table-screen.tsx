import { gameNamed } from '../games/registry';
import { type Binding, bind } from '../kit/bindings';
import { useNavigation } from '../kit/navigation';
import { inside, Panel } from '../kit/panel';
import { Screen } from '../kit/screen';
import { wrap } from '../kit/text';
import type { TableClient } from '../rooms/service';
import { PlayScreen, type TableProps } from './play-screen';
import { useStateOf } from './use-service';
import { WaitingScreen } from './waiting-screen';

const CLOSED_KEYS: Binding<TableProps>[] = [
  {
    keys: ['enter'],
    label: 'go on',
    about: 'At a table that has closed: leave it',
    run: ({ leave }) => leave(),
  },
];

function ClosedScreen(props: TableProps) {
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

/** A table in whatever stage it is, at this computer or on a host. */
export function TableScreen({ client }: { readonly client: TableClient }) {
  const state = useStateOf(client);
  const { back, isFirst } = useNavigation();
  // From the first screen this quits, and the table is left as the program ends.
  const leave = () => (isFirst ? back() : client.leave().then(back));
  const props = { client, state, leave };
  if (state.stage === 'closed') return <ClosedScreen {...props} />;
  return state.position ? <PlayScreen {...props} position={state.position} /> : <WaitingScreen {...props} />;
}
