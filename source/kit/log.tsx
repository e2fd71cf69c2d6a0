import { useLayoutEffect, useRef } from 'react';
import { useStateFor } from './hooks';
import { type Binding, bind, stepOf } from './input/bindings';
import { wheelAs } from './input/clickable';
import { wrap } from './paint/text';
import { inside, Panel } from './panel';
import { asSentence } from './speech';
import { type Size, useWindow } from './window';

type Entry = { readonly text: string; readonly tone?: 'heading' | 'good' | 'bad' | 'muted' };

const SCROLL_STEP = 3;
const RECENT_ENTRIES = 4;

export const LOG_KEYS: Binding<{ scroll(step: number): void }>[] = [
  {
    keys: ['pgup', 'pgdn', 'u', 'd'],
    about: 'Scroll the log up or down',
    run: ({ scroll }, key) => scroll(stepOf(key)),
  },
];

/** The log follows the game until it is scrolled back, and then stays where it was put until `subject` changes. */
export function useLogScroll(entries: readonly Entry[], subject?: unknown) {
  const [held, setHeld] = useStateFor<number>(subject);
  const end = Math.min(held ?? entries.length, entries.length);
  /** The panel notes here how many of the first entries fill it: there is nothing to see above that. */
  const top = useRef(1);
  const scroll = (step: number) => {
    const next = Math.max(top.current, end + step * SCROLL_STEP);
    setHeld(next < entries.length ? next : undefined);
  };
  return { end, top, bindings: bind(LOG_KEYS, { scroll }) };
}

function useSpokenLog(entries: readonly Entry[], end: number, isAllNew: boolean) {
  const { screenReader, say } = useWindow();
  const heard = useRef(isAllNew ? 0 : undefined);
  useLayoutEffect(() => {
    if (!screenReader || heard.current === end) return;
    const from = heard.current !== undefined && heard.current < end ? heard.current : end - RECENT_ENTRIES;
    for (const { text } of entries.slice(Math.max(0, from), end)) say(asSentence(text));
    heard.current = end;
  });
}

type Props = {
  readonly title?: string;
  /** Whether a screen reader is to hear all of it, and not just its end. */
  readonly isAllNew?: boolean;
  readonly entries: readonly Entry[];
  readonly scroll: ReturnType<typeof useLogScroll>;
  readonly size: Size;
};

/** Lays out only the entries in sight, so a long log costs no more than a short one. */
export function LogPanel({ title = 'Log', isAllNew = false, entries, scroll, size }: Props) {
  const { theme, isTouch } = useWindow();
  const { width, height } = inside(size);
  const end = Math.min(scroll.end, entries.length);
  useSpokenLog(entries, end, isAllNew);

  const linesOf = ({ text, tone }: Entry) => wrap(text, width, '  ').map(theme[tone ?? 'plain']);
  const lines = entries.slice(Math.max(0, end - height), end).flatMap(linesOf);
  let filled = 0;
  const fitting = entries.slice(0, height).filter(({ text }) => {
    filled += wrap(text, width, '  ').length;
    return filled <= height;
  });
  scroll.top.current = Math.max(1, fitting.length);

  const newer = entries.length - end;
  const [down, both] = isTouch ? ['', 'swipe for more'] : [': d', 'u d scroll'];
  const footnote = newer > 0 ? `${newer} newer${down}` : end > fitting.length ? both : '';
  return (
    <Panel
      title={title}
      size={size}
      lines={lines.slice(-height)}
      footnote={footnote}
      onWheel={wheelAs('pgup', 'pgdn')}
      spoken={() => []}
    />
  );
}
