import type { Abilities, PaletteName } from '../../base/settings';

/** By seat. The dice have the first four. */
const HUES = ['blue', 'orange', 'green', 'red', 'purple', 'teal', 'pink', 'olive'] as const;

export type Hue = (typeof HUES)[number];
type Tone = 'accent' | 'good' | 'bad' | 'warn' | 'muted';
export type SurfaceName = Hue | 'tile' | 'otherTile' | 'spotlight' | 'aim';

/** A number from the 256-color table, or the terminal's own color for text. */
type ColorCode = number | 'default';

type Coloring = readonly [ground: ColorCode, text: ColorCode];

type Palette = {
  readonly tones: Record<Tone, ColorCode>;
  readonly hues: Record<Hue, ColorCode>;
  readonly surfaces: Record<SurfaceName, Coloring>;
  /** A scale of five, from little to much, in a hue that no seat has. */
  readonly shades?: readonly Coloring[];
};

const scale = (grounds: readonly ColorCode[], texts: readonly ColorCode[]) =>
  grounds.map((ground, step): Coloring => [ground, texts[step] ?? 'default']);

const SHADES = scale([236, 239, 60, 98, 183], [246, 250, 255, 231, 16]);

const SURFACES: Palette['surfaces'] = {
  orange: [208, 16],
  red: [160, 231],
  blue: [26, 231],
  green: [28, 231],
  purple: [92, 231],
  teal: [44, 16],
  pink: [218, 16],
  olive: [142, 16],
  tile: [239, 255],
  otherTile: [242, 255],
  spotlight: [87, 16],
  aim: [222, 16],
};

/** The first 16 colors are avoided, because every terminal redefines them. */
const PALETTES: Record<Exclude<PaletteName, 'none'>, Palette> = {
  // This has middle tones, which can be read on a dark or a light background.
  auto: {
    tones: { accent: 32, good: 29, bad: 197, warn: 166, muted: 244 },
    hues: { orange: 172, red: 197, blue: 33, green: 29, purple: 135, teal: 37, pink: 169, olive: 100 },
    surfaces: SURFACES,
    shades: SHADES,
  },
  dark: {
    tones: { accent: 81, good: 78, bad: 203, warn: 220, muted: 246 },
    hues: { orange: 214, red: 203, blue: 75, green: 78, purple: 141, teal: 44, pink: 218, olive: 185 },
    surfaces: { ...SURFACES, tile: [237, 250], otherTile: [240, 253] },
    shades: SHADES,
  },
  light: {
    tones: { accent: 25, good: 22, bad: 160, warn: 130, muted: 241 },
    hues: { orange: 166, red: 124, blue: 26, green: 28, purple: 92, teal: 30, pink: 163, olive: 94 },
    surfaces: { ...SURFACES, tile: [253, 238], otherTile: [250, 236], spotlight: [16, 231] },
    shades: scale([255, 253, 189, 141, 55], [242, 240, 236, 16, 231]),
  },
  // Nothing rests on red against green, and the surfaces differ in lightness as well as hue.
  colorblind: {
    tones: { accent: 33, good: 33, bad: 166, warn: 136, muted: 244 },
    hues: { orange: 136, red: 162, blue: 27, green: 37, purple: 99, teal: 67, pink: 175, olive: 101 },
    surfaces: {
      ...SURFACES,
      orange: [220, 16],
      red: [125, 231],
      blue: [19, 231],
      green: [80, 16],
      spotlight: [231, 16],
      aim: [183, 16],
    },
    shades: scale([234, 237, 241, 246, 251], [246, 250, 255, 16, 16]),
  },
};

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The palette of a terminal with 8 or 16 colors, whichever one was chosen. */
const FEW_COLORS: Palette = {
  tones: { accent: CYAN, good: GREEN, bad: RED, warn: YELLOW, muted: 'default' },
  hues: {
    orange: YELLOW,
    red: RED,
    blue: BLUE,
    green: GREEN,
    purple: MAGENTA,
    teal: CYAN,
    pink: 'default',
    olive: 'default',
  },
  surfaces: {
    orange: [YELLOW, BLACK],
    red: [RED, WHITE],
    blue: [BLUE, WHITE],
    green: [GREEN, BLACK],
    purple: [MAGENTA, WHITE],
    teal: [CYAN, BLACK],
    pink: [WHITE, RED],
    olive: [WHITE, BLACK],
    tile: [WHITE, BLACK],
    otherTile: [WHITE, BLACK],
    spotlight: [CYAN, BLACK],
    aim: [MAGENTA, WHITE],
  },
};

