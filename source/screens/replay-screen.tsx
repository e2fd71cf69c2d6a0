import { useEffect, useMemo, useState } from 'react';
import { at, indexesWhere } from '../games/arrays';
import { gameNamed } from '../games/registry';
import { type Binding, bind, SIDEWAYS, stepOf, UP_DOWN } from '../kit/bindings';
import { TEMPO } from '../kit/settings';
import { useWindow } from '../kit/window';
import type { Replay } from '../rooms/service';
import { screensOf } from './registry';

type Controls = {
  readonly isPlaying: boolean;
  byMove(step: number): void;
  byTurn(step: number): void;
  toEnd(step: number): void;
  togglePlay(): void;
};

export const REPLAY_KEYS: Binding<Controls>[] = [
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: 'move',
    about: 'Step back or forward by a move',
    run: ({ byMove }, key) => byMove(stepOf(key)),
  },
  {
    keys: UP_DOWN,
    shown: '↑↓',
    label: 'turn',
    about: 'Step back or forward by a turn',
    run: ({ byTurn }, key) => byTurn(stepOf(key)),
  },
  {
    keys: ['space', 'enter'],
    label: ({ isPlaying }) => (isPlaying ? 'pause' : 'play'),
    about: 'Let the replay play, or pause it',
    run: ({ togglePlay }) => togglePlay(),
  },
  {
    keys: ['home', 'end', 'g', 'e'],
    shown: 'g e',
    label: 'start, end',
    about: 'Jump to the start or the end',
    run: ({ toEnd }, key) => toEnd(stepOf(key)),
  },
];

const STEP_MS = 800;
const QUICKEST_STEP_MS = 50;

/** Positions count the moves played. A replay stops after each move that matters, and between turns. */
function timelineOf({ game, opening, steps }: Replay) {
  const stopsAfter = (indexes: number[]) => [
    ...new Set([0, ...indexes.map((index) => index + 1), steps.length]),
  ];
  return {
    views: [opening, ...steps.map(({ after }) => after)],
    moves: stopsAfter(indexesWhere(steps, ({ move }) => !gameNamed(game).isMinor(move))),
    turns: stopsAfter(indexesWhere(steps, ({ before, after }) => before.turn !== after.turn)),
  };
}

export function ReplayScreen({ replay, from = 0 }: { readonly replay: Replay; readonly from?: number }) {
  const { clock, speed } = useWindow();
  const { views, moves, turns } = useMemo(() => timelineOf(replay), [replay]);
  const [position, setPosition] = useState(from);
  const [wantsPlay, setWantsPlay] = useState(false);
  const next = moves.find((stop) => stop > position);
  const isPlaying = wantsPlay && next !== undefined;
  useEffect(() => {
    if (isPlaying)
      return clock.after(Math.max(QUICKEST_STEP_MS, STEP_MS * TEMPO[speed]), () => setPosition(next));
  }, [isPlaying, next, clock, speed]);

  const stepThrough = (stops: readonly number[]) => (step: number) => {
    setWantsPlay(false);
    setPosition(
      (step > 0 ? stops.find((stop) => stop > position) : stops.findLast((stop) => stop < position)) ??
        position,
    );
  };
  const bindings = bind(REPLAY_KEYS, {
    isPlaying,
    byMove: stepThrough(moves),
    byTurn: stepThrough(turns),
    toEnd: stepThrough([0, views.length - 1]),
    togglePlay() {
      if (next === undefined) setPosition(0);
      setWantsPlay(!isPlaying);
    },
  });
  const { Play } = screensOf(replay.game);
  const label = `Replay ${moves.findLastIndex((stop) => stop <= position)}/${moves.length - 1}`;
  return (
    <Play
      view={at(views, position)}
      version={position}
      seats={[]}
      frame={{ bindings, label, closing: 'End of the replay', isReplay: true }}
      play={async () => {}}
    />
  );
}
