import { at } from '../../../base/arrays';
import { plural } from '../../../base/words';
import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import type { GameScreens } from '../../panels/game-screen';
import { targetOf } from '../bonus';
import type { ZeroMove } from '../moves';
import { specialNamed } from '../specials/registry';
import type { Turn } from '../state';
import type { ZeroView } from '../view';
import { ZERO_HELP } from './help';
import { ZERO_KEYS } from './keys';
import { zeroLessonStep } from './lesson';
import { RevealedBoard, revealedTile } from './revealed-board';
import { turnNews } from './turn-panel';
import { ZeroScreen } from './zero-screen';

/** A loser is said to have come close within this many points, which is about an ordinary turn. */
const NEAR_MISS = 15;

function told({ players }: ZeroView, { seat, numbers, points, bonus, special }: Turn): string {
  const how = special ? specialNamed(special).title : `${numbers.join(' ')}${bonus ? ', doubled' : ''}`;
  return `${at(players, seat).name}, ${points} with ${how}.`;
}

function zeroHighlights(view: ZeroView, seats: readonly number[]): string[] {
  const { turns, players, winners } = view;
  if (turns.length === 0) return [];
  const nearMisses = seats
    .filter((seat) => !winners.includes(seat))
    .map((seat) => at(players, seat))
    .filter(({ score }) => !view.finishesRound && targetOf(view) - score <= NEAR_MISS)
    .map(
      ({ name, score }) =>
        `${name} was ${plural(targetOf(view) - score, 'point')} short of ${targetOf(view)}.`,
    );
  return [
    `Best turn: ${told(
      view,
      turns.reduce((held, next) => (next.points > held.points ? next : held)),
    )}`,
    ...nearMisses,
    `Last turn: ${told(view, at(turns, turns.length - 1))}`,
  ];
}

/** A finished game in a line for each turn, or for the latest that fit. */
function TurnsPanel({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const lines = view.turns
    .slice(-height)
    .map((turn) => theme.ink[seatHue(turn.seat)](turnNews(view, turn, width)));
  return <Panel title="Turn by turn" size={size} lines={lines} />;
}

export const zeroScreens: GameScreens<ZeroMove, ZeroView> = {
  help: ZERO_HELP,
  keys: ZERO_KEYS,
  Play: ZeroScreen,
  Recap: TurnsPanel,
  finale: (view, size) => revealedTile(view, size) && <RevealedBoard view={view} size={size} />,
  highlights: zeroHighlights,
  lessonStep: zeroLessonStep,
  mayTypeAhead: ({ type }) => type === 'pick',
};
