import { useEffect, useMemo, useState } from 'react';
import { indexesWhere } from '../games/arrays';
import { type Binding, bind, SIDEWAYS, stepOf, UP_DOWN } from '../kit/bindings';
import { TEMPO } from '../kit/settings';
import { useWindow } from '../kit/window';
import { type GameRecord, replayRecord } from '../table/record';
import { screensOf } from './registry';
import { useVenue } from './venue';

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
function timelineOf(record: GameRecord) {
  const { table, opening, steps } = replayRecord(record);
  const stopsAfter = (indexes: number[]) => [
    ...new Set([0, ...indexes.map((index) => index + 1), steps.length]),
  ];
  return {
    views: [opening, ...steps.map(({ after }) => after)],
    moves: stopsAfter(indexesWhere(steps, ({ move }) => !table.game.isMinor(move))),
    turns: stopsAfter(indexesWhere(steps, ({ before, after }) => before.turn !== after.turn)),
    last: table.view,
  };
}

export function ReplayScreen({ record, from = 0 }: { readonly record: GameRecord; readonly from?: number }) {
  const { runTask } = useVenue();
  const { clock, speed } = useWindow();
  const { views, moves, turns, last } = useMemo(() => timelineOf(record), [record]);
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
  const { Play } = screensOf(record.game);
  const label = `Replay ${moves.findLastIndex((stop) => stop <= position)}/${moves.length - 1}`;
  return (
    <Play
      view={views[position] ?? last}
      seats={[]}
      coached={record.coached}
      surround={{ bindings, label, closing: 'End of the replay', isReplay: true }}
      runTask={runTask}
      play={() => 'This is a replay.'}
      markCoached={() => {}}
    />
  );
}
