import { gameNamed } from '../games/registry';
import { bind } from '../kit/bindings';
import { inside, Panel } from '../kit/panel';
import { Screen } from '../kit/screen';
import { wrap } from '../kit/text';
import type { TableClient } from '../rooms/service';
import { PlayScreen } from './play-screen';
import { CLOSED_KEYS, type TableProps } from './table-keys';
import { useTable } from './use-table';
import { WaitingScreen } from './waiting-screen';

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

/** A table in whatever stage it is, at this computer or on a host. */
export function TableScreen({ client }: { readonly client: TableClient }) {
  const props = useTable(client);
  const { state } = props;
  if (state.stage === 'closed') return <ClosedScreen {...props} />;
  return state.position ? <PlayScreen {...props} position={state.position} /> : <WaitingScreen {...props} />;
}
