import type { PaletteName } from './settings';

export type Paint = (text: string) => string;
export type Hue = 'orange' | 'red' | 'blue' | 'green';

type Tone = 'accent' | 'good' | 'bad' | 'warn' | 'muted';

export type Theme = Record<Tone | 'plain' | 'strong' | 'heading' | 'cursor', Paint> & {
  /** Text in a hue, and text on a ground of that hue. */
  readonly ink: Record<Hue, Paint>;
  readonly fill: Record<Hue, Paint>;
};

/** Numbers from the 256-color table. The first 16 are avoided, because every terminal redefines them. */
type Palette = Record<Tone | Hue, number> & {
  readonly fills: Record<Hue, readonly [ground: number, text: number]>;
};

const FILLS = { orange: [208, 16], red: [160, 231], blue: [26, 231], green: [28, 231] } as const;

const PALETTES: Record<Exclude<PaletteName, 'none'>, Palette> = {
  // Middle tones, which can be read on a dark or a light background.
  auto: {
    accent: 32,
    good: 29,
    bad: 197,
    warn: 166,
    muted: 244,
    orange: 172,
    red: 197,
    blue: 33,
    green: 29,
    fills: FILLS,
  },
  dark: {
    accent: 81,
    good: 78,
    bad: 203,
    warn: 220,
    muted: 246,
    orange: 214,
    red: 203,
    blue: 75,
    green: 78,
    fills: FILLS,
  },
  light: {
    accent: 25,
    good: 22,
    bad: 160,
    warn: 130,
    muted: 241,
    orange: 166,
    red: 124,
    blue: 26,
    green: 28,
    fills: FILLS,
  },
  // Nothing rests on red against green, and the fills differ in lightness as well as hue.
  colorblind: {
    accent: 33,
    good: 33,
    bad: 166,
    warn: 136,
    muted: 244,
    orange: 136,
    red: 162,
    blue: 27,
    green: 37,
    fills: { orange: [220, 16], red: [125, 231], blue: [19, 231], green: [80, 16] },
  },
};

const plain: Paint = (text) => text;
const style =
  (codes: string): Paint =>
  (text) =>
    text === '' ? '' : `\x1b[${codes}m${text}\x1b[0m`;
const strong = style('1');
const inverse = style('7');

const byHue = (paint: (hue: Hue) => Paint) => ({
  orange: paint('orange'),
  red: paint('red'),
  blue: paint('blue'),
  green: paint('green'),
});

export function themeOf(name: PaletteName): Theme {
  const palette = name === 'none' ? undefined : PALETTES[name];
  const color = (key: Tone | Hue, otherwise = plain) => (palette ? style(`38;5;${palette[key]}`) : otherwise);
  return {
    plain,
    strong,
    cursor: inverse,
    heading: palette ? style(`1;38;5;${palette.accent}`) : strong,
    accent: color('accent'),
    good: color('good'),
    bad: color('bad'),
    warn: color('warn', strong),
    muted: color('muted'),
    ink: byHue(color),
    fill: byHue((hue) =>
      palette ? style(`48;5;${palette.fills[hue][0]};38;5;${palette.fills[hue][1]}`) : inverse,
    ),
  };
}

const SEAT_HUES = ['blue', 'orange', 'green', 'red'] as const;

export const seatHue = (seat: number): Hue => SEAT_HUES[seat] ?? 'blue';

/** Tells the seats apart where color cannot. */
export const seatLetter = (seat: number) => 'abcd'.charAt(seat);
