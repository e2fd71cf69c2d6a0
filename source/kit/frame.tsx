import { Box, useInput } from 'ink';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
} from 'react';
import type { PageState } from '../base/page';
import { useFeedback } from './feedback';
import { type Bound, backOf, buttonsOf, keyList, keyName, ownerOf } from './input/bindings';
import { Clickable, InertContext } from './input/clickable';
import { useSight } from './input/sight';
import { type Entry, EntryLine } from './input/text-field';
import { Column, Lines } from './lines';
import { useNavigation } from './navigation';
import { clip, left, spread, widthOf, wrap, wrapWithin } from './paint/text';
import type { Theme } from './paint/theme';
import { Speech } from './speech';
import { type Cell, type OtherInput, type Size, useWindow } from './window';

const GAP = '  ';

const shownKeys = ({ binding }: Bound) => binding.shown ?? binding.keys[0] ?? '';

const hintWidth = (hint: Bound) => widthOf(shownKeys(hint)) + 1 + widthOf(hint.label ?? '') + GAP.length;

function spokenHint(hint: Bound): string {
  const shown = shownKeys(hint);
  return `Key ${/^[ -~]+$/.test(shown) ? shown : keyList(hint.binding.keys)}: ${hint.binding.about}`;
}

/** Whether an earlier binding takes all of its keys. */
const isShadowed = (bound: Bound, all: readonly Bound[]) =>
  bound.binding.keys.every((key) => ownerOf(key, all) !== bound);

/** Where there is no room for all, the later hints go first, but never the lasting ones. */
function fitting(hints: readonly Bound[], width: number): Bound[] {
  let room = width + GAP.length;
  const takesRoom = (hint: Bound) => {
    const wanted = hintWidth(hint);
    if (wanted > room) return false;
    room -= wanted;
    return true;
  };
  const lasting = hints.filter((hint) => hint.binding.isLasting && takesRoom(hint));
  return hints.filter((hint) => (hint.binding.isLasting ? lasting.includes(hint) : takesRoom(hint)));
}

/** The key that a click in this column presses. A hint that stands for a choice of keys has none. */
function keyAt(hints: readonly Bound[], x: number): string | undefined {
  let end = 1;
  const clicked = hints.find((hint) => {
    end += hintWidth(hint);
    return x < end;
  });
  return clicked?.binding.keys.find((key) => key === shownKeys(clicked));
}

/** A hint for each of these bindings. A click on a hint presses its key. */
function Footer({ bindings }: { readonly bindings: readonly Bound[] }) {
  const { size, theme } = useWindow();
  const shown = fitting(bindings, size.width - 2);
  const line = shown
    .map((hint) => `${theme.strong(shownKeys(hint))} ${theme.muted(hint.label ?? '')}`)
    .join(GAP);
  return (
    <Clickable onClick={({ x }) => keyAt(shown, x)}>
      <Speech texts={() => bindings.map(spokenHint)} once />
      <Lines width={size.width} lines={[` ${line}`]} />
    </Clickable>
  );
}

type KeyHandlers = {
  /** Of two that apply to one key, the earlier wins. */
  readonly bindings: readonly Bound[];
  /** An open text field, which takes all text. */
  readonly entry?: Entry;
  /** While a question is open, its keys are the only ones. */
  readonly isAsking?: boolean;
  /** While an animation runs, any key ends it, and then does what it always does. */
  readonly skip?: () => void;
};

const NOT_NOW = 'does nothing just now';

/** The message for a printable key that does nothing here. */
function whyNot(typed: string, isBound: boolean): string {
  if (isBound) return `"${typed}" ${NOT_NOW}. ? lists the keys.`;
  const shown = /[\p{L}\p{N}\p{P}\p{S}]/u.test(typed) ? `"${typed}"` : 'That key';
  return typed > '~'
    ? `${shown} does nothing. Is the layout Latin?`
    : `${shown} does nothing. ? lists the keys.`;
}

/** Sends keys to their bindings, and text to the field. A paste goes to the field or nowhere. */
function useKeys({ bindings, entry, isAsking, skip }: KeyHandlers) {
  const { input, isTouch, screenReader } = useWindow();
  const { message, show, attempt } = useFeedback();

  useInput((typed, key) => {
    // React queues even an update that changes nothing, so without this check idle keys would pile them up.
    if (message !== undefined) show(undefined);
    skip?.();
    const isText = typed !== '' && !key.ctrl && !key.meta && !/\p{Cc}/u.test(typed);
    if (entry && isText) {
      const cut = entry.insert(typed);
      return cut && show(cut);
    }
    const name = keyName(typed, key);
    const bound = bindings.filter(({ binding }) => binding.keys.includes(name));
    const chosen = bound.find(({ applies }) => applies);
    if (chosen) attempt(() => chosen.binding.run?.(chosen.context, name));
    // A tap that comes too late for its button does nothing, and there is no key to tell of.
    else if (isTouch) return;
    else if (isAsking && !entry) show('Press y for yes, or n for no.');
    else if (isText && !skip) show(whyNot(name === 'space' ? 'Space' : typed, bound.length > 0));
    else if (name === 'enter' && bound.length > 0 && !skip) show(whyNot('Enter', true));
  });

  // A key that did nothing may do something once other keys apply, as when a friend has come.
  const keysNow = bindings.map(({ applies }) => Number(applies)).join('');
  const dropWhyNot = useEffectEvent((_keys: string) => message?.includes(NOT_NOW) && show(undefined));
  useEffect(() => void dropWhyNot(keysNow), [keysNow]);

  const onEvent = useEffectEvent((event: OtherInput) => {
    if (event.type === 'wheel' || (event.type === 'click' && event.isSecond)) return;
    if (event.type === 'click') {
      if (message !== undefined) show(undefined);
      return skip?.();
    }
    attempt(async () => {
      if (event.type === 'back') return input.press(backOf(bindings).key);
      if (event.type === 'paste')
        return show(entry ? entry.insert(event.text.trim()) : 'Pasted text is ignored here.');
      if (event.type === 'button') {
        // By now its key may mean something else, so a button goes by its words.
        const button = buttonsOf(bindings, screenReader).find(({ label }) => label === event.label);
        return button && input.press(button.key);
      }
      if (entry?.page?.id !== event.fieldId) return;
      show(undefined);
      return entry.submit(event.text);
    });
  });
  useEffect(() => input.listen(onEvent), [input]);
}

