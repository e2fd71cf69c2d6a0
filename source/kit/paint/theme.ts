import type { Abilities, PaletteName } from '../../base/settings';
import {
  type ColorCode,
  type Coloring,
  FEW_COLORS,
  type Hue,
  PALETTES,
  type Palette,
  type SurfaceName,
  type Tone,
} from './palettes';

export type Paint = (text: string) => string;

/** A colored surface: text on it, and half blocks that round it off. */
export type Surface = { readonly face: Paint; readonly strong: Paint; readonly edge: Paint };

export type Theme = Record<Tone | 'plain' | 'strong' | 'heading' | 'cursor' | 'alert', Paint> & {
  /** Text in a hue, and text on a ground of that hue. */
  readonly ink: Record<Hue, Paint>;
  readonly fill: Record<Hue, Paint>;
  /** Without color there are none. */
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

/** The first eight have codes of their own, which every color terminal knows. */
const front = (color: ColorCode) => (color === 'default' ? '39' : color < 8 ? `3${color}` : `38;5;${color}`);
const back = (color: ColorCode) => `4${front(color).slice(1)}`;

const mapValues = <Key extends string, From, To>(record: Record<Key, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<
    Key,
    To
  >;

const byHue = (paint: (hue: Hue) => Paint) =>
  mapValues({ orange: 'orange', red: 'red', blue: 'blue', green: 'green' } as const, paint);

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
  const surfaces = mapValues(palette.surfaces, surface);
  return {
    plain,
    strong,
    cursor: inverse,
    alert: surfaces.aim.face,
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
  if (name === 'none' || abilities?.colors === 'none' || (name === 'auto' && abilities?.wantsNoColor))
    return NO_COLOR;
  return themeIn(abilities?.colors === 'few' ? FEW_COLORS : PALETTES[name], name === 'colorblind');
}

const SEAT_HUES = ['blue', 'orange', 'green', 'red'] as const;

export const seatHue = (seat: number): Hue => SEAT_HUES[seat] ?? 'blue';
