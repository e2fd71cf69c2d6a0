import { type ReactNode, useState } from 'react';
import { at } from '../../base/arrays';
import { useFeedback } from '../../kit/feedback';
import { type Binding, type Bound, bind } from '../../kit/input/bindings';
import { useSight } from '../../kit/input/sight';
import { Column, Lines } from '../../kit/lines';
import { blankLines, left, shortName, wrap } from '../../kit/paint/text';
import { type HelpText, Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { isCompact, type Size, STANDARD, useWindow } from '../../kit/window';
import type { GameView } from '../view';
import { type Cheer, Flourish } from './flourish';
import { type PlayFrame, YOUR_MOVE } from './game-screen';
import { HandOver } from './hand-over';

/** A small window shows the table, or else the scorecard and the log. */
export type Page = 'table' | 'scores';

export const PAGE_KEYS: Binding<{ readonly next: Page | 'result' | undefined; flip(): void }>[] = [
  {
    keys: ['tab'],
    label: ({ next }) => next,
    buttons: ({ next }) => ({ tab: next === 'scores' ? 'card, log' : next }),
    isLasting: true,
    about: 'Flip between the table, the scorecard and log in a small window, and the result',
    when: ({ next }) => next !== undefined,
    run: ({ flip }) => flip(),
  },
];

export const CLOSE_KEY: Binding<{ readonly isOpen: boolean; close(): void }> = {
  keys: ['esc'],
  about: 'Go back from the scorecard',
  when: ({ isOpen }) => isOpen,
  run: ({ close }) => close(),
};

function statusOf(
  { toMove, round, players }: GameView,
  { label = '', series = '', mode }: PlayFrame,
  detail: string,
): string[] {
  if (mode === 'puzzle') return [label, detail].filter(Boolean);
  const state =
    toMove === undefined
      ? ['Game over']
      : [`Round ${round}`, `${shortName(at(players, toMove).name, 20)}'s turn`];
  const step = toMove === undefined ? '' : detail;
  // A narrow window drops the first parts. A replay must not pass for a live game, nor one's own turn for another's.
  if (mode === 'replay') return [...state, step, label].filter(Boolean);
  return (label === YOUR_MOVE ? [series, ...state, label, step] : [series, label, ...state, step]).filter(
    Boolean,
  );
}

const MAX_GUIDE_LINES = 5;

/** The guide's lines. A message comes first among them, where it covers no part of the table. */
function useGuideLines(guide: string | undefined): string[] {
  const { theme, size } = useWindow();
  const { message } = useFeedback();
  if (guide === undefined) return [];
  const text = message ? `${message} ${guide}` : guide;
  const paint = message ? theme.alert : text ? (theme.surfaces?.spotlight.face ?? theme.cursor) : theme.plain;
  const lines = wrap(text, size.width - 2).slice(0, MAX_GUIDE_LINES + Number(Boolean(message)));
  const fewest = size.width < STANDARD.width ? 3 : 2;
  return [...lines, ...blankLines(fewest - lines.length)].map((line) => paint(left(` ${line}`, size.width)));
}

type Props = {
  readonly title: string;
  readonly view: GameView;
  /** The seats at this keyboard, which hand it over to each other. */
  readonly seats: readonly number[];
  /** Ends the header's status, as in "roll 2 of 3". */
  readonly detail: string;
  readonly frame: PlayFrame;
  readonly help: HelpText;
  /** The game's own keys. They do nothing while the scores page is shown, so that no move is made unseen. */
  readonly bindings: readonly Bound[];
  readonly logBindings: readonly Bound[];
  readonly skip?: () => void;
  readonly cheer?: Cheer;
  readonly children: (body: Size, page: Page) => ReactNode;
};

/** What every game's screen has around its panels. */
export function GameFrame({
  title,
  view,
  seats,
  detail,
  frame,
  help,
  bindings,
  logBindings,
  skip,
  cheer,
  children,
}: Props) {
  const { size } = useWindow();
  const [wanted, setPage] = useState<Page>('table');
  const page = isCompact(size) ? wanted : 'table';
  const afterOwnPages = frame.showResult ? 'result' : page === 'scores' ? 'table' : undefined;
  const next = isCompact(size) && page === 'table' ? 'scores' : afterOwnPages;
  const flip = () => (next === 'result' ? frame.showResult?.() : setPage(next ?? 'table'));
  const all = (page === 'table' ? bindings : []).concat(
    frame.bindings,
    logBindings,
    bind(PAGE_KEYS, { next, flip }),
    bind([CLOSE_KEY], { isOpen: page === 'scores', close: () => setPage('table') }),
  );
  useSight('layout', page);

  const guide = useGuideLines(frame.guide);
  const skipAll = () => {
    skip?.();
    frame.skip?.();
  };
  return (
    <Screen
      title={title}
      status={statusOf(view, frame, detail)}
      notice={frame.notice}
      bindings={frame.isAsking ? frame.bindings : all}
      isAsking={frame.isAsking}
      showsMessages={frame.guide !== undefined}
      help={help}
      onLeave={frame.onLeave}
      share={frame.share}
      skip={(skip ?? frame.skip) && skipAll}
    >
      {({ width, height }) => (
        <>
          <Column height={height - guide.length}>
            {children({ width, height: height - guide.length }, page)}
          </Column>
          <HandOver view={view} seats={seats} body={{ width, height }} />
          {cheer && <Flourish cheer={cheer} body={{ width, height }} />}
          <Speech texts={[frame.guide ?? '']} />
          <Lines width={width} lines={guide} />
        </>
      )}
    </Screen>
  );
}
