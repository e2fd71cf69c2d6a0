import { useState } from 'react';
import { type Binding, type Bound, bind } from '../kit/bindings';
import { useNavigation } from '../kit/navigation';
import type { Match } from '../table/match';
import { screensOf } from './registry';
import { ReplayScreen } from './replay-screen';
import { ReviewOf } from './review-of';
import { useVenue } from './venue';

type Controls = {
  readonly isOver: boolean;
  readonly hasReview: boolean;
  rematch?(): void;
  hurry?(): void;
  review(): void;
  replay(): void;
  leave(): void;
};

export const PLAY_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: 'hurry',
    about: "Hurry a CPU's turn",
    when: ({ hurry }) => hurry !== undefined,
    run: ({ hurry }) => hurry?.(),
  },
  {
    keys: ['enter', 'y'],
    label: 'play again',
    about: 'At the end: play again',
    when: ({ isOver, rematch }) => isOver && rematch !== undefined,
    run: ({ rematch }) => rematch?.(),
  },
  { keys: ['n'], about: 'At the end: leave', when: ({ isOver }) => isOver, run: ({ leave }) => leave() },
  {
    keys: ['r'],
    label: 'review',
    about: 'At the end of a dice game: review its luck and mistakes',
    when: ({ isOver, hasReview }) => isOver && hasReview,
    run: ({ review }) => review(),
  },
  {
    keys: ['p'],
    label: 'replay',
    about: 'At the end: replay the game',
    when: ({ isOver }) => isOver,
    run: ({ replay }) => replay(),
  },
];

export const LEAVE_KEYS: Binding<{ leave(): void; stay(): void }>[] = [
  { keys: ['y', 'q'], label: 'leave', about: 'When asked: leave all the same', run: ({ leave }) => leave() },
  {
    keys: ['n', 'enter', 'esc'],
    label: 'stay',
    about: 'When asked: stay in the game',
    run: ({ stay }) => stay(),
  },
];

type Props = {
  readonly match: Match;
  /** The seats that this window moves for. */
  readonly seats: readonly number[];
  readonly canHurry: boolean;
  readonly onRematch?: () => void;
  readonly onLeave: () => void;
  /** What leaving would cost, which makes `q` ask first. */
  readonly loss?: string;
  readonly label?: string;
  readonly notice?: string;
  readonly closing?: string;
  readonly bindings?: readonly Bound[];
};

/** A live game in its own panels. Whoever shows this redraws it when the match changes. */
export function PlayScreen({
  match,
  seats,
  canHurry,
  onRematch,
  onLeave,
  loss,
  label,
  notice,
  closing,
  bindings = [],
}: Props) {
  const { runTask } = useVenue();
  const { open } = useNavigation();
  const [isLeaving, setLeaving] = useState(false);
  const { record, saving } = match;
  const { view, version: seen } = match.table;
  const { Play, Review } = screensOf(record.game);

  const mover = seats.find((seat) => seat === view.toMove) ?? -1;

  const leave = loss ? () => setLeaving(true) : onLeave;
  const controls: Controls = {
    isOver: view.toMove === undefined,
    hasReview: Review !== undefined,
    rematch: onRematch,
    hurry: canHurry && match.cpuToMove() ? () => match.pacer.hurry() : undefined,
    review: () => open(<ReviewOf record={record} />),
    replay: () => open(<ReplayScreen record={record} />),
    leave,
  };
  const asking = isLeaving && {
    isAsking: true,
    notice: `${loss ?? ''} Leave anyway?`,
    bindings: bind(LEAVE_KEYS, { leave: onLeave, stay: () => setLeaving(false) }),
  };
  const surround = {
    label,
    notice: [saving.warning, notice].filter(Boolean).join(' ') || undefined,
    closing: closing ?? 'Play again? Enter: yes, n: no',
    bindings: [...bindings, ...bind(PLAY_KEYS, controls)],
    onLeave: leave,
    ...asking,
  };
  return (
    <Play
      key={record.seed}
      view={view}
      seats={seats}
      coached={record.coached}
      surround={surround}
      runTask={runTask}
      play={(move) => match.play(mover, move, seen)}
      markCoached={(seat) => match.markCoached(seat)}
    />
  );
}
