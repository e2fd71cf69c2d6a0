import { useState } from 'react';
import { listed } from '../../base/words';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import type { RoomAction, TableClient, TableState } from '../../service/contract';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { useStateOf } from '../shell/use-service';

function paceItem({ isAnyTime, paceChange, seats }: TableState): Pick<MenuItem, 'label' | 'about'> {
  const change = isAnyTime ? 'play live' : 'go on at any time';
  if (paceChange?.isMine)
    return {
      label: 'Take back your wish',
      about: `You have asked to ${change}, and wait for ${listed(paceChange.awaited)}.`,
    };
  const effect = isAnyTime
    ? 'Turns are timed again, and a CPU can stand in.'
    : 'The game then waits for each of you, with no countdown, and keeps its chat.';
  const isAlone = seats.filter(({ cpu }) => !cpu).length === 1;
  if (paceChange) return { label: `Agree to ${change}`, about: effect };
  return {
    label: isAnyTime ? 'Play live' : 'Adjourn: go on at any time',
    about: `${effect}${isAlone ? '' : ' All must agree.'}`,
  };
}

/** What a player can do about a game on a host, apart from playing it. */
export function OptionsScreen({ client }: { readonly client: TableClient }) {
  const state = useStateOf(client);
  const { back } = useNavigation();
  const [asked, setAsked] = useState<RoomAction>();
  const { allowed, seats, position } = state;
  const send = (type: RoomAction) => client.send({ type }).then(back);
  const mover = seats[position?.view.toMove ?? -1]?.name;
  const endings = [
    {
      type: 'endGame',
      label: 'End the game',
      about: `${mover} has stayed away, and comes last. The rest share the win.`,
    },
    {
      type: 'resign',
      label: 'Resign',
      about: `You come last${position?.isRated ? ', which counts for your rating' : ''}. Any others play on.`,
    },
  ] as const;
  const ending = endings.find(({ type }) => type === asked);
  const playOn = { id: 'play on', label: 'Back to the game', choose: back };
  // The harmless item comes first, and "yes" stands where the item that asked did not, so no extra press ends a game.
  const items: MenuItem[] = ending
    ? [
        playOn,
        {
          id: 'yes',
          label: `Yes, ${ending.label.toLowerCase()}`,
          about: ending.about,
          choose: () => send(ending.type),
        },
      ]
    : [
        playOn,
        { id: 'pace', ...paceItem(state), choose: () => send('changePace') },
        ...endings
          .filter(({ type }) => allowed.includes(type))
          .map(({ type, label, about }) => ({ id: type, label, about, choose: () => setAsked(type) })),
      ];
  const menu = useHighlight(items);
  return (
    <MenuScreen
      title="This game"
      banner={ending ? 'Sure?' : 'This game'}
      tagline={
        ending
          ? `${ending.about} This cannot be taken back.`
          : `The pace is ${state.isAnyTime ? 'any-time' : 'live'}.`
      }
      menu={menu}
      isTaglineSpoken
    />
  );
}