export type Paint = (text: string) => string;

/** A colored surface: text on it, and half blocks that round it off. */
type Surface = { readonly face: Paint; readonly strong: Paint; readonly edge: Paint };

export type Theme = Record<Tone | 'plain' | 'strong' | 'heading' | 'cursor' | 'alert', Paint> & {
  /** For a QR code, which has to be the same on any background. */
  readonly whiteOnBlack: Paint;
  readonly allWhite: Paint;
  /** Text in a hue, and text on a ground of that hue. */
  readonly ink: Record<Hue, Paint>;
  readonly fill: Record<Hue, Paint>;
  /** The colored surfaces. A theme without color has none. */
  readonly surfaces?: Record<SurfaceName, Surface>;
  /** Five surfaces, from little to much. Eight colors are too few for them. */
  readonly shades?: readonly Surface[];
  /** Whether hues alone may not tell the players apart. */
  readonly needsMarks: boolean;
};

export const END_STYLES = '\x1b[0m';

const plain: Paint = (text) => text;
const style =
  (codes: string): Paint =>
  (text) =>
    text === '' ? '' : `\x1b[${codes}m${text}${END_STYLES}`;
const strong = style('1');
const inverse = style('7');

/** The first eight colors have codes of their own, which every color terminal knows. */
const front = (color: ColorCode) => (color === 'default' ? '39' : color < 8 ? `3${color}` : `38;5;${color}`);
const back = (color: ColorCode) => `4${front(color).slice(1)}`;

const mapValues = <Key extends string, From, To>(record: Record<Key, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<
    Key,
    To
  >;

const byHue = (paint: (hue: Hue) => Paint) =>
  Object.fromEntries(HUES.map((hue) => [hue, paint(hue)])) as Record<Hue, Paint>;

const NO_COLOR: Theme = {
  plain,
  strong,
  accent: plain,
  good: plain,
  bad: plain,
  muted: plain,
  heading: strong,
  warn: strong,
  cursor: inverse,
  alert: inverse,
  whiteOnBlack: plain,
  allWhite: inverse,
  ink: byHue(() => plain),
  fill: byHue(() => inverse),
  needsMarks: true,
};

function themeIn(palette: Palette, needsMarks: boolean): Theme {
  const inColor = (color: ColorCode) => style(front(color));
  const surface = ([ground, text]: Coloring) => ({
    face: style(`${back(ground)};${front(text)}`),
    strong: style(`1;${back(ground)};${front(text)}`),
    edge: style(front(ground)),
  });
  const [black, white] = palette === FEW_COLORS ? [BLACK, WHITE] : [16, 231];
  const surfaces = mapValues(palette.surfaces, surface);
  return {
    plain,
    strong,
    cursor: inverse,
    alert: surfaces.aim.face,
    whiteOnBlack: surface([black, white]).face,
    allWhite: surface([white, white]).face,
    heading: style(`1;${front(palette.tones.accent)}`),
    ...mapValues(palette.tones, inColor),
    ink: mapValues(palette.hues, inColor),
    fill: byHue((hue) => surfaces[hue].face),
    surfaces,
    shades: palette.shades?.map(surface),
    needsMarks,
  };
}

export function themeOf(name: PaletteName, abilities?: Pick<Abilities, 'colors' | 'wantsNoColor'>): Theme {
  if (abilities?.colors === 'none') return NO_COLOR;
  const palette = abilities?.colors === 'few' ? FEW_COLORS : PALETTES[name === 'none' ? 'auto' : name];
  const theme = themeIn(palette, name === 'colorblind');
  // In a light terminal's own black and white, a QR code would be inverted and would not scan.
  const { whiteOnBlack, allWhite } = theme;
  return name === 'none' || (name === 'auto' && abilities?.wantsNoColor)
    ? { ...NO_COLOR, whiteOnBlack, allWhite }
    : theme;
}

export const seatHue = (seat: number): Hue => HUES[seat] ?? 'blue';

/** Goes round the four colors of the dice. */
export const diceHue = (count: number) => seatHue(count % 4);
