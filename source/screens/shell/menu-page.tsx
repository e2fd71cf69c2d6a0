import { Box } from 'ink';
import { Column, Lines, Row } from '../../kit/lines';
import { Menu, type MenuItem } from '../../kit/menu';
import { bannerLines } from '../../kit/paint/banner';
import { blankLines, center, wrapWithin } from '../../kit/paint/text';
import { Panel } from '../../kit/panel';
import { useStateFor } from '../../kit/use-answer';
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
};

export function MenuPanel({ size, menu, isFocused }: Pick<Props, 'size' | 'menu' | 'isFocused'>) {
  return (
    <Row>
      <Panel title="" size={size} lines={[]} isActive={isFocused} />
      <Box position="absolute" marginLeft={2} marginTop={1}>
        <Menu {...menu} width={size.width - 4} isFocused={isFocused} />
      </Box>
    </Row>
  );
}

/** A menu in the middle of the window. What there is room for goes around it: first its sentence, last the banner. */
export function MenuPage({ size, banner, tagline, menu, isFocused = true }: Props) {
  const window = useWindow();
  const { width, height } = size;
  const isNarrow = width < STANDARD.width;
  const menuSize = { width: Math.min(48, width), height: menu.items.length + 2 };
  const centered = (lines: readonly string[]) => lines.map((line) => center(window.theme.muted(line), width));

  const aboutHeight = Math.max(0, Math.min(isNarrow ? 3 : 2, height - menuSize.height));
  const about = wrapWithin(isFocused ? (menu.highlighted?.about ?? '') : '', width - 2, aboutHeight);
  const spare = height - menuSize.height - aboutHeight;
  const taglines = wrapWithin(tagline, width - 2, 2);
  const words =
    spare >= taglines.length + 6 ? ['', ...taglines, ''] : spare > taglines.length ? taglines : [];
  const title = spare > 0 ? bannerLines([banner], { width, height: spare - words.length }, window) : [];
  const air = spare - words.length - title.length;
  return (
    <Column>
      <Lines width={width} lines={[...blankLines(air / 2), ...title, ...centered(words)]} />
      <Box marginLeft={Math.floor((width - menuSize.width) / 2)} flexShrink={0}>
        <MenuPanel size={menuSize} menu={menu} isFocused={isFocused} />
      </Box>
      <Lines width={width} lines={centered([...blankLines(air > 0 ? 1 : 0), ...about])} />
    </Column>
  );
}
