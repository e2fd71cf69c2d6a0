import type { Point } from '../board';
import type { ZeroMove } from '../moves';
import { specialNamed } from '../specials/registry';

/** `4,4`, or `3,0 to 3,9`. */
export const aimPhrase = (aim: readonly Point[]) => aim.map((point) => point.join(',')).join(' to ');

export const movePhrase = (move: ZeroMove) =>
  move.type === 'pick'
    ? `pick ${aimPhrase([move.at])}`
    : `${specialNamed(move.special).title} ${aimPhrase(move.aim)}`.trim();
