import { Box } from 'ink';
import { shownValue } from '../../games/choices';
import type { Choice, ChosenOptions } from '../../games/game';
import { useStateFor } from '../../kit/hooks';
import { type Binding, type Bound, bind, SIDEWAYS, stepOf } from '../../kit/input/bindings';
import { Column, Lines } from '../../kit/lines';
import { MENU_KEYS, Menu, type MenuItem, menuHeight } from '../../kit/menu';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, center, clip, left, wrapWithin } from '../../kit/paint/text';
import { Border, inside } from '../../kit/panel';
import { Screen, type ScreenProps } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { type Size, STANDARD, useWindow } from '../../kit/window';

/** The highlight starts on `opening`, or else the first item, and goes back there when `opening` changes. */
export function useHighlight<Item extends MenuItem>(items: readonly Item[], opening?: string) {
  const [id = opening, setId] = useStateFor<string>(opening);
  const onHighlight: (next: string) => void = setId;
  return { items, highlighted: items.find((item) => item.id === id) ?? items[0], onHighlight };
}

type Props = {
  readonly size: Size;
  readonly banner: string;
  readonly tagline: string;
  readonly menu: ReturnType<typeof useHighlight<MenuItem>>;
  readonly isFocused?: boolean;
  /** Whether the tagline is what the screen is about, and so stands out and is spoken. */
  readonly isTaglineSpoken?: boolean;
};

export function MenuPanel({ size, menu, isFocused }: Pick<Props, 'size' | 'menu' | 'isFocused'>) {
  if (useWindow().isTouch)
    return (
      <Column {...size}>
        <Menu {...menu} {...size} isFocused={isFocused} />
      </Column>
    );
  return (
    <Border size={size} isActive={isFocused}>
      <Menu {...menu} {...inside(size)} isFocused={isFocused} />
    </Border>
  );
}

/**
 * A menu in the middle of the window. Spare rows go first to the highlighted item's sentence, and last to the
 * banner.
 */
function MenuPage({ size, banner, tagline, menu, isFocused, isTaglineSpoken }: Props) {
  const window = useWindow();
  const { width, height } = size;
  const isNarrow = width < STANDARD.width;
  // A finger's menu scrolls, and leaves two lines for the sentence.
  const room = window.isTouch ? height - 2 : Infinity;
  const menuSize = {
    width: Math.min(48, width),
    height: Math.min(room, menuHeight(menu.items.length, window.isTouch)),
  };
  const { muted, strong } = window.theme;
  const centered = (lines: readonly string[], paint = muted) =>
    lines.map((line) => center(paint(line), width));

  const aboutHeight = Math.max(0, Math.min(isNarrow ? 3 : 2, height - menuSize.height));
  const about = wrapWithin(isFocused ? (menu.highlighted?.about ?? '') : '', width - 2, aboutHeight);
  const spare = height - menuSize.height - aboutHeight;
  const taglines = wrapWithin(tagline, width - 2, 3);
  const words =
    spare >= taglines.length + 6 ? ['', ...taglines, ''] : spare > taglines.length ? taglines : [];
  const title = spare > 0 ? bannerLines([banner], { width, height: spare - words.length }, window) : [];
  const padding = spare - words.length - title.length;
  return (
    <Column>
      <Lines
        width={width}
        lines={[...blankLines(padding / 2), ...title, ...centered(words, isTaglineSpoken ? strong : muted)]}
      />
      <Box marginLeft={Math.floor((width - menuSize.width) / 2)} flexShrink={0}>
        <MenuPanel size={menuSize} menu={menu} isFocused={isFocused} />
      </Box>
      <Lines width={width} lines={centered([...blankLines(padding > 0 ? 1 : 0), ...about])} />
    </Column>
  );
}

/** A menu item with a value that the sideways keys step through. */
export type FormRow = MenuItem & { turn?(step: number): unknown };

export const FORM_KEYS: Binding<FormRow | undefined>[] = [
  ...MENU_KEYS,
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: 'change',
    about: 'Change the highlighted value',
    when: (row) => row?.turn !== undefined,
    run: (row, key) => row?.turn?.(stepOf(key)),
  },
];

/** The value `step` places on, going round. A value that is not listed turns to the first. */
export function turned<T>(values: readonly T[], current: T, step: number): T {
  const index = values.indexOf(current);
  return values.at(index < 0 ? 0 : (index + step) % values.length) ?? current;
}

export const formLabel = (name: string, value: string) => `${left(name, 14)}‹ ${clip(value, 21)} ›`;

/** For a value that is typed, and so has no arrows. */
export const textLabel = (name: string, value: string) => `${left(name, 16)}${clip(value, 23)}`;

type MenuScreenProps = Pick<ScreenProps, 'title' | 'notice' | 'help' | 'field' | 'onLeave'> &
  Pick<Props, 'banner' | 'tagline' | 'isTaglineSpoken'> & {
    readonly menu: ReturnType<typeof useHighlight<FormRow>>;
    readonly bindings?: readonly Bound[];
  };

/** A screen that is one menu under a banner. An open text field takes the keys away from the menu. */
export function MenuScreen({
  banner,
  tagline,
  menu,
  isTaglineSpoken,
  bindings = [],
  ...screen
}: MenuScreenProps) {
  const isForm = menu.items.some(({ turn }) => turn);
  return (
    <Screen {...screen} bindings={[...bind(isForm ? FORM_KEYS : MENU_KEYS, menu.highlighted), ...bindings]}>
      {(size) => (
        <>
          {isTaglineSpoken && <Speech texts={[tagline]} />}
          <MenuPage {...{ size, banner, tagline, menu, isTaglineSpoken }} isFocused={!screen.field} />
        </>
      )}
    </Screen>
  );
}

/** A row that turns through a choice's listed values. */
export function turningRow(
  choice: Choice,
  chosen: ChosenOptions,
  onChange: (next: ChosenOptions) => unknown,
): FormRow {
  const { value, about } = shownValue(choice, [choice], chosen);
  const values = choice.values.map((other) => other.value);
  const turn = (step: number) => onChange({ ...chosen, [choice.name]: turned(values, value, step) });
  return { id: choice.name, label: formLabel(choice.label, value), about, turn, choose: () => turn(1) };
}
