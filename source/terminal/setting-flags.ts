import type { Flags, Invocation } from '../base/command';
import { ALERTS, DICE_KEY_STYLES, PALETTE_NAMES, type Settings, SPEEDS } from '../base/settings';
import { oneOf } from '../base/words';

export const SETTING_FLAGS: Flags = {
  speed: { value: 'NAME', about: `pace of CPUs and animation: ${SPEEDS.join(', ')}` },
  palette: { value: 'NAME', about: PALETTE_NAMES.join(', ') },
  ascii: { about: 'draw with ASCII alone' },
  'no-ascii': { about: 'draw with box characters, whatever the settings and the locale say' },
  'screen-reader': { about: 'print plain sentences in order, and draw nothing' },
  'no-screen-reader': { about: 'draw the dashboard, whatever the settings say' },
  mouse: { about: 'take clicks and the wheel, whatever the settings say' },
  'no-mouse': { about: 'leave the mouse to the terminal' },
  tutor: { about: 'let the coach speak up before a costly choice' },
  'no-tutor': { about: 'keep the tutor silent, whatever the settings say' },
  'win-chance': { about: "show each player's chance of winning, whatever the settings say" },
  'no-win-chance': { about: 'hide the chances of winning' },
  alerts: { value: 'NAME', about: `how a host says that it is your move: ${ALERTS.join(', ')}` },
  'dice-keys': { value: 'NAME', about: `what a digit names: ${DICE_KEY_STYLES.join(', ')}` },
};

/** Flags hold for one run. Only the settings screen changes what is remembered. */
export function settingsGiven(given: Pick<Invocation, 'has' | 'text'>): Partial<Settings> {
  const named = <T extends string>(flag: string, allowed: readonly T[]) => {
    const text = given.text(flag);
    return text === undefined ? undefined : oneOf(`--${flag}`, text, allowed);
  };
  const switched = (flag: string) =>
    given.has(flag) || given.has(`no-${flag}`) ? given.has(flag) : undefined;
  const settings: Partial<Settings> = {
    speed: named('speed', SPEEDS),
    palette: named('palette', PALETTE_NAMES),
    alerts: named('alerts', ALERTS),
    diceKeys: named('dice-keys', DICE_KEY_STYLES),
    ascii: switched('ascii'),
    screenReader: switched('screen-reader'),
    mouse: switched('mouse'),
    tutor: switched('tutor'),
    winChance: switched('win-chance'),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
