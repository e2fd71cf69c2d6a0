import { type Binding, bind } from '../../kit/input/bindings';
import { LIST_KEYS, ListPanel, useList } from '../../kit/picker';
import { Screen } from '../../kit/screen';

export const FRIEND_KEYS: Binding<{ ask(): unknown }>[] = [
  {
    keys: ['enter'],
    label: 'ask',
    about: 'Among your friends: keep the seat for this one',
    run: ({ ask }) => ask(),
  },
];

type Props = { readonly friends: readonly string[]; choose(name: string): unknown };

/** Those whom a seat can be kept for. The latest rivals come first. */
export function FriendPicker({ friends, choose }: Props) {
  const list = useList(friends.length);
  const chosen = friends[list.index] ?? '';
  return (
    <Screen
      title="Ask a friend"
      bindings={[...bind(FRIEND_KEYS, { ask: () => choose(chosen) }), ...bind(LIST_KEYS, list)]}
    >
      {(size) => (
        <ListPanel
          title="Keep the seat for"
          size={size}
          items={friends}
          list={list}
          lineOf={(name) => name}
          opensAtOnce
          spoken={() => [`${chosen}, ${list.index + 1} of ${friends.length}`]}
        />
      )}
    </Screen>
  );
}
