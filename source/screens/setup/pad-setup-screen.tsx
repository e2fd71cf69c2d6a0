import { useState } from 'react';
import { checkName, MAX_NAME_LENGTH } from '../../base/names';
import { ignoreRefusal, Refusal, unlessRefused } from '../../base/refusal';
import { printable } from '../../base/words';
import type { ChosenOptions } from '../../games/game';
import { gameNamed } from '../../games/registry';
import { type Binding, bind } from '../../kit/input/bindings';
import { useTextField } from '../../kit/input/text-field';
import { useHowToChoose } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { DEFAULT_NAME } from '../../match/seats';
import type { GameService } from '../../service/contract';
import { type FormRow, formLabel, MenuScreen, turningRow, useHighlight } from '../shell/menu-screen';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { TableScreen } from '../table/table-screen';

const PAD = 'pad';
const MAX_LIST_LENGTH = 200;

/** The choice `players` has the people's names, parted by commas. */
export const openPad = (service: GameService, chosen: ChosenOptions) =>
  service.create({ game: PAD, seats: [{ name: service.ownName() ?? DEFAULT_NAME }], chosen });

/** The remembered names have not been checked. */
const shown = (name: string) => unlessRefused(() => checkName(name)) ?? printable(name);

export const PAD_SETUP_KEYS: Binding<{ readonly marked: string | undefined; remove(): unknown }>[] = [
  {
    keys: ['x', 'delete'],
    label: ({ marked = '' }) => `take off ${shown(marked)}`,
    about: "In the scorepad's list of players: take the highlighted one off",
    when: ({ marked }) => marked !== undefined,
    run: ({ remove }) => remove(),
  },
];

/** Who sits at a real table, in their order of play. */
export function PadSetupScreen({ given }: { readonly given?: ChosenOptions }) {
  const service = useService();
  const choose = useHowToChoose();
  const { replace } = useNavigation();
  const field = useTextField();
  const [chosen, setChosen] = useState({ ...service.preferences().setups[PAD]?.chosen, ...given });
  const names = chosen.players?.split(',') ?? [];
  const remember = async (next: ChosenOptions) => {
    if (next.players !== undefined) await service.check(PAD, next);
    setChosen(next);
    // A disk that is full must not keep the game from starting. The game itself will warn of it.
    await service.remember({ setups: { [PAD]: { chairs: [], chosen: next } } }).catch(ignoreRefusal);
  };
  const setNames = (next: readonly string[]) => remember({ ...chosen, players: next.join() || undefined });

  const start = {
    id: 'start',
    label: 'Start scoring',
    about: 'They play in this order.',
    choose: async () => replace(<TableScreen client={await openPad(service, chosen)} />),
  };
  const add = {
    id: 'add',
    label: 'Add players',
    about: 'Give their names in the order of play.',
    choose() {
      let all = names;
      field.ask({
        question: 'Name (none to finish)',
        maxLength: MAX_LIST_LENGTH,
        staysOpen: true,
        async accept(text) {
          const more = [...all, ...text.split(',').flatMap((name) => name.trim() || [])];
          await setNames(more);
          all = more;
          menu.onHighlight('start');
        },
      });
    },
  };
  const nameRow = (name: string, place: number): FormRow => ({
    id: `player ${name}`,
    label: formLabel(`Player ${place + 1}`, shown(name)),
    about: `The arrows move them earlier or later. ${choose} to change the name, or to take them off.`,
    turn: (step) =>
      setNames(names.toSpliced(place, 1).toSpliced((place + step + names.length) % names.length, 0, name)),
    choose: () =>
      field.ask({
        question: 'Name (none to remove)',
        text: name,
        maxLength: MAX_NAME_LENGTH,
        async accept(text) {
          if (text.includes(',')) throw new Refusal('A name here cannot have a comma.');
          await setNames(names.with(place, checkName(text)));
          menu.onHighlight('start');
        },
        clear: () => setNames(names.toSpliced(place, 1)),
      }),
  });
  const choices = service.choices(PAD).filter(({ name }) => name === 'ending');
  const menu = useHighlight<FormRow>([
    ...(names.length > 0 ? [start] : []),
    add,
    ...names.map(nameRow),
    ...choices.map((choice) => turningRow(choice, chosen, remember)),
  ]);
  const marked = names.find((name) => menu.highlighted?.id === `player ${name}`);
  const remove = () => setNames(names.filter((name) => name !== marked));
  return (
    <MenuScreen
      title="Score a real game"
      field={field.open}
      help={screensOf(PAD).help}
      banner="Scorepad"
      tagline={gameNamed(PAD).tagline}
      menu={menu}
      bindings={bind(PAD_SETUP_KEYS, { marked, remove })}
    />
  );
}
