import { useEffect, useMemo, useState } from 'react';
import { indexesWhere } from '../games/arrays';
import type { PlayFrame } from '../games/panels/game-screen';
import { gameNamed } from '../games/registry';
import { type Binding, bind } from '../kit/bindings';
import type { Action } from '../kit/feedback';
import { useNavigation } from '../kit/navigation';
import { useWindow } from '../kit/window';
import type { RoomAction, TableClient, TableState } from '../rooms/service';
import { screensOf } from './registry';
import { ReplayScreen } from './replay-screen';
import { ReviewScreen } from './review-screen';
import { costOfLeaving, mayBringInCpu, rematchLine, tableLabel, tableNotice } from './table-text';
import { useService } from './use-service';

export type TableProps = { readonly client: TableClient; readonly state: TableState; readonly leave: Action };

type Controls = TableProps & { readonly review: Action; readonly replay: Action };

/** A key that is offered just when the room's chart would accept it. */
export const sends = (type: RoomAction) => ({
  when: ({ state }: TableProps) => state.allowed.includes(type),
  run: ({ client }: TableProps) => client.send({ type }),
});

const isOver = ({ state }: Controls) => state.stage === 'finished';

export const HOSTED_KEYS: Binding<TableProps>[] = [
  {
    keys: ['enter'],
    label: 'take my seat back',
    about: 'Take your seat back from a CPU',
    ...sends('reclaim'),
  },
  {
    keys: ['b'],
    label: 'bring in a CPU',
    about: 'Let a CPU play for someone who is away or holding up the game',
    ...sends('bringInCpu'),
    when: ({ state }) => mayBringInCpu(state),
  },
];

export const PLAY_KEYS: Binding<Controls>[] = [
  { keys: ['enter'], label: 'hurry', about: "Hurry a CPU's turn", ...sends('hurry') },
  { keys: ['enter', 'y'], label: 'play again', about: 'At the end: play again', ...sends('rematch') },
  { keys: ['n'], about: 'At the end: leave', when: isOver, run: ({ leave }) => leave() },
  {
    keys: ['r'],
    label: 'review',
    about: 'At the end of a game with a coach: review its luck and mistakes',
    when: (controls) => isOver(controls) && gameNamed(controls.state.game).coach !== undefined,
    run: ({ review }) => review(),
  },
  {
    keys: ['p'],
    label: 'replay',
    about: 'At the end: replay the game',
    when: isOver,
    run: ({ replay }) => replay(),
  },
];

export const LEAVE_KEYS: Binding<{ readonly leave: Action; stay(): void }>[] = [
  { keys: ['y', 'q'], label: 'leave', about: 'When asked: leave all the same', run: ({ leave }) => leave() },
  {
    keys: ['n', 'enter', 'esc'],
    label: 'stay',
    about: 'When asked: stay in the game',
    run: ({ stay }) => stay(),
  },
];

/** CPUs move for this window only while the game is in sight: a covered screen runs no effects. */
function usePace(client: TableClient) {
  const { speed } = useWindow();
  useEffect(() => {
    void client.send({ type: 'setPace', speed });
    return () => void client.send({ type: 'setPace' });
  }, [client, speed]);
}

/** A live game in its own panels. */
export function PlayScreen(props: TableProps & { readonly position: NonNullable<TableState['position']> }) {
  const { client, state, position } = props;
  const isGuest = useService().state().host?.isGuest ?? false;
  const { open } = useNavigation();
  const [isLeaving, setLeaving] = useState(false);
  usePace(client);
  const coach = useMemo(
    () => ({ turnOn: (seat: number) => client.send({ type: 'useCoach', seat }), ask: () => client.advice() }),
    [client],
  );

  const cost = costOfLeaving(state);
  const controls: Controls = {
    ...props,
    leave: cost ? () => setLeaving(true) : props.leave,
    review: async () => open(<ReviewScreen game={client} replay={await client.replay()} />),
    replay: async () => open(<ReplayScreen replay={await client.replay()} />),
  };
  const frame: PlayFrame = {
    label: tableLabel(state),
    notice: tableNotice(state, isGuest),
    closing: rematchLine(state),
    bindings: [...(state.hosting ? bind(HOSTED_KEYS, controls) : []), ...bind(PLAY_KEYS, controls)],
    onLeave: controls.leave,
    ...(isLeaving && {
      isAsking: true,
      notice: `${cost ?? ''} Leave anyway?`,
      bindings: bind(LEAVE_KEYS, { leave: props.leave, stay: () => setLeaving(false) }),
    }),
  };
  const { Play } = screensOf(state.game);
  return (
    <Play
      key={state.gamesBegun}
      view={position.view}
      version={position.version}
      seats={indexesWhere(state.seats, ({ isMine, hasStandIn }) => isMine && !hasStandIn)}
      coached={position.coached}
      frame={frame}
      coach={coach}
      play={(move) => client.send({ type: 'play', move, seen: position.version })}
    />
  );
}
