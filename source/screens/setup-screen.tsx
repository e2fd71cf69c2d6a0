import { useState } from 'react';
import type { Choice, Chosen, Game } from '../games/game';
import { printable } from '../games/words';
import { bind } from '../kit/bindings';
import { useNavigation } from '../kit/navigation';
import { Screen } from '../kit/screen';
import { useTextField } from '../kit/text-field';
import { checkName } from '../table/names';
import { checkDistinct, cpuOf } from '../table/seats';
import { FORM_KEYS, type FormRow, formLabel, turned } from './form';
import { MenuPage, useHighlight } from './menu-page';
import { screensOf } from './registry';
import { type Chair, chairKinds, EMPTY, nameIn, openingSetup, PERSON, type Setup, seatsOf } from './setup';
import { useAttempt } from './use-attempt';
import { useVenue } from './venue';

/** What is given here replaces what was remembered. A set-up that is given its chairs is not remembered. */
type Props = { readonly game: Game; readonly given?: Chosen; readonly chairs?: readonly Chair[] };

export function SetupScreen({ game, given = {}, chairs }: Props) {
  const venue = useVenue();
  const { replace } = useNavigation();
  const { problem, attempt } = useAttempt();
  const field = useTextField(attempt);
  const [setup, setSetup] = useState(() => openingSetup(game, venue, given, chairs));
  const remember = (next: Setup) => {
    setSetup(next);
    if (chairs) return;
    venue.preferences.update({ setups: { ...venue.preferences.current.setups, [game.id]: next } });
  };

  const seatRow = (chair: Chair, seat: number): FormRow => {
    const withChair = (change: Partial<Chair>) => ({
      ...setup,
      chairs: setup.chairs.with(seat, { ...chair, ...change }),
    });
    const turn = (step: number) =>
      attempt(() => remember(withChair({ kind: turned(chairKinds(game), chair.kind, step) })));
    const row = (value: string, about: string) => {
      return {
        id: `seat ${seat}`,
        label: formLabel(`Seat ${seat + 1}`, value),
        about,
        turn,
        choose: () => turn(1),
      };
    };
    if (venue.ownName && seat === 0)
      return { ...row(venue.ownName, 'Your own seat.'), turn: undefined, choose() {} };
    if (chair.kind === EMPTY) return row('empty', 'Nobody sits here. Change it to add a person or a CPU.');
    if (chair.kind !== PERSON) return row(`CPU: ${chair.kind}`, cpuOf(game, chair.kind).about);
    if (venue.ownName) return row('open for a friend', 'The table waits for someone to join.');
    const accept = (text: string) => {
      const renamed = withChair({ name: checkName(text) });
      checkDistinct(seatsOf(renamed).flatMap(({ name }) => name ?? []));
      remember(renamed);
    };
    const choose = () => field.ask({ question: `Name for seat ${seat + 1}`, accept });
    return {
      ...row(nameIn(setup.chairs, seat), 'A person at this keyboard. Press Enter to type their name.'),
      choose,
    };
  };

  const choiceRow = ({ name, label, values, takesPath }: Choice): FormRow => {
    const names = values.map(({ value }) => value);
    const current = setup.chosen[name] ?? names[0] ?? '';
    const withValue = (value: string) => ({ ...setup, chosen: { ...setup.chosen, [name]: value } });
    const turn = (step: number) => attempt(() => remember(withValue(turned(names, current, step))));
    const accept = (path: string) => {
      const next = withValue(path.trim());
      game.options(next.chosen, '', venue.boardFiles);
      remember(next);
    };
    const about =
      values.find(({ value }) => value === current)?.about ?? `From the file ${printable(current)}.`;
    return {
      id: name,
      label: formLabel(label, printable(current)),
      about: takesPath ? `${about} Press Enter to load a file.` : about,
      turn,
      choose: () => (takesPath ? field.ask({ question: 'Path of the file', accept }) : turn(1)),
    };
  };

  const waitsForFriends =
    venue.ownName !== undefined && setup.chairs.slice(1).some(({ kind }) => kind === PERSON);
  const start = () => {
    remember(setup);
    replace(venue.start(game, seatsOf(setup), setup.chosen));
  };
  const menu = useHighlight<FormRow>([
    {
      id: 'start',
      label: waitsForFriends ? 'Open the table' : 'Start the game',
      about: 'Press Enter to play, or change anything below first.',
      choose: () => attempt(start),
    },
    ...setup.chairs.map(seatRow),
    ...[...game.choices(venue.boardFiles), ...venue.choices].map(choiceRow),
  ]);
  return (
    <Screen
      title={`${game.title} · Set-up`}
      notice={problem}
      field={field.open}
      bindings={bind(FORM_KEYS, menu.highlighted)}
      rules={screensOf(game.id).rules}
    >
      {(size) => (
        <MenuPage
          size={size}
          banner={game.title}
          tagline={game.tagline}
          menu={menu}
          isFocused={!field.open}
        />
      )}
    </Screen>
  );
}
