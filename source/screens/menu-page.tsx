import { Box } from 'ink';
import type { ReactNode } from 'react';
import { bannerLines } from '../kit/banner';
import { Column, Lines, Row } from '../kit/lines';
import { Menu, type MenuItem } from '../kit/menu';
import { Panel } from '../kit/panel';
import { blankLines, center, wrapWithin } from '../kit/text';
import { useStateFor } from '../kit/use-answer';
import { type Size, STANDARD, useWindow } from '../kit/window';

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
  /** A panel that stands to the right of the menu. A narrow window shows whichever of the two has the keys. */
  readonly beside?: { readonly hasKeys: boolean; draw(size: Size): ReactNode };
};

/** A menu in the middle of the window. What there is room for goes around it: first its sentence, last the banner. */
export function MenuPage({ size, banner, tagline, menu, isFocused = true, beside }: Props) {
  const window = useWindow();
  const { width, height } = size;
  const isNarrow = width < STANDARD.width;
  const isPaired = beside !== undefined && !isNarrow;
  const menuSize = { width: isPaired ? 34 : Math.min(48, width), height: menu.items.length + 2 };
  const besideWidth = isPaired ? Math.min(70, width - menuSize.width - 2) : 0;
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
      <Row>
        <Box marginLeft={Math.floor((width - menuSize.width - besideWidth) / 2)}>
          {isNarrow && beside?.hasKeys ? (
            beside.draw(menuSize)
          ) : (
            <>
              <Panel title="" size={menuSize} lines={[]} isActive={isFocused} />
              <Box position="absolute" marginLeft={2} marginTop={1}>
                <Menu {...menu} width={menuSize.width - 4} isFocused={isFocused} />
              </Box>
            </>
          )}
        </Box>
        {isPaired && beside.draw({ width: besideWidth, height: menuSize.height })}
      </Row>
      <Lines width={width} lines={centered([...blankLines(air > 0 ? 1 : 0), ...about])} />
    </Column>
  );
}
