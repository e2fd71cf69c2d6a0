export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const PALETTES = ['auto', 'dark', 'light', 'colorblind', 'none'] as const;

export type Speed = (typeof SPEEDS)[number];
export type PaletteName = (typeof PALETTES)[number];

export type Settings = {
  readonly palette: PaletteName;
  readonly ascii: boolean;
  readonly screenReader: boolean;
  readonly speed: Speed;
};

export const DEFAULT_SETTINGS: Settings = {
  palette: 'auto',
  ascii: false,
  screenReader: false,
  speed: 'normal',
};

/** What each speed multiplies pauses and animations by. */
export const TEMPO: Record<Speed, number> = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };
