import { useState } from 'react';
import { type Binding, bind } from '../../kit/input/bindings';
import { left, shortName } from '../../kit/paint/text';
import { inside } from '../../kit/panel';
import { LIST_KEYS, type List, ListPanel } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { type Size, useWindow } from '../../kit/window';
import type { Person, Talk } from '../../service/contract';
import { QuestionScreen } from '../shell/question-screen';
import { useStateOf } from '../shell/use-service';

type Controls = {
  readonly talk: Talk;
  readonly chosen?: Person;
  remove?(name: string): unknown;
  showLink?(name: string): unknown;
};

export const PEOPLE_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter', 'm'],
    label: ({ chosen }) => (chosen?.isMuted ? 'unmute' : 'mute'),
    about: "Among the people: hide someone's messages, or show them again",
    when: ({ chosen }) => chosen?.isMe === false && !chosen.isAbsent,
    run: ({ talk, chosen }) =>
      chosen && talk.send({ type: 'mute', name: chosen.name, isMuted: !chosen.isMuted }),
  },
  {
    keys: ['a'],
    label: 'way back',
    about: "Among the lobby's people, on a host of your own: get a link that lets this player back in",
    when: ({ chosen, showLink }) => chosen?.isMe === false && showLink !== undefined,
    run: ({ chosen, showLink }) => chosen && showLink?.(chosen.name),
  },
  {
    keys: ['x'],
    label: 'remove',
    about: 'Among the people at a table that you opened: send someone away for good',
    when: ({ chosen, remove }) => chosen?.isMe === false && remove !== undefined,
    run: ({ chosen, remove }) => chosen && remove?.(chosen.name),
  },
];

/** The choice is held by name, so that it stays on one person while others come and go. */
export function usePeopleList(people: readonly Person[]) {
  const [name, setName] = useState(people.find(({ isMe }) => !isMe)?.name);
  const found = people.findIndex((person) => person.name === name);
  // If that person has left, it falls back to oneself, where no key does anything.
  const index = found < 0 ? people.findIndex(({ isMe }) => isMe) : found;
  const list: List = { index, count: people.length, page: 10, moveTo: (to) => setName(people[to]?.name) };
  return { list, chosen: people[index] };
}

type Props = {
  readonly people: readonly Person[];
  readonly list: List;
  readonly size: Size;
  readonly isActive: boolean;
};

const stateOf = ({ doing, isMe, isMuted }: Person) =>
  `${isMe ? 'you, ' : ''}${isMuted ? 'muted, ' : ''}${doing}`;

export function PeoplePanel({ people, list, size, isActive }: Props) {
  const { theme } = useWindow();
  const room = inside(size);
  const nameWidth = Math.max(12, Math.min(22, room.width - 32));
  const lineOf = (person: Person) =>
    `${left(shortName(person.name, nameWidth), nameWidth)} ${theme.muted(stateOf(person))}`;
  const count = people.filter(({ isAbsent }) => !isAbsent).length;
  const chosen = isActive ? people[list.index] : undefined;
  return (
    <ListPanel
      title={`Here: ${count}`}
      size={size}
      items={people}
      list={isActive ? list : { ...list, index: -1 }}
      lineOf={lineOf}
      spoken={() => [`People here: ${count}`, chosen ? `${chosen.name}: ${stateOf(chosen)}` : '']}
    />
  );
}

export function PeopleScreen({
  talk,
  remove,
}: {
  readonly talk: Talk;
  remove?(name: string): Promise<void>;
}) {
  const { people = [] } = useStateOf(talk).company ?? {};
  const { list, chosen } = usePeopleList(people);
  const [asked, setAsked] = useState<string>();
  const goBack = () => setAsked(undefined);
  if (asked !== undefined)
    return (
      <QuestionScreen
        verb={`remove ${asked}`}
        effect={`${asked} loses any seat here, and cannot come back to this table.`}
        yes={() => remove?.(asked).finally(goBack)}
        no={goBack}
      />
    );
  return (
    <Screen
      title="People"
      bindings={[
        ...bind(PEOPLE_KEYS, { talk, chosen, remove: remove && setAsked }),
        ...bind(LIST_KEYS, list),
      ]}
    >
      {(size) => <PeoplePanel people={people} list={list} size={size} isActive />}
    </Screen>
  );
}
