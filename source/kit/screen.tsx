import { use, useState } from 'react';
import { type Action, useFeedback } from './feedback';
import { Frame, FrameExtrasContext, type FrameProps } from './frame';
import { BACK, type Binding, type Bound, bind, buttonsOf, keyList } from './input/bindings';
import { wheelAs } from './input/clickable';
import { Row } from './lines';
import { useNavigation } from './navigation';
import { left, widthOf, wrap } from './paint/text';
import type { Theme } from './paint/theme';
import { inside, Panel } from './panel';
import { LIST_KEYS, type List } from './picker';
import { ReadAgainContext } from './speech';
import { FINGER_ROWS, isCompact, type Size, useWindow } from './window';

/** Paragraphs of help, each with a heading of a word or two. */
type Topics = readonly (readonly [topic: string, text: string])[];

export type HelpText = {
  /** The goal and an example. They come before the keys. */
  readonly opening: Topics;
  readonly rules: Topics;
};

type Section = { readonly title: string; readonly topics: Topics };

const SIDE_BY_SIDE = 130;

const HELP_KEYS: Binding<{ close(): void }>[] = [
  {
    keys: [...BACK, 'enter', '?', 'i'],
    label: 'back',
    isLasting: true,
    about: 'Close the help',
    run: ({ close }) => close(),
  },
];

/** The bindings that apply now, each with the keys that no earlier one has taken. */
function keysNow(bindings: readonly Bound[]): Topics {
  const live = bindings.filter(({ applies }) => applies).map(({ binding }) => binding);
  return live.flatMap(({ keys, about }, index) => {
    const own = keys.filter((key) => live.findIndex((other) => other.keys.includes(key)) === index);
    return own.length > 0 ? [[keyList(own), about] as const] : [];
  });
}

function linesOf(sections: readonly Section[], width: number, topicWidth: number, theme: Theme): string[] {
  const topicLines = ([topic, text]: Topics[number]) => {
    const lines = text.split('\n').flatMap((part) => wrap(part, width - topicWidth - 1));
    const isLong = widthOf(topic) > topicWidth;
    return [
      ...(isLong ? [theme.accent(topic)] : []),
      ...lines.map(
        (line, row) => `${theme.accent(left(row === 0 && !isLong ? topic : '', topicWidth))} ${line}`,
      ),
    ];
  };
  return sections.flatMap(({ title, topics }, index) => [
    ...(index > 0 ? ['', theme.heading(title)] : []),
    ...topics.flatMap(topicLines),
  ]);
}

