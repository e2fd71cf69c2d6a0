import { useState } from 'react';
import { BACK, type Binding, type Bound, bind, keyList } from './bindings';
import { Frame } from './frame';
import { Row } from './lines';
import { useNavigation } from './navigation';
import { inside, Panel } from './panel';
import { LIST_KEYS, type List } from './picker';
import { left, wrap } from './text';
import { type Size, useWindow } from './window';

/** Paragraphs of rules, each under a word or two. */
export type Rules = readonly (readonly [topic: string, text: string])[];

const TERM_WIDTH = 16;
const SIDE_BY_SIDE = 130;

const HELP_KEYS: Binding<{ close(): void }>[] = [
  { keys: [...BACK, 'enter', '?', 'i'], label: 'back', about: 'Close the help', run: ({ close }) => close() },
];

export function Help({
  title,
  bindings,
  rules = [],
}: {
  title: string;
  bindings: readonly Bound[];
  rules?: Rules;
}) {
  const { theme, size } = useWindow();
  const { back } = useNavigation();
  const [scroll, setScroll] = useState(0);
  const keys: Rules = bindings.map(({ keys, about }) => [keyList(keys), about]);

  const isSplit = size.width >= SIDE_BY_SIDE && rules.length > 0;
  const width = isSplit ? Math.floor(size.width / 2) : size.width;
  const layOut = (entries: Rules, gap: string[]) =>
    entries.flatMap(([term, text]) => [
      ...wrap(text, width - 5 - TERM_WIDTH).map(
        (line, row) => `${theme.accent(left(row === 0 ? term : '', TERM_WIDTH))} ${line}`,
      ),
      ...gap,
    ]);
  const keysPage = { title: 'Keys', entries: keys, lines: layOut(keys, []) };
  const rulesPage = { title: 'Rules', entries: rules, lines: layOut(rules, ['']) };
  const wholePage = {
    title: 'Keys, then the rules',
    entries: [...keys, ...rules],
    lines: [...keysPage.lines, '', theme.heading('Rules'), ...rulesPage.lines],
  };
  const pages = isSplit ? [keysPage, rulesPage] : [rules.length > 0 ? wholePage : keysPage];

  const height = size.height - 4;
  const last = Math.max(0, ...pages.map(({ lines }) => lines.length - height));
  const list: List = { index: Math.min(scroll, last), count: last + 1, page: height, moveTo: setScroll };
  const panel = (page: typeof keysPage, panelSize: Size) => (
    <Panel
      key={page.title}
      title={page.title}
      size={panelSize}
      lines={page.lines.slice(list.index)}
      footnote={
        page.lines.length - list.index > inside(panelSize).height
          ? page === wholePage
            ? '↓ more, and the rules'
            : '↓ more'
          : ''
      }
      spoken={() => page.entries.map(([term, text]) => `${term}: ${text}`)}
    />
  );
  return (
    <Frame
      title={`${title} · Help`}
      bindings={[...bind(LIST_KEYS, list), ...bind(HELP_KEYS, { close: back })]}
    >
      {(body) => <Row>{pages.map((page) => panel(page, { ...body, width }))}</Row>}
    </Frame>
  );
}
