export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const PALETTE_NAMES = ['auto', 'dark', 'light', 'colorblind', 'none'] as const;
export const DICE_KEY_STYLES = ['face', 'position'] as const;

/** How a host tells a player that it is their move. Each has all that the later ones have. */
export const ALERTS = ['all', 'bell', 'title', 'off'] as const;

export type Speed = (typeof SPEEDS)[number];
export type PaletteName = (typeof PALETTE_NAMES)[number];

export type Settings = {
  readonly palette: PaletteName;
  readonly ascii: boolean;
  readonly screenReader: boolean;
  readonly speed: Speed;
  readonly mouse: boolean;
  /** Whether the coach speaks up, unasked, before a costly choice. */
  readonly tutor: boolean;
  readonly winChance: boolean;
  /** Whether a flag has asked for the chances, which then show on the scorepad too. It is never remembered. */
  readonly isWinChanceAsked?: boolean;
  readonly alerts: (typeof ALERTS)[number];
  /** What a digit names in Phase 10 Dice. */
  readonly diceKeys: (typeof DICE_KEY_STYLES)[number];
};

export const DEFAULT_SETTINGS: Settings = {
  palette: 'auto',
  ascii: false,
  screenReader: false,
  speed: 'normal',
  mouse: true,
  tutor: false,
  winChance: true,
  alerts: 'all',
  diceKeys: 'face',
};

/** What each speed multiplies pauses and animations by. */
export const TEMPO: Record<Speed, number> = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };

/** What a terminal can do. */
export type Abilities = {
  readonly colors: 'none' | 'few' | 'many';
  /** Whether NO_COLOR is set. A palette that the player chose still wins over it. */
  readonly wantsNoColor: boolean;
  readonly hasUnicode: boolean;
  /** Whether it understands escape sequences at all. */
  readonly hasControls: boolean;
  /** Whether it is a window, which takes or passes over a title and a notification. */
  readonly hasTitle: boolean;
  /** Given if it is the page in a browser, with what it is played by. */
  readonly page?: 'touch' | 'keyboard';
};
