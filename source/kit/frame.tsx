import { Box, type Key, useInput } from 'ink';
import type { ReactNode } from 'react';
import { type Bound, keyList, keyName } from './bindings';
import { useFeedback } from './feedback';
import { Lines } from './lines';
import { Speech } from './speech';
import { clip, spread, widthOf, wrap } from './text';
import type { Theme } from './theme';
import { type Size, useWindow } from './window';

export type FrameProps = {
  readonly title: string;
  readonly status?: string;
  /** A warning or a question, above the footer. */
  readonly notice?: string;
  /** A line being typed, under the notice. */
  readonly entry?: string;
  /** Of two that apply to one key, the earlier wins. */
  readonly bindings: readonly Bound[];
  /** Sees every key first, and takes it by returning true. */
  readonly onInput?: (input: string, key: Key) => boolean;
  readonly children: (body: Size) => ReactNode;
};

/** The last hints are how to get help and how to get out, and are never dropped for lack of room. */
const LASTING_HINTS = 2;
const MAX_NOTICE_LINES = 2;

function footer(hinted: readonly Bound[], width: number, theme: Theme): string {
  const hints = hinted.map(({ shown, label = '' }) => `${theme.strong(shown)} ${theme.muted(label)}`);
  while (hints.length > LASTING_HINTS && widthOf(hints.join('  ')) > width)
    hints.splice(-LASTING_HINTS - 1, 1);
  return hints.join('  ');
}

/** The header, the footer and the keys that every screen has. */
export function Frame({ title, status = '', notice, entry, bindings, onInput, children }: FrameProps) {
  const { size, theme, isClamped } = useWindow();
  const live = bindings.filter(({ applies }) => applies);
  const { message, show, attempt } = useFeedback();
  useInput((input, key) => {
    show(undefined);
    if (onInput?.(input, key)) return;
    const name = keyName(input, key);
    attempt(() => live.find(({ keys }) => keys.includes(name))?.run(name));
  });

  const width = size.width - 2;
  const hinted = live.filter(({ label }) => label);
  const heading = `${theme.heading('TENFOLD')}  ${theme.strong(title)}`;
  const header = spread(heading, clip(status, width - widthOf(heading) - 2), width);
  const warning =
    message ?? notice ?? (isClamped ? `This host draws at most ${size.width}×${size.height}.` : undefined);
  const warnings = warning ? wrap(warning, width).slice(0, MAX_NOTICE_LINES) : [];
  const below = [
    ...warnings.map((line) => theme.warn(clip(line, width))),
    ...(entry ? [theme.heading(clip(entry, width))] : []),
    footer(hinted, width, theme),
  ];
  const body = { width: size.width, height: size.height - 1 - below.length };
  return (
    <Box flexDirection="column" width={size.width} height={size.height}>
      <Speech texts={[title]} first />
      <Speech texts={[status]} />
      <Lines width={size.width} lines={[` ${header}`]} />
      <Box height={body.height} flexShrink={0} flexDirection="column">
        {children(body)}
      </Box>
      <Speech texts={[message ?? '', notice ?? '', entry ?? '']} />
      <Speech
        texts={hinted.map(
          ({ keys, shown, about }) => `Key ${/^[ -~]+$/.test(shown) ? shown : keyList(keys)}: ${about}`,
        )}
        once
      />
      <Lines width={size.width} lines={below.map((line) => ` ${line}`)} />
    </Box>
  );
}
