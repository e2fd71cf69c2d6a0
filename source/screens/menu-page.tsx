import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { bannerLines } from '../kit/banner';
import { Column, Lines, Row } from '../kit/lines';
import { Menu, type MenuItem } from '../kit/menu';
import { Panel } from '../kit/panel';
import { blankLines, center, wrap } from '../kit/text';
import { type Size, useWindow } from '../kit/window';

export function useHighlight<Item extends MenuItem>(items: readonly Item[]) {
  const [id, onHighlight] = useState<string>();
  return { items, highlighted: items.find((item) => item.id === id) ?? items[0], onHighlight };
}

type Props = {
  readonly size: Size;
  readonly banner: string;
  readonly tagline: string;
  readonly menu: ReturnType<typeof useHighlight<MenuItem>>;
  readonly isFocused?: boolean;
  /** A panel that stands to the right of the menu. */
  readonly beside?: (size: Size) => ReactNode;
};

const ABOUT_LINES = 2;

/** A menu in the middle of the window, under a banner. */
export function MenuPage({ size, banner, tagline, menu, isFocused = true, beside }: Props) {
  const window = useWindow();
  const { width, height } = size;
  const menuSize = { width: beside ? 34 : 48, height: menu.items.length + 2 };
  const besideWidth = beside ? Math.min(70, width - menuSize.width - 2) : 0;
  const around = menuSize.height + ABOUT_LINES + 4;
  const title = bannerLines(banner, { width, height: height - around }, window);
  const about = wrap(isFocused ? (menu.highlighted?.about ?? '') : '', width - 4).slice(0, ABOUT_LINES);
  const centered = (lines: readonly string[]) => lines.map((line) => center(window.theme.muted(line), width));
  return (
    <Column>
      <Lines
        width={width}
        lines={[
          ...blankLines((height - around - title.length + 1) / 2),
          ...title,
          ...centered(['', tagline, '']),
        ]}
      />
      <Row>
        <Box marginLeft={Math.floor((width - menuSize.width - besideWidth) / 2)}>
          <Panel title="" size={menuSize} lines={[]} isActive={isFocused} />
          <Box position="absolute" marginLeft={2} marginTop={1}>
            <Menu {...menu} width={menuSize.width - 4} isFocused={isFocused} />
          </Box>
        </Box>
        {beside?.({ width: besideWidth, height: menuSize.height })}
      </Row>
      <Lines width={width} lines={centered(['', ...about])} />
    </Column>
  );
}
