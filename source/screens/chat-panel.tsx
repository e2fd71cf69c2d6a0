import { useMemo } from 'react';
import { memoPanel } from '../kit/memo-panel';
import { inside, Panel } from '../kit/panel';
import { blankLines, characters, widthOf, wrap } from '../kit/text';
import type { Theme } from '../kit/theme';
import { type Size, useWindow } from '../kit/window';
import type { ChatLine, Talk } from '../rooms/service';
import { usePartOf } from './use-service';

/** What one key says, pressed in the game or sent alone from the field. */
export const PHRASES: ReadonlyMap<string, string> = new Map([
  ['+', 'Nice one!'],
  ['!', 'Oh no!'],
  ['=', 'Good game!'],
  ['>', "Let's play!"],
  ['<', 'Back soon.'],
]);

const INDENT = '  ';

export const speakerOf = ({ name }: ChatLine) => (name === undefined ? '[host]' : `${name}:`);

/** A link, or a language without spaces, is broken anywhere: the speaker's name is never left alone. */
function wrapAfter(speaker: string, text: string, width: number): string[] {
  const lines: string[] = [];
  let line = speaker;
  text.split(' ').forEach((word, index) => {
    const room = width - (index === 0 ? widthOf(speaker) + 1 : INDENT.length);
    (widthOf(word) <= room ? [word] : characters(word)).forEach((part, place) => {
      const longer = place === 0 ? `${line} ${part}` : line + part;
      const fits = widthOf(longer) <= width;
      if (!fits) lines.push(line);
      line = fits ? longer : INDENT + part;
    });
  });
  return [...lines, line];
}

/** Only its first line starts at the margin, so that no text can pass for someone else's message. */
export function linesOf(line: ChatLine, width: number, theme: Theme): string[] {
  const speaker = speakerOf(line);
  const [first = '', ...rest] = wrapAfter(speaker, line.text, width);
  const paint = line.name === undefined ? theme.warn : theme.plain;
  const named = line.name === undefined ? theme.warn : line.isMine ? theme.strong : theme.heading;
  return [named(speaker) + paint(first.slice(speaker.length)), ...rest.map(paint)];
}

export const latestLines = (chat: readonly ChatLine[], { width, height }: Size, theme: Theme) =>
  height > 0
    ? chat
        .slice(-height)
        .flatMap((line) => linesOf(line, width, theme))
        .slice(-height)
    : [];

/** The keys that talk, in as many lines as they need. */
export const talkHints = (width: number) =>
  wrap(
    [['t', 'talk'], ...PHRASES].map((hint) => hint.join(' ').replaceAll(' ', '\u00a0')).join('  '),
    width,
  ).map((line) => line.trim().replaceAll('\u00a0', ' '));

type Props = { readonly talk: Talk; readonly size: Size; readonly isActive: boolean };

/** It follows the chat by itself, so a change in either it or the screen around it leaves the other alone. */
export const ChatPanel = memoPanel(function ChatPanel({ talk, size, isActive }: Props) {
  const { theme } = useWindow();
  const chat = usePartOf(talk, ({ company }) => company?.chat) ?? [];
  const { width, height } = inside(size);
  const hints = useMemo(() => talkHints(width).map(theme.muted), [width, theme]);
  const room = height - hints.length;
  const lines = [...latestLines(chat, { width, height: room }, theme), ...blankLines(room)].slice(0, room);
  return (
    <Panel title="Chat" size={size} lines={[...lines, ...hints]} isActive={isActive} spoken={() => []} />
  );
});
