import { LRUCache } from 'lru-cache';
import type { RefObject } from 'react';
import { COLON, nameKey } from '../../base/names';
import { wheelAs } from '../../kit/input/clickable';
import { toAscii } from '../../kit/paint/ascii';
import { blankLines, characters, widthOf, wrap } from '../../kit/paint/text';
import type { Theme } from '../../kit/paint/theme';
import { inside, Panel } from '../../kit/panel';
import { type Size, useWindow } from '../../kit/window';
import type { ChatLine, Talk } from '../../service/contract';
import { usePartOf } from '../shell/use-service';

/** What one key says, pressed in the game or sent alone from the field. */
export const PHRASES: ReadonlyMap<string, string> = new Map([
  ['+', 'Nice one!'],
  ['!', 'Oh no!'],
  ['=', 'Good game!'],
  ['>', "Let's play!"],
  ['<', 'Back soon.'],
]);

const KEPT = 'kept with this game';
const NOT_KEPT = 'not saved';

const INDENT = '  ';

const HOST = '[host]';
const EVERY_COLON = new RegExp(COLON, 'gu');
/** A name that starts like this could be taken for the host's, or for one in quotes. */
const ODD_START = /^[^\p{Lu}\p{Ll}\p{Lo}\p{N}\p{Emoji_Presentation}]|^host\b/u;

const isOdd = (name: string) =>
  COLON.test(name) || ODD_START.test(nameKey(name).trim()) || toAscii(name) !== name;

/** The first colon of a line always ends the name, and only the host's lines start with its own. */
function labelOf({ name }: ChatLine): string {
  if (name === undefined) return HOST;
  return isOdd(name) ? `"${name.replace(EVERY_COLON, '_')}":` : `${name}:`;
}

/** Names the speaker for a screen reader, which may pass over quotes and brackets. */
export const speakerOf = (line: ChatLine) =>
  line.name !== undefined && isOdd(line.name) ? `a player called ${labelOf(line)}` : labelOf(line);

/** A link, or a language without spaces, is broken anywhere: the speaker's name is never left alone. */
function wrapAfter(speaker: string, text: string, width: number): string[] {
  const lines: string[] = [];
  let line = speaker;
  // It is added up, because measuring a line of emoji again for each of them would stall the host.
  let used = widthOf(speaker);
  text.split(' ').forEach((word, index) => {
    const room = width - (index === 0 ? widthOf(speaker) + 1 : INDENT.length);
    (widthOf(word) <= room ? [word] : characters(word)).forEach((part, place) => {
      const gap = place === 0 ? ' ' : '';
      const partWidth = widthOf(part);
      const fits = used + gap.length + partWidth <= width;
      if (!fits) lines.push(line);
      line = (fits ? line + gap : INDENT) + part;
      used = (fits ? used + gap.length : INDENT.length) + partWidth;
    });
  });
  return [...lines, line];
}

/** Every window wraps the same messages again at each new one. Without this, emoji would take twice as long. */
const wrapped = new LRUCache<string, string[]>({ max: 2000 });

/** Only its first line starts at the margin, so that no text can pass for someone else's message. */
export function linesOf(line: ChatLine, width: number, theme: Theme): string[] {
  const speaker = labelOf(line);
  const key = `${width}\n${speaker}\n${line.text}`;
  const lines = wrapped.get(key) ?? wrapAfter(speaker, line.text, width);
  wrapped.set(key, lines);
  const [first = '', ...rest] = lines;
  const paint = line.name === undefined ? theme.warn : theme.plain;
  const named = line.name === undefined ? theme.warn : line.isMine ? theme.strong : theme.heading;
  return [named(speaker) + paint(first.slice(speaker.length)), ...rest.map(paint)];
}

export function latestLines(chat: readonly ChatLine[], { width, height }: Size, theme: Theme): string[] {
  const lines: string[] = [];
  for (const line of chat.toReversed()) {
    if (lines.length >= height) break;
    lines.unshift(...linesOf(line, width, theme));
  }
  return lines.slice(-height);
}

/** The keys that talk, in as many lines as they need. */
export const talkHints = (width: number, isTouch = false) =>
  isTouch
    ? []
    : wrap(
        [['t', 'talk'], ...PHRASES].map((hint) => hint.join(' ').replaceAll(' ', '\u00a0')).join('  '),
        width,
      ).map((line) => line.trim().replaceAll('\u00a0', ' '));

/** How many lines the chat is scrolled back. Its panel notes in `most` how far that can go. */
export type ChatScroll = { readonly back: number; readonly most: RefObject<number> };

/** It has `scroll` while the player is typing. */
type Props = { readonly talk: Talk; readonly size: Size; readonly scroll?: ChatScroll };

/** It follows the chat by itself, so a change in either it or the screen around it leaves the other alone. */
export function ChatPanel({ talk, size, scroll }: Props) {
  const { theme, isTouch } = useWindow();
  const chat = usePartOf(talk, ({ company }) => company?.chat) ?? [];
  const isKept = usePartOf(talk, ({ company }) => company?.isKept);
  const { width, height } = inside(size);
  const hints = talkHints(width, isTouch).map(theme.muted);
  const room = height - hints.length;
  const all = latestLines(chat, { width, height: scroll ? Infinity : room }, theme);
  const most = Math.max(0, all.length - room);
  if (scroll) scroll.most.current = most;
  const first = most - Math.min(scroll?.back ?? 0, most);
  const lines = [...all.slice(first), ...blankLines(room)].slice(0, room);
  const keeping = isKept === undefined ? '' : isKept ? KEPT : NOT_KEPT;
  const more = `${first > 0 ? '↑' : ''}${first < most ? '↓' : ''}`;
  return (
    <Panel
      title="Chat"
      size={size}
      lines={[...lines, ...hints]}
      isActive={scroll !== undefined}
      footnote={[more && `${more} more`, keeping].filter(Boolean).join(' · ')}
      onWheel={scroll && wheelAs('up', 'down')}
      spoken={() => (keeping ? [`The chat is ${keeping}`] : [])}
    />
  );
}
