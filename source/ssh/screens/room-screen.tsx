import { type Binding, bind } from '../../kit/bindings';
import { useNavigation } from '../../kit/navigation';
import { Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { useChanges } from '../../kit/window';
import { HostedGame } from './hosted-game';
import type { RoomProps } from './presence';
import { WaitingScreen } from './waiting-screen';

const CLOSED_KEYS: Binding<Pick<RoomProps, 'onLeave'>>[] = [
  {
    keys: ['enter'],
    label: 'to the lobby',
    about: 'At a table that has closed: go to the lobby',
    run: ({ onLeave }) => onLeave(),
  },
];

export function RoomScreen({ room, visit }: Omit<RoomProps, 'onLeave'>) {
  const { back } = useNavigation();
  useChanges(visit.changes);
  const onLeave = () => {
    visit.leaveRoom();
    back();
  };
  const { farewell, play } = room;
  if (farewell) {
    return (
      <Screen title={room.game.title} bindings={bind(CLOSED_KEYS, { onLeave })} onLeave={onLeave}>
        {(size) => <Panel title={`Table ${room.gathering.code}`} size={size} lines={[farewell]} />}
      </Screen>
    );
  }
  const props = { room, visit, onLeave };
  return play ? <HostedGame {...props} {...play} /> : <WaitingScreen {...props} />;
}
