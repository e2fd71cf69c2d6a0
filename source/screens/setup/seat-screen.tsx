import { useState } from 'react';
import { checkName, MAX_NAME_LENGTH } from '../../base/names';
import type { Game } from '../../games/game';
import { useTextField } from '../../kit/input/text-field';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { useService } from '../shell/use-service';
import { FriendPicker } from './friend-picker';
import { EMPTY, INVITED, PERSON, type SeatDraft } from './setup';

type Props = {
  readonly game: Game;
  readonly title: string;
  readonly draft: SeatDraft;
  /** Who a person in this seat would be. Where no more people can come, there is none. */
  readonly person?: 'here' | 'friend';
  readonly mayBeEmpty: boolean;
  change(change: Partial<SeatDraft>): Promise<void>;
};

/** Chooses who sits in one seat: a person, a CPU or nobody. */
export function SeatScreen({ game, title, draft, person, mayBeEmpty, change }: Props) {
  const { back } = useNavigation();
  const field = useTextField();
  const seat = (next: Partial<SeatDraft>) => change(next).then(back);
  const { host } = useService();
  const [friends] = useState(() => (person === 'friend' && host?.friends()) || []);
  const [isChoosing, setChoosing] = useState(false);
  const keep = {
    id: INVITED,
    label: 'Ask a particular friend',
    about: 'The seat is kept for them. They need not be here now.',
    choose: () => setChoosing(true),
  };
  const people = {
    here: {
      label: 'A person at this keyboard',
      about: 'You give their name next.',
      choose: () =>
        field.ask({
          question: 'Name',
          maxLength: MAX_NAME_LENGTH,
          accept: (name) => seat({ kind: PERSON, name: checkName(name) }),
          skip: () => seat({ kind: PERSON }),
        }),
    },
    friend: {
      label: 'A friend',
      about: 'The table waits for someone to join.',
      choose: () => seat({ kind: PERSON, name: undefined }),
    },
  };
  const menu = useHighlight<MenuItem>(
    [
      ...(person ? [{ id: PERSON, ...people[person] }] : []),
      ...(friends.length > 0 ? [keep] : []),
      ...game.cpus.map(({ kind, about }) => ({
        id: kind,
        label: `CPU: ${kind}`,
        about,
        choose: () => seat({ kind }),
      })),
      ...(mayBeEmpty
        ? [{ id: EMPTY, label: 'Nobody', about: 'Takes the seat away.', choose: () => seat({ kind: EMPTY }) }]
        : []),
    ],
    draft.kind,
  );
  if (isChoosing) return <FriendPicker friends={friends} choose={(name) => seat({ kind: INVITED, name })} />;
  return <MenuScreen title={title} field={field.open} banner={title} tagline="Who sits here?" menu={menu} />;
}
