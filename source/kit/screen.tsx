import { use, useState } from 'react';
import type { Action } from './feedback';
import { Frame, FrameExtrasContext, type FrameProps } from './frame';
import { Help, type HelpText } from './help';
import { BACK, type Binding, type Bound, bind } from './input/bindings';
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
    keys: ['v', 'w'],
    label: 'read again',
    about: 'In screen-reader mode, read the whole screen again',
    when: ({ screenReader }) => screenReader,
    run: ({ recap }) => recap(),
  },
  {
    keys: ['?', 'i'],
    label: 'help',
    isLasting: true,
    about: 'Show the keys that apply now, and the rules',
    run: ({ help }) => help(),
  },
  {
    keys: BACK,
    label: ({ exit }) => exit,
    isLasting: true,
    about: 'Go back. Only q leaves a game or quits',
    run: ({ leave, back }, key) => (key === 'q' ? leave() : back()),
  },
];

export type ScreenProps = FrameProps & {
  readonly help?: HelpText;
  /** Makes this a screen that only `q` leaves: a slow link can deliver an arrow key as Esc. */
  readonly onLeave?: Action;
  /** An open text field, which takes every key. */
  readonly field?: Pick<FrameProps, 'entry' | 'bindings'>;
};

/**
 * A frame with help and a way out. Its child is given the room between the header and the footer.
 *
 * @example
 * <Screen title="Score" bindings={bind(KEYS, { undo })}>
 *   {(size) => <Panel title="Totals" size={size} lines={lines} />}
 * </Screen>
 */
export function Screen(props: ScreenProps) {
  const { title, help, onLeave, field, isAsking, bindings } = props;
  const { screenReader } = useWindow();
  const { open, back, isFirst } = useNavigation();
  const [recaps, setRecaps] = useState(0);
  const extras = use(FrameExtrasContext);
  const common = bind(SCREEN_KEYS, {
    screenReader,
    exit: isFirst ? 'quit' : onLeave ? 'leave' : 'back',
    recap: () => setRecaps(recaps + 1),
    help: () => open(<Help title={title} bindings={all} text={help} />),
    leave: onLeave ?? back,
    back: () => void (onLeave || isFirst || back()),
  });
  const all: Bound[] = bindings.concat(extras.bindings, common);
  return (
    <RecapContext value={recaps}>
      <Frame {...props} bindings={isAsking ? bindings : all} extras={extras} {...(field ?? extras.field)} />
    </RecapContext>
  );
}
