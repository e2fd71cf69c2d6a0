import { useState } from 'react';
import { at, indexesWhere } from '../../base/arrays';
import { checkDistinct } from '../../base/names';
import { ignoreRefusal } from '../../base/refusal';
import { printable } from '../../base/words';
import { rowsAmong, shownValue, withValue } from '../../games/choices';
import type { Choice, Game } from '../../games/game';
import { useTextField } from '../../kit/input/text-field';
import { useHowToChoose } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { cpuOf } from '../../match/seats';
import { type FormRow, formLabel, MenuScreen, textLabel, turned, useHighlight } from '../shell/menu-screen';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { SeatScreen } from './seat-screen';
import {
  EMPTY,
  gameChoices,
  INVITED,
  nameIn,
  PERSON,
  type SeatDraft,
  type SetupDraft,
  seatsOf,
  withChosen,
} from './setup';

const MAX_PATH_LENGTH = 1000;

export type SetupProps = {
  readonly game: Game;
  readonly opening: SetupDraft;
  /** Whether this set-up is for one occasion, and is not remembered. */
  readonly isOneOff?: boolean;
};

type Props = SetupProps & {
  /** The people who have the first seats, if no others can be added. */
  readonly group?: readonly string[];
  /** Makes the form's first row, which submits it. */
  submit(setup: SetupDraft): Pick<FormRow, 'label' | 'about' | 'choose'>;
};

/** A game's seats and options, each on a row. */
export function SetupForm({ game, opening, isOneOff = false, group, submit }: Props) {
  const service = useService();
  const ownName = service.state().host?.ownName;
  const field = useTextField();
  const choose = useHowToChoose();
  const { open } = useNavigation();
  const [setup, setSetup] = useState(opening);
  const remember = async (next: SetupDraft) => {
    setSetup(next);
    // A disk that is full must not keep the game from starting. The game itself will warn of it.
    if (!isOneOff) await service.remember({ setups: { [game.id]: next } }).catch(ignoreRefusal);
  };

  const taken = indexesWhere(setup.chairs, ({ kind }) => kind !== EMPTY);
  const changeSeat = async (seat: number, change: Partial<SeatDraft>) => {
    const next = { ...setup, chairs: setup.chairs.with(seat, { ...at(setup.chairs, seat), ...change }) };
    checkDistinct(seatsOf(next).flatMap(({ name }) => name ?? []));
    await remember(next);
  };
  const chooseFor = (seat: number, title: string) =>
    open(
      <SeatScreen
        game={game}
        title={title}
        draft={at(setup.chairs, seat)}
        person={group ? undefined : ownName ? 'friend' : 'here'}
        mayBeEmpty={taken.includes(seat) && taken.length > game.seatLimits.min}
        change={(change) => changeSeat(seat, change)}
      />,
    );
  const seatRow = (seat: number, place: number): FormRow => {
    const { kind, name } = at(setup.chairs, seat);
    const [id, title] = [`seat ${seat}`, `Seat ${place + 1}`];
    const holder = (group ?? [ownName])[seat];
    if (holder) {
      const about = holder === ownName ? 'Your own seat.' : 'They keep their seat.';
      return { id, label: textLabel(title, holder), about, choose() {} };
    }
    const person = ownName
      ? {
          value: 'open for a friend',
          about: `Anyone can join. ${choose} to keep it for one friend.`,
        }
      : { value: nameIn(setup.chairs, seat), about: 'A person at this keyboard.' };
    const invited = {
      value: `kept for ${name}`,
      about: 'They find it in their list, and nobody else can take it.',
    };
    const { value, about } = { [PERSON]: person, [INVITED]: invited }[kind] ?? {
      value: `CPU: ${kind}`,
      about: cpuOf(game, kind).about,
    };
    const kinds = [...(group ? [] : [PERSON]), ...game.cpus.map((cpu) => cpu.kind)];
    return {
      id,
      label: formLabel(title, value),
      about,
      turn: (step) =>
        changeSeat(seat, { kind: turned(kinds, kind, step), ...(ownName && { name: undefined }) }),
      choose: () => chooseFor(seat, title),
    };
  };
  const free = setup.chairs.findIndex(({ kind }) => kind === EMPTY);
  const addRow: FormRow = {
    id: 'add',
    label: group ? 'Add a CPU' : `Add a ${ownName ? 'friend' : 'person'} or a CPU`,
    about: `Up to ${game.seatLimits.max} can play.`,
    choose: () => chooseFor(free, 'New seat'),
  };

  const offered = service.choices(game.id);
  const rating = service.host?.rating({ game: game.id, seats: seatsOf(setup), chosen: setup.chosen });
  const choices = [
    ...gameChoices(offered, rating?.isRated),
    // A table that is open already keeps its pace, and stays public or private.
    ...offered.filter(
      ({ name }) =>
        (name === 'rated' && rating) || (!group && (name === 'table' || (name === 'pace' && rating))),
    ),
  ];
  const choiceRow = (choice: Choice): FormRow => {
    const { name, label, values, takes } = choice;
    const names = values.map(({ value }) => value);
    const shown = shownValue(choice, choices, setup.chosen);
    if (name === 'rated' && shown.value === 'yes' && !rating?.isRated)
      return { id: name, label: formLabel(label, 'no'), about: rating?.text ?? '', choose() {} };
    const { value: current, about = takes === 'path' ? `From the file ${printable(current)}.` : '' } = shown;
    const changedTo = (value: string) => withChosen(game, setup, withValue(choice, value, setup.chosen));
    const turn = (step: number) => remember(changedTo(turned(names, current, step)));
    const accept = async (path: string) => {
      const next = changedTo(path.trim());
      await service.check(game.id, next.chosen);
      await remember(next);
    };
    return {
      id: name,
      label: formLabel(label, printable(current)),
      about: takes
        ? `${about} ${choose} to ${takes === 'path' ? 'load a file' : 'type another'}.`.trim()
        : about,
      turn,
      choose: () =>
        takes
          ? field.ask({ question: takes === 'path' ? 'Path' : label, maxLength: MAX_PATH_LENGTH, accept })
          : turn(1),
    };
  };

  const first = submit(setup);
  const menu = useHighlight<FormRow>([
    { ...first, id: 'submit', choose: () => remember(setup).then(first.choose) },
    ...taken.map(seatRow),
    ...(free < 0 ? [] : [addRow]),
    ...rowsAmong(choices, setup.chosen)
      .filter(({ needsRivals }) => !needsRivals || taken.length > 1)
      .map(choiceRow),
  ]);
  return (
    <MenuScreen
      title={`${game.title} · Set-up`}
      field={field.open}
      help={screensOf(game.id).help}
      banner={game.title}
      tagline={game.tagline}
      menu={menu}
    />
  );
}
