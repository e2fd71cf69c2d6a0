import { useState } from 'react';
import { capitalized, listed } from '../../base/words';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import type { RoomAction, TableClient, TableState } from '../../service/contract';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { QuestionScreen } from '../shell/question-screen';
import { useStateOf } from '../shell/use-service';
import { InvitationScreen } from './link-screen';
import { questionBefore } from './questions';
import { hasFriends } from './table-keys';

function paceItem(state: TableState): Pick<MenuItem, 'label' | 'about'> {
  const { terms, paceChange } = state;
  const isAnyTime = terms.pace === 'any-time';
  const change = isAnyTime ? 'play live' : 'adjourn';
  if (paceChange?.isMine)
    return {
      label: 'Take back your wish',
      about: `You have asked to ${change}, and wait for ${listed(paceChange.awaited)}.`,
    };
  const effect = isAnyTime
    ? 'Once all are here, turns are timed again, and a CPU can stand in.'
    : 'The game then waits for each of you, with no countdown, and keeps its chat.';
  if (paceChange) return { label: `Agree to ${change}`, about: effect };
  return {
    label: isAnyTime ? 'Play live' : 'Adjourn: go on at any time',
    about: `${effect}${hasFriends(state) ? ' All must agree.' : ''}`,
  };
}

/** What a player can do about a game, apart from playing it. */
export function OptionsScreen({ client }: { readonly client: TableClient }) {
  const state = useStateOf(client);
  const { back, replace } = useNavigation();
  const [asked, setAsked] = useState<RoomAction>();
  const send = (type: RoomAction) => client.send({ type }).then(back);
  const endings = (['endGame', 'resign'] as const).flatMap((type) => {
    const { verb, effect } = questionBefore(type, state) ?? {};
    return verb ? { id: type, label: capitalized(verb), about: effect, choose: () => setAsked(type) } : [];
  });
  const pace = { id: 'pace', ...paceItem(state), choose: () => send('changePace') };
  const link = {
    id: 'link',
    label: "Show the table's link",
    about: 'For a friend who has lost it, or who wants to watch.',
    choose: () => replace(<InvitationScreen title={`Table ${state.code}`} code={state.code} />),
  };
  const menu = useHighlight<MenuItem>([
    { id: 'play on', label: 'Back to the game', choose: back },
    ...(state.allowed.includes('changePace') ? [pace] : []),
    ...(state.code && hasFriends(state) ? [link] : []),
    ...endings,
  ]);
  const question = asked && questionBefore(asked, state);
  if (question) return <QuestionScreen {...question} yes={() => send(asked)} no={back} />;
  const tagline = state.allowed.includes('changePace')
    ? `The pace is ${state.terms.pace}.`
    : 'If you just leave, it waits for you.';
  return <MenuScreen title="This game" banner="This game" tagline={tagline} menu={menu} isTaglineSpoken />;
}
