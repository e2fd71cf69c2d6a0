import { useState } from 'react';
import { BACK, type Binding, bind } from './bindings';
import type { Action } from './feedback';
import { Frame, type FrameProps } from './frame';
import { Help, type Rules } from './help';
import { useNavigation } from './navigation';
import { RecapContext } from './speech';
import { useWindow } from './window';

type Controls = {
  readonly screenReader: boolean;
  readonly exit: string;
  recap(): void;
  help(): void;
  readonly leave: Action;
  back(): void;
};

export const SCREEN_KEYS: Binding<Controls>[] = [
  {
    keys: ['w'],
    label: 'read again',
    about: 'In screen-reader mode, read the whole screen again',
    when: ({ screenReader }) => screenReader,
    run: ({ recap }) => recap(),
  },
  { keys: ['?', 'i'], label: 'help', about: 'Show every key, and the rules', run: ({ help }) => help() },
  {
    keys: BACK,
    label: ({ exit }) => exit,
    about: 'Go back. Only q leaves a game or quits',
    run: ({ leave, back }, key) => (key === 'q' ? leave() : back()),
  },
];

export type ScreenProps = FrameProps & {
  readonly rules?: Rules;
  /** Makes this a screen that only `q` leaves: a slow link can deliver an arrow key as Esc. */
  readonly onLeave?: Action;
  /** An open text field, which takes every key. */
  readonly field?: Pick<FrameProps, 'entry' | 'onInput' | 'bindings'>;
  /** While a question is open, its keys are the only ones. */
  readonly isAsking?: boolean;
};

/** A frame with help and a way out. */
export function Screen({ rules, onLeave, field, isAsking, ...frame }: ScreenProps) {
  const { screenReader } = useWindow();
  const { open, back, isFirst } = useNavigation();
  const [recaps, setRecaps] = useState(0);
  const common = bind(SCREEN_KEYS, {
    screenReader,
    exit: isFirst ? 'quit' : onLeave ? 'leave' : 'back',
    recap: () => setRecaps(recaps + 1),
    help: () => open(<Help title={frame.title} bindings={[...frame.bindings, ...common]} rules={rules} />),
    leave: onLeave ?? back,
    back: () => void (onLeave || isFirst || back()),
  });
  return (
    <RecapContext value={recaps}>
      <Frame {...frame} bindings={isAsking ? frame.bindings : [...frame.bindings, ...common]} {...field} />
    </RecapContext>
  );
}
