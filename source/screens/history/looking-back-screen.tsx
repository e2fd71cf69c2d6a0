import { type ReactNode, useState } from 'react';
import { at } from '../../base/arrays';
import { FrameExtrasContext } from '../../kit/frame';
import { type Binding, bind } from '../../kit/input/bindings';
import { center, widthOf } from '../../kit/paint/text';
import { type Cell, useWindow } from '../../kit/window';
import { useService } from '../shell/use-service';
import { HistoryScreen } from './history-screen';
import { ProgressScreen } from './progress-screen';
import { StandingsScreen } from './standings-screen';
import { StatisticsScreen } from './statistics-screen';

const PAGES: readonly { readonly title: string; Page(): ReactNode }[] = [
  { title: 'History', Page: HistoryScreen },
  { title: 'Statistics', Page: StatisticsScreen },
  { title: 'Progress', Page: ProgressScreen },
  { title: 'Standings', Page: StandingsScreen },
];

export const LOOKING_BACK_KEYS: Binding<{ readonly next: string; flip(): void }>[] = [
  {
    keys: ['tab'],
    label: ({ next }) => next.toLowerCase(),
    isLasting: true,
    about: "Go from the saved games to the statistics, your progress, and a host's standings",
    run: ({ flip }) => flip(),
  },
];

/** The one place for past games, with a page for each way to look at them. */
export function LookingBackScreen() {
  const { theme, size, isTouch } = useWindow();
  const pages = useService().host ? PAGES : PAGES.slice(0, -1);
  const [shown, show] = useState(0);
  const next = (shown + 1) % pages.length;
  const { Page } = at(pages, shown);
  const tabs = pages.map(({ title }, page) =>
    page === shown ? theme.cursor(`[${title}]`) : theme.muted(` ${title} `),
  );
  const bindings = bind(LOOKING_BACK_KEYS, { next: at(pages, next).title, flip: () => show(next) });
  const row = center(tabs.join(''), size.width);
  const onStripClick = ({ x }: Cell): undefined => {
    const start = Math.floor((size.width - widthOf(tabs.join(''))) / 2);
    const page = tabs.findIndex((_, index) => x < start + widthOf(tabs.slice(0, index + 1).join('')));
    show(page < 0 ? pages.length - 1 : page);
  };
  return (
    <FrameExtrasContext value={{ bindings, strip: isTouch ? ['', row, ''] : [row], onStripClick }}>
      <Page />
    </FrameExtrasContext>
  );
}
