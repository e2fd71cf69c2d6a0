import type { Abilities, Settings } from '../base/settings';

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that `abilitiesOf` and `startingSettings` read. An SSH client may send these, and no others. */
export const VARIABLES = [
  'TERM',
  'COLORTERM',
  'NO_COLOR',
  'LC_ALL',
  'LC_CTYPE',
  'LANG',
  'TENFOLD_SCREEN_READER',
];

const NO_COLORS = /^(dumb|vt\d+)|-(m|mono)$/;
/** The terminals that terminfo gives few colors. A name that is not known is taken for a modern terminal. */
const FEW_COLORS = /-(8|16|88)?color$|^(xterm|screen|tmux|rxvt|linux|ansi|cons25|cygwin|putty)$/;

function colorsOf({ TERM = '', COLORTERM }: Environment): Abilities['colors'] {
  if (NO_COLORS.test(TERM)) return 'none';
  // Terminals that can do far more often call themselves plain xterm, and say the rest here.
  const saysMore = TERM === 'xterm' && (COLORTERM === 'truecolor' || COLORTERM === '24bit');
  return FEW_COLORS.test(TERM) && !saysMore ? 'few' : 'many';
}

/** An unset or C locale says nothing about the terminal, and nearly all of them now have Unicode. */
function hasUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG || 'C';
  return /^(C|POSIX)$|utf-?8/i.test(locale);
}

/** What a terminal can do, by its own account. `--no-ascii` overrules the locale. */
export const abilitiesOf = (env: Environment, flags: Partial<Settings> = {}): Abilities => ({
  colors: colorsOf(env),
  wantsNoColor: Boolean(env.NO_COLOR),
  hasUnicode: flags.ascii === false || hasUnicode(env),
  hasControls: env.TERM !== 'dumb',
  hasTitle: !/^(dumb|vt\d+|linux|ansi|cons25)/.test(env.TERM ?? ''),
});

export const needsAscii = (remembered: Settings, env: Environment, flags: Partial<Settings>) =>
  (flags.ascii ?? remembered.ascii) || !abilitiesOf(env, flags).hasUnicode;

/** Someone who cannot see the menu cannot find the screen reader in it, so the environment can ask too. */
export const startingSettings = (
  remembered: Settings,
  env: Environment,
  flags: Partial<Settings>,
): Settings => ({
  ...remembered,
  ...((env.TERM === 'dumb' || Boolean(env.TENFOLD_SCREEN_READER)) && { screenReader: true }),
  ...flags,
  ...(flags.winChance && { isWinChanceAsked: true }),
});
