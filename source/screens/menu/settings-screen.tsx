import { use } from 'react';
import { MAX_NAME_LENGTH } from '../../base/names';
import {
  ALERTS,
  DICE_KEY_STYLES,
  PALETTE_NAMES,
  type PaletteName,
  type Settings,
  SPEEDS,
} from '../../base/settings';
import { TUTOR_COST } from '../../games/coach';
import { useTextField } from '../../kit/input/text-field';
import { ChangeSettingsContext, useWindow } from '../../kit/window';
import type { Keeping } from '../../service/contract';
import { type FormRow, formLabel, MenuScreen, textLabel, turned, useHighlight } from '../shell/menu-screen';
import { useService } from '../shell/use-service';
import { useCopyItems } from './keeping-screen';

const ABOUT_PALETTE: Record<PaletteName, string> = {
  auto: 'Tones that suit any background.',
  dark: 'Brighter tones, for a dark background.',
  light: 'Deeper tones, for a light background.',
  colorblind: 'Hues that also differ in lightness, and never red against green.',
  none: 'No color: letters and weight tell things apart.',
};

const ABOUT_DICE_KEYS = {
  face: 'The dice are sorted, and a digit keeps the dice that show it.',
  position: 'The dice stay where they fall, and a digit keeps the die above it.',
};

const ABOUT_ALERTS = {
  all: "When it is your move: the bell, the window's title and a desktop notification.",
  bell: "When it is your move: the bell and the window's title.",
  title: "When it is your move: only the window's title changes.",
  off: 'When it is your move: only the screen says so.',
};

export function SettingsScreen({ keeping }: { readonly keeping?: Keeping }) {
  const copies = useCopyItems(keeping);
  const service = useService();
  const field = useTextField();
  const isOnHost = service.host !== undefined;
  const window = useWindow();
  const change = use(ChangeSettingsContext);
  const row = <Name extends keyof Settings>(
    id: Name,
    name: string,
    values: readonly Settings[Name][],
    about: string,
  ): FormRow => {
    const value: Settings[Name] = window[id];
    const turn = (step: number) => change({ [id]: turned(values, value, step) });
    const shown = typeof value === 'string' ? value : value ? 'on' : 'off';
    return { id, label: formLabel(name, shown), about, turn, choose: () => turn(1) };
  };
  const rows = [
    row('palette', 'Colors', PALETTE_NAMES, ABOUT_PALETTE[window.palette]),
    row('ascii', 'ASCII only', [false, true], 'For terminals and fonts without box drawing.'),
    row(
      'screenReader',
      'Screen reader',
      [false, true],
      'Plain sentences in order, with no art and no animation.',
    ),
    row('speed', 'Speed', SPEEDS, 'The pace of the CPUs and of the dice.'),
    row(
      'tutor',
      'Tutor',
      [false, true],
      `In Phase 10 Dice: silent until a choice would cost more than ${TUTOR_COST} points. It counts as coached.`,
    ),
    row(
      'winChance',
      'Win chance',
      [true, false],
      "Each player's chance of winning, on the scorecard. The scorepad shows it only when asked.",
    ),
    row('alerts', 'Your move', ALERTS, ABOUT_ALERTS[window.alerts]),
    row('diceKeys', 'Dice keys', DICE_KEY_STYLES, ABOUT_DICE_KEYS[window.diceKeys]),
    row(
      'mouse',
      'Mouse',
      [true, false],
      'Click dice, spaces, menus and hints. Off leaves the mouse to your terminal.',
    ),
  ];
  const name = {
    id: 'name',
    label: textLabel('Name', service.ownName() ?? 'not given yet'),
    about: isOnHost ? 'No two players on this host can have the same name.' : 'Your next games go under it.',
    choose: () =>
      field.ask({
        question: 'Your name',
        maxLength: MAX_NAME_LENGTH,
        // The first page asks whether that is the player too.
        accept: (name) =>
          window.abilities.page && service.host?.identity.isTaken(name)
            ? window.tellPage({ goTo: { ticket: '', name } })
            : service.rename(name),
      }),
  };
  const needless = [...(window.isTouch ? ['diceKeys', 'mouse'] : []), ...(isOnHost ? [] : ['alerts'])];
  const menu = useHighlight<FormRow>([...rows.filter(({ id }) => !needless.includes(id)), name, ...copies]);
  return (
    <MenuScreen
      field={field.open}
      title="Settings"
      banner="Tenfold"
      tagline="Changes apply at once, and are remembered."
      menu={menu}
    />
  );
}
