import { useEffect, useRef, useState } from 'react';
import { clamp } from '../../base/arrays';
import type { FrameExtras } from '../../kit/frame';
import { type Binding, bind, stepOf } from '../../kit/input/bindings';
import { useTextField } from '../../kit/input/text-field';
import { Lines } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { blankLines, clip, left, unstyled } from '../../kit/paint/text';
import { isCompact, type Size, STANDARD, TALL, useWindow, type Window } from '../../kit/window';
import { type ChatLine, type Company, MAX_MESSAGE_LENGTH, type Talk } from '../../service/contract';
import {
  ChatPanel,
  type ChatScroll,
  latestLines,
  linesOf,
  PHRASES,
  speakerOf,
  talkHints,
} from './chat-panel';
import { PeopleScreen } from './people-screen';

type Controls = { readonly hasCompany: boolean; talk(): void; say(text: string): Promise<void> };

export const CHAT_KEYS: Binding<Controls>[] = [
  {
    keys: ['t'],
    label: ({ hasCompany }) => (hasCompany ? 'talk' : undefined),
    isAside: true,
    opensField: true,
    about: 'Read the chat, and type a message',
    run: ({ talk }) => talk(),
  },
  {
    keys: [...PHRASES.keys()],
    about: `Say: ${[...PHRASES.values()].join(' ')}`,
    run: ({ say }, key) => say(key),
  },
];

export const TYPING_KEYS: Binding<{
  readonly screenReader: boolean;
  people(): void;
  scroll(step: number): void;
}>[] = [
  {
    keys: ['up', 'down', 'pgup', 'pgdn'],
    shown: '↑↓',
    label: 'older',
    buttons: ({ screenReader }) => (screenReader ? { up: 'older', down: 'newer' } : {}),
    about: 'While typing a message: go back through the chat, or forward',
    run: ({ scroll }, key) => scroll(stepOf(key)),
  },
  {
    keys: ['tab'],
    label: 'people, mute',
    about: 'While typing a message: see who is here, and mute someone',
    run: ({ people }) => people(),
  },
];

const OVERLAY_LINES = 10;
const RECENT_LINES = 3;
const SCROLL_LINES = 2;

const stripHeight = ({ width, height }: Size) =>
  clamp(Math.floor((height - 16) / 6), 1, width < STANDARD.width ? 2 : 4);

/** The latest words. It has its place as soon as there is someone to talk to, so that they move nothing. */
function stripOf({ chat, people }: Company, { size, theme, isTouch }: Window): string[] {
  const room = { width: size.width - 2, height: stripHeight(size) };
  const latest = chat.at(-1);
  if (!latest && (people.length < 2 || isTouch)) return [];
  const lines = latest
    ? linesOf(latest, room.width, theme)
    : talkHints(room.width).slice(0, 1).map(theme.muted);
  // Of a message that is too long, the start says more than the end.
  const shown =
    lines.length > room.height
      ? lines.slice(0, room.height).with(-1, clip(`${lines[room.height - 1]} …`, room.width))
      : latest
        ? latestLines(chat, room, theme)
        : lines;
  return [...blankLines(room.height - shown.length), ...shown.map((line) => ` ${line}`)];
}

/** A small window has no row to spare, so a message lies over its last one, and only for a while. */
const isCramped = ({ size }: Window) => isCompact(size) && size.height < TALL;

const FRESH_MS = 8000;

function useIsFresh(subject: unknown): boolean {
  const { clock } = useWindow();
  const [stale, setStale] = useState<{ readonly subject: unknown }>();
  useEffect(
    () => (subject ? clock.after(FRESH_MS, () => setStale({ subject })) : undefined),
    [clock, subject],
  );
  return Boolean(subject) && stale?.subject !== subject;
}

function useSpokenChat(chat: readonly ChatLine[] = []) {
  const { screenReader, say } = useWindow();
  const heard = useRef<number>(undefined);
  useEffect(() => {
    const from = heard.current ?? chat.at(-1 - RECENT_LINES)?.id ?? 0;
    const news = screenReader ? chat.filter(({ id }) => id > from) : [];
    for (const line of news) say(`Chat, ${speakerOf(line)} ${line.text}`);
    heard.current = screenReader ? (news.at(-1)?.id ?? from) : undefined;
  });
}

/** Goes back through the chat by lines, or for a screen reader by whole messages. */
function useChatScroll(chat: readonly ChatLine[] = []) {
  const { screenReader, say } = useWindow();
  const [back, setBack] = useState(0);
  const most = useRef(0);
  const move = (step: number) => {
    if (!screenReader) return setBack(clamp(back - step * SCROLL_LINES, 0, most.current));
    const next = clamp(back - step, 1, chat.length);
    const line = chat.at(-next);
    setBack(next);
    say(
      line
        ? `Message ${chat.length + 1 - next} of ${chat.length}, ${speakerOf(line)} ${line.text}`
        : 'No messages.',
    );
  };
  return { back, most, move, reset: () => setBack(0) };
}

/** The chat of the lobby or of a table. Its field stays open, so that a second message is not taken for moves. */
export function useChat(talk: Talk, company: Company | undefined): FrameExtras & { scroll?: ChatScroll } {
  const window = useWindow();
  const { open } = useNavigation();
  const field = useTextField();
  const scroll = useChatScroll(company?.chat);
  useSpokenChat(company?.chat);
  const isFresh = useIsFresh(
    company && isCramped(window) && (company.chat.at(-1)?.id ?? company.people.length > 1),
  );
  if (!company) return { bindings: [], strip: [] };

  const say = (text: string) =>
    talk.send({ type: 'say', text: PHRASES.get(text) ?? text }).then(scroll.reset);
  const bindings = bind(CHAT_KEYS, {
    hasCompany: company.people.length > 1,
    talk() {
      scroll.reset();
      field.ask({
        question: 'Say',
        isMessage: true,
        maxLength: MAX_MESSAGE_LENGTH,
        staysOpen: true,
        accept: say,
      });
    },
    say,
  });
  const strip = stripOf(company, window);
  if (isCramped(window) && !field.open) {
    const lines = strip.map((line) => window.theme.cursor(left(unstyled(line), window.size.width)));
    return {
      bindings,
      strip: [],
      overlay: isFresh ? ({ width }) => <Lines width={width} lines={lines} /> : undefined,
    };
  }
  if (!field.open) return { bindings, strip };
  const people = () => open(<PeopleScreen talk={talk} />);
  const typing = bind(TYPING_KEYS, { people, scroll: scroll.move, screenReader: window.screenReader });
  return {
    bindings,
    strip: isCramped(window) ? [] : blankLines(strip.length),
    field: { ...field.open, bindings: [...field.open.bindings, ...typing] },
    scroll,
    overlay({ width, height }) {
      const room = { width: width - 4, height: OVERLAY_LINES };
      const wanted =
        latestLines(company.chat, room, window.theme).length +
        talkHints(room.width, window.isTouch).length +
        2;
      return <ChatPanel talk={talk} size={{ width, height: clamp(wanted, 3, height) }} scroll={scroll} />;
    },
  };
}
