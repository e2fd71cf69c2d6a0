import type { Chosen, Variant } from '../game';
import { CLUE_LESSON } from './lesson';
import type { ZeroOptions } from './moves';

export const CLUE_GAME: Chosen = { clues: 'sums', ending: 'round' };

export const VARIANTS = {
  clues: {
    title: 'Zero, clues',
    tagline: 'A game of skill: each row and column shows its sum, and at 100 the round is played out.',
    chosen: CLUE_GAME,
    lesson: CLUE_LESSON,
  },
  round: {
    title: 'Zero, round',
    tagline: 'At 100 the round is played out, and the highest score wins.',
    chosen: { clues: 'none', ending: 'round' },
  },
} satisfies Record<string, Variant<ZeroOptions>>;

export const variantOf = ({ clues, ending }: ZeroOptions): keyof typeof VARIANTS | undefined =>
  clues ? 'clues' : ending;
