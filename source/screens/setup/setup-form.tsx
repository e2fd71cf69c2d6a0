import { useState } from 'react';
import { checkDistinct, checkName, MAX_NAME_LENGTH } from '../../base/names';
import { ignoreRefusal } from '../../base/refusal';
import { printable } from '../../base/words';
import { rowsAmong, shownValue, withValue } from '../../games/choices';
import type { Choice, Game } from '../../games/game';
import { useTextField } from '../../kit/input/text-field';
import { cpuOf } from '../../match/seats';
import { type FormRow, formLabel, MenuScreen, turned, useHighlight } from '../shell/menu-screen';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import {
  EMPTY,
  gameChoices,
  nameIn,
  PERSON,
  type SeatDraft,
  type SetupDraft,
  seatKinds,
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
  const [setup, setSetup] = useState(opening);
  const remember = async (next: SetupDraft) => {
    setSetup(next);
    // A disk that is full must not keep the game from starting. The game itself will warn of it.
    if (!isOneOff) await service.remember({ setups: { [game.id]: next } }).catch(ignoreRefusal);
  };

  const seatRow = (draft: SeatDraft, seat: number): FormRow => {
    const withDraft = (change: Partial<SeatDraft>) => ({
      ...setup,
      chairs: setup.chairs.with(seat, { ...draft, ...change }),
    });
    const kinds = seatKinds(game).filter((kind) => !group || kind !== PERSON);
    const turn = (step: number) => remember(withDraft({ kind: turned(kinds, draft.kind, step) }));
    const row = (value: string, about: string) => ({
      id: `seat ${seat}`,
      label: formLabel(`Seat ${seat + 1}`, value),
      about,
      turn,
      choose: () => turn(1),
    });
    const holder = (group ?? [ownName])[seat];
    if (holder)
      return {
        ...row(holder, holder === ownName ? 'Your own seat.' : 'They keep their seat.'),
        turn: undefined,
        choose() {},
      };
    if (draft.kind === EMPTY) return row('empty', 'Nobody sits here. Change it to add a person or a CPU.');
    if (draft.kind !== PERSON) return row(`CPU: ${draft.kind}`, cpuOf(game, draft.kind).about);
    if (ownName) return row('open for a friend', 'The table waits for someone to join.');
    const accept = (text: string) => {
      const renamed = withDraft({ name: checkName(text) });
      checkDistinct(seatsOf(renamed).flatMap(({ name }) => name ?? []));
      return remember(renamed);
    };
    const choose = () =>
      field.ask({ question: `Name for seat ${seat + 1}`, maxLength: MAX_NAME_LENGTH, accept });
    return {
      ...row(nameIn(setup.chairs, seat), 'A person at this keyboard. Press Enter to type their name.'),
      choose,
    };
  };

  const offered = service.choices(game.id);
  const rating = service.rating?.({ game: game.id, seats: seatsOf(setup), chosen: setup.chosen });
  const choices = [
    ...gameChoices(offered, rating?.isRated),
    // A table that is open already keeps its pace, and stays public or private.
    ...offered.filter(
      ({ name }) =>
        (name === 'rated' && rating) || (!group && (name === 'table' || (name === 'pace' && rating))),
    ),
  ];
  const choiceRow = (choice: Choice): FormRow => {
    const { name, label, values, takesPath } = choice;
    const names = values.map(({ value }) => value);
    const shown = shownValue(choice, choices, setup.chosen);
    if (name === 'rated' && shown.value === 'yes' && !rating?.isRated)
      return { id: name, label: formLabel(label, 'no'), about: rating?.text ?? '', choose() {} };
    const { value: current, about = `From the file ${printable(current)}.` } = shown;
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
      about: takesPath ? `${about} Press Enter to load a file.` : about,
      turn,
      choose: () =>
        takesPath ? field.ask({ question: 'Path', maxLength: MAX_PATH_LENGTH, accept }) : turn(1),
    };
  };

  const first = submit(setup);
  const menu = useHighlight<FormRow>([
    { ...first, id: 'submit', choose: () => remember(setup).then(first.choose) },
    ...setup.chairs.map(seatRow),
    ...rowsAmong(choices).map(choiceRow),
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