/** Parts that stay with a player from screen to screen, as a table's chat does from its waiting room to its result. */
export type FrameExtras = {
  readonly bindings: readonly Bound[];
  /** Lines under the body. */
  readonly strip: readonly string[];
  onStripClick?(spot: Cell): undefined;
  readonly field?: { readonly entry: Entry; readonly bindings: readonly Bound[] };
  /** Draws something over the foot of the body. */
  overlay?(body: Size): ReactNode;
};

export const FrameExtrasContext = createContext<FrameExtras>({ bindings: [], strip: [] });

/** A screen that opens by itself over any other. While something is being typed, there is only its notice. */
export const InterruptionContext = createContext<
  { readonly screen: ReactElement; readonly notice: string } | undefined
>(undefined);

function useInterruption(isTyping: boolean): string | undefined {
  const { open } = useNavigation();
  const interruption = use(InterruptionContext);
  const isDue = interruption !== undefined && !isTyping;
  const interrupt = useEffectEvent(() => interruption && open(interruption.screen));
  useEffect(() => void (isDue && interrupt()), [isDue]);
  return isTyping ? interruption?.notice : undefined;
}

export type FrameProps = KeyHandlers & {
  readonly title: string;
  /** The parts of the header's status, most needed last. In a narrow window the first ones are left out. */
  readonly status?: readonly string[];
  /** A warning or a question, above the footer. */
  readonly notice?: string;
  /** Whether the body has a place of its own for messages. */
  readonly showsMessages?: boolean;
  /** Puts messages over the top of the body, where its foot has keys that they would cover. */
  readonly hasKeysBelow?: boolean;
  /** What can be copied: with `c` where no other binding has that key, and in a browser with a button. */
  readonly share?: PageState['share'];
  readonly extras?: Pick<FrameExtras, 'strip' | 'onStripClick' | 'overlay'>;
  readonly children: (body: Size) => ReactNode;
};

const MAX_NOTICE_LINES = 2;
const MAX_MESSAGE_LINES = 4;

export const fitsNotice = (text: string, { width }: Size) => wrap(text, width - 2).length <= MAX_NOTICE_LINES;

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

/** Tells a browser what to draw beside this screen. */
function PageControls({ bindings, entry, share }: Pick<FrameProps, 'bindings' | 'entry' | 'share'>) {
  const { tellPage, screenReader, palette } = useWindow();
  const { depth } = useNavigation();
  useLayoutEffect(() => {
    tellPage({
      buttons: buttonsOf(bindings, screenReader).map(({ about: _, ...button }) => button),
      field: entry?.page,
      share: entry?.page ? undefined : share,
      depth: depth + Number(backOf(bindings).isPart),
      isLight: palette === 'light',
      screenReader,
    });
  });
  return null;
}

/** The header, the footer and the keys that every screen has. */
export function Frame(props: FrameProps) {
  const { title, status, isAsking = false, showsMessages, extras, bindings, entry, children } = props;
  const { size, theme, isClamped, isTouch, abilities } = useWindow();
  const { message = '' } = useFeedback();
  const notice = useInterruption(entry !== undefined) ?? props.notice;
  useKeys(props);

  const width = size.width - 2;
  const warning = notice ?? (isClamped ? `This host draws at most ${size.width}×${size.height}.` : '');
  const warnings = wrapWithin(warning, width, MAX_NOTICE_LINES).map((line) => ` ${theme.warn(line)}`);
  // A text field takes a row of the strip, so that the body does not jump.
  const entryRows = entry && !entry.page ? 1 : 0;
  const strip = extras?.strip.slice(entryRows) ?? [];
  const body = {
    width: size.width,
    height: size.height - (isTouch ? 1 : 2) - warnings.length - strip.length - entryRows,
  };
  useSight('layout', [body.width, body.height, isAsking].join());
  // A message is laid over the body, so that nothing jumps for a message that the next key takes away.
  const messages = wrapWithin(showsMessages ? '' : message, width, MAX_MESSAGE_LINES).map((line) =>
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
          <Box position="absolute" marginTop={props.hasKeysBelow ? 0 : body.height - messages.length}>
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
      <Lines width={size.width} lines={warnings} />
      {extras?.onStripClick ? (
        <Clickable onClick={extras.onStripClick}>
          <Lines width={size.width} lines={strip} />
        </Clickable>
      ) : (
        <Lines width={size.width} lines={strip} />
      )}
      {abilities.page && <PageControls {...props} />}
      {entry && !entry.page && <EntryLine entry={entry} row={size.height - 2} />}
      {!isTouch && (
        <Footer bindings={bindings.filter((bound) => bound.label && !isShadowed(bound, bindings))} />
      )}
    </Column>
  );
}