/** As many whole topics of the help as fit, for room that a game does not need yet. */
export function TopicsPanel({ title, topics, size }: Section & { readonly size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const lines: string[] = [];
  for (const topic of topics) {
    const more = linesOf([{ title, topics: [topic] }], width, 10, theme);
    if (lines.length + more.length <= height) lines.push(...more);
  }
  return <Panel title={title} size={size} lines={lines} spoken={() => []} />;
}

function Help({ title, bindings, text }: { title: string; bindings: readonly Bound[]; text?: HelpText }) {
  const { theme, size, isTouch } = useWindow();
  const { back } = useNavigation();
  const [scroll, setScroll] = useState(0);
  const keys = isTouch
    ? { title: 'Buttons', topics: buttonsOf(bindings).map(({ label, about }) => [label, about] as const) }
    : { title: 'Keys now', topics: keysNow(bindings) };
  const sections = text
    ? [{ title: 'How to play', topics: text.opening }, keys, { title: 'Rules', topics: text.rules }].filter(
        ({ topics }) => topics.length > 0,
      )
    : [keys];
  const columns =
    size.width >= SIDE_BY_SIDE && sections.length > 2
      ? [sections.slice(0, -1), sections.slice(-1)]
      : [sections];
  const panel = { width: Math.floor(size.width / columns.length), height: size.height - (isTouch ? 1 : 2) };
  const { width, height } = inside(panel);
  const pages = columns.map((column) => ({
    column,
    lines: linesOf(column, width, isCompact(size) ? 9 : 15, theme),
  }));

  const last = Math.max(0, ...pages.map(({ lines }) => lines.length - height));
  const list: List = { index: Math.min(scroll, last), count: last + 1, page: height, moveTo: setScroll };
  const swipe = (step: number, isSideways: boolean) =>
    void (isSideways || setScroll(Math.max(0, list.index + FINGER_ROWS * step)));
  return (
    <Frame
      title={`${title} · Help`}
      bindings={[...bind(LIST_KEYS, list), ...bind(HELP_KEYS, { close: back })]}
    >
      {(body) => (
        <Row>
          {pages.map(({ column, lines }) => (
            <Panel
              key={column[0]?.title}
              title={column[0]?.title ?? ''}
              size={{ ...body, width: panel.width }}
              lines={lines.slice(list.index)}
              footnote={lines.length - list.index > height ? '↓ more' : ''}
              spoken={() => column.flatMap(({ topics }) => topics.map((topic) => topic.join(': ')))}
              onWheel={isTouch ? swipe : wheelAs('up', 'down')}
            />
          ))}
        </Row>
      )}
    </Frame>
  );
}

type Controls = {
  readonly screenReader: boolean;
  readonly exit: string | undefined;
  readonly copyLabel: string | undefined;
  copy?(): void;
  readAgain(): void;
  help(): void;
  readonly leave: Action;
  back(): void;
};

export const SCREEN_KEYS: Binding<Controls>[] = [
  {
    keys: ['c'],
    label: ({ copyLabel }) => copyLabel,
    about: 'Copy the card or the link that is shown',
    when: ({ copy }) => copy !== undefined,
    run: ({ copy }) => copy?.(),
  },
  {
    keys: ['v', 'w'],
    label: 'read again',
    isAside: true,
    about: 'In screen-reader mode, read the whole screen again',
    when: ({ screenReader }) => screenReader,
    run: ({ readAgain }) => readAgain(),
  },
  {
    keys: ['?', 'i'],
    label: 'help',
    isLasting: true,
    about: 'Show what you can do now, and the rules',
    run: ({ help }) => help(),
  },
  {
    keys: BACK,
    label: ({ exit }) => exit,
    isLasting: true,
    about: 'Go back, leave a game or quit',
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
  const { title, help, onLeave, field, isAsking, bindings, share } = props;
  const { screenReader, abilities, copy } = useWindow();
  const { show } = useFeedback();
  const { open, back, isFirst } = useNavigation();
  const [readings, setReadings] = useState(0);
  const extras = use(FrameExtrasContext);
  const common = bind(SCREEN_KEYS, {
    screenReader,
    // A browser has a way of its own to close a page.
    exit: isFirst ? (abilities.page ? undefined : 'quit') : onLeave ? 'leave' : 'back',
    // A browser has a button of its own, and says itself when it has copied.
    copyLabel: abilities.page || share?.name !== 'card' ? undefined : 'copy',
    copy:
      share &&
      (() => {
        copy(share.text);
        if (!abilities.page) show('Copied, if this terminal lets programs do that.');
      }),
    readAgain: () => setReadings(readings + 1),
    help: () => open(<Help title={title} bindings={all} text={help} />),
    leave: onLeave ?? (() => (isFirst && abilities.page) || back()),
    back: () => void (onLeave || isFirst || back()),
  });
  const all: Bound[] = bindings.concat(extras.bindings, common);
  return (
    <ReadAgainContext value={readings}>
      <Frame {...props} bindings={isAsking ? bindings : all} extras={extras} {...(field ?? extras.field)} />
    </ReadAgainContext>
  );
}

/** A screen that has only something to say, such as why it is empty. */
export const WordsScreen = ({ title, text }: { readonly title: string; readonly text: string }) => (
  <Screen title={title} bindings={[]}>
    {(size) => <Panel title="" size={size} lines={wrap(text, inside(size).width)} spoken={() => [text]} />}
  </Screen>
);
