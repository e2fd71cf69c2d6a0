import { Box } from 'ink';
import { createContext, type ReactNode } from 'react';
import { useFeedback } from './feedback';
import { Footer } from './footer';
import type { Bound } from './input/bindings';
import { InertContext } from './input/clickable';
import { type Entry, EntryLine } from './input/text-field';
import { type KeyHandlers, useKeys } from './input/use-keys';
import { Column, Lines } from './lines';
import { clip, left, spread, widthOf, wrapWithin } from './paint/text';
import type { Theme } from './paint/theme';
import { Speech } from './speech';
import { type Size, useWindow } from './window';

/** What goes with a player from screen to screen, as a table's chat does from its waiting room to its result. */
export type FrameExtras = {
  readonly bindings: readonly Bound[];
  /** Lines under the body. */
  readonly strip: readonly string[];
  readonly field?: { readonly entry: Entry; readonly bindings: readonly Bound[] };
  /** Laid over the foot of the body. */
  overlay?(body: Size): ReactNode;
};

export const FrameExtrasContext = createContext<FrameExtras>({ bindings: [], strip: [] });

export type FrameProps = KeyHandlers & {
  readonly title: string;
  /** Its parts, most needed last. In a narrow window the first ones are left out. */
  readonly status?: readonly string[];
  /** A warning or a question, above the footer. */
  readonly notice?: string;
  /** The rows at the foot of the body that a message must not cover. */
  readonly clearRows?: number;
  readonly extras?: Pick<FrameExtras, 'strip' | 'overlay'>;
  readonly children: (body: Size) => ReactNode;
};

const MAX_NOTICE_LINES = 2;
const MAX_MESSAGE_LINES = 4;

/** As much of the name, the title and the status as fits, giving up the name first and the status last. */
function header(title: string, status: readonly string[], width: number, theme: Theme): string {
  const state = status.join(' · ');
  const headings = [`${theme.heading('TENFOLD')}  ${theme.strong(title)}`, theme.heading(title)];
  const heading = headings.find((candidate) => widthOf(candidate) + widthOf(state) + 2 <= width);
  if (heading) return spread(heading, state, width);
  if (status.length === 0) return clip(theme.heading(title), width);
  const shorter = status.map((_, start) => status.slice(start).join(' · '));
  return theme.strong(clip(shorter.find((text) => widthOf(text) <= width) ?? status.at(-1) ?? '', width));
}

function Header({ title, status = [] }: Pick<FrameProps, 'title' | 'status'>) {
  const { size, theme } = useWindow();
  return (
    <>
      <Speech texts={[title]} first />
      <Speech texts={[status.join(', ')]} />
      <Lines width={size.width} lines={[` ${header(title, status, size.width - 2, theme)}`]} />
    </>
  );
}

/** The header, the footer and the keys that every screen has. */
export function Frame(props: FrameProps) {
  const { title, status, notice, isAsking = false, clearRows = 0, extras, bindings, entry, children } = props;
  const { size, theme, isClamped } = useWindow();
  const { message = '' } = useFeedback();
  useKeys(props);

  const width = size.width - 2;
  const warning = notice ?? (isClamped ? `This host draws at most ${size.width}×${size.height}.` : '');
  const warnings = wrapWithin(warning, width, MAX_NOTICE_LINES).map((line) => ` ${theme.warn(line)}`);
  // A text field takes a row of the strip, so that the body does not jump.
  const strip = extras?.strip.slice(entry ? 1 : 0) ?? [];
  const body = {
    width: size.width,
    height: size.height - 2 - warnings.length - strip.length - (entry ? 1 : 0),
  };
  // Laid over the body, so that nothing jumps for a message that the next key takes away.
  const messages = wrapWithin(message, width, MAX_MESSAGE_LINES).map((line) =>
    theme.alert(left(` ${line}`, size.width)),
  );
  return (
    <Column width={size.width} height={size.height}>
      <Header title={title} status={status} />
      <Column height={body.height}>
        <InertContext value={isAsking || entry !== undefined}>{children(body)}</InertContext>
        {extras?.overlay && (
          <Box position="absolute" height={body.height} alignItems="flex-end">
            {extras.overlay(body)}
          </Box>
        )}
        {messages.length > 0 && (
          <Box position="absolute" marginTop={body.height - clearRows - messages.length}>
            <Lines width={size.width} lines={messages} />
          </Box>
        )}
      </Column>
      <Speech
        texts={[
          message,
          notice ?? '',
          entry ? `${entry.question}: ${entry.line.before}${entry.line.after}` : '',
        ]}
      />
      <Lines width={size.width} lines={warnings.concat(strip)} />
      {entry && <EntryLine entry={entry} row={size.height - 2} />}
      <Footer bindings={bindings.filter(({ label }) => label)} />
    </Column>
  );
}
