import { useCallback, useState } from 'react';
import { luckLine, type Mistake, type Review } from '../games/coach';
import { LeadPanel } from '../games/panels/lead-panel';
import { gameNamed } from '../games/registry';
import { signed } from '../games/words';
import { type Binding, bind } from '../kit/bindings';
import { Column, Row } from '../kit/lines';
import { useNavigation } from '../kit/navigation';
import { inside, Panel } from '../kit/panel';
import { LIST_KEYS, type List, pickerLines, pickerMouse, placeIn, useList } from '../kit/picker';
import { Screen } from '../kit/screen';
import { left, right, shortName, wrap } from '../kit/text';
import { useAnswer } from '../kit/use-answer';
import { isCompact, type Size, useWindow } from '../kit/window';
import type { PastGame, Replay } from '../rooms/service';
import { ReplayScreen } from './replay-screen';

export const REVIEW_KEYS: Binding<{ open?: () => void }>[] = [
  {
    keys: ['enter'],
    label: 'see it',
    about: 'Open the replay at this decision',
    when: ({ open }) => open !== undefined,
    run: ({ open }) => open?.(),
  },
];

function LuckPanel({ review, size }: { review: Review | undefined; size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const nameWidth = Math.min(22, width - 22);
  const row = (name: string, score: string | number, luck: string, loss: string) =>
    left(shortName(name, nameWidth), nameWidth) + right(score, 6) + right(luck, 8) + right(loss, 8);
  const players = review?.players ?? [];
  const lines = [
    theme.muted(row('', 'Score', 'Luck', 'Loss')),
    ...players.map(({ name, score, luck, loss }) =>
      row(name, score, (luck < 0 ? theme.bad : theme.good)(signed(luck)), loss.toFixed(1)),
    ),
    ...['', ...wrap(review?.legend ?? '', width)].map(theme.muted),
  ];
  return (
    <Panel
      title="Luck and skill"
      size={size}
      lines={review ? lines : ['Going over every move…']}
      spoken={() => players.map(luckLine)}
    />
  );
}

function MistakesPanel({ review, list, size }: { review: Review | undefined; list: List; size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const mistakes = review?.mistakes ?? [];
  const chosen = mistakes[list.index];
  const lineOf = ({ cost, isEstimate, name, round, chosen, best }: Mistake) =>
    `${right(`${isEstimate ? '~' : ''}${cost.toFixed(1)}`, 5)}  ${left(shortName(name, 8), 8)} ` +
    `${left(`round ${round}`, 9)} ${chosen} ` +
    theme.muted(`→ best: ${best}`);
  const isNarrow = width < 70;
  // A rule, and three lines that may each be wrapped.
  const room = { width, height: Math.max(1, height - (isNarrow ? 6 : 4)) };
  const rows = pickerLines(mistakes, list.index, room, theme, lineOf);
  const detail = chosen?.lines ?? [review ? 'No choice gave up any points.' : ''];
  const rule = chosen ? [theme.muted('─'.repeat(width))] : [];
  return (
    <Panel
      title="Costliest decisions"
      size={size}
      lines={[...rows, ...rule, ...detail.flatMap((line) => wrap(line, width))]}
      footnote={placeIn(list)}
      isActive
      {...pickerMouse(list, room.height)}
      spoken={() => [detail.join('. ')]}
    />
  );
}

export function ReviewScreen({ game, replay }: { readonly game: PastGame; readonly replay: Replay }) {
  const navigation = useNavigation();
  const { size } = useWindow();
  // Asked once: at a table, a rematch may begin while this is open.
  const [answer] = useState(() => game.review());
  const review = useAnswer(useCallback(() => answer, [answer]));
  const view = replay.steps.at(-1)?.after ?? replay.opening;
  const list = useList(review?.mistakes.length ?? 0);
  const chosen = review?.mistakes[list.index];
  const open = chosen && (() => navigation.open(<ReplayScreen replay={replay} from={chosen.position} />));
  return (
    <Screen
      title={`${gameNamed(replay.game).title} · Review`}
      bindings={[...bind(REVIEW_KEYS, { open }), ...bind(LIST_KEYS, list)]}
    >
      {({ width, height }) => {
        const isSmall = isCompact(size);
        const top = isSmall
          ? view.players.length + (height > 30 ? 8 : 3)
          : Math.max(11, Math.floor(height * 0.45));
        const luckWidth = isSmall ? width : Math.min(52, Math.floor(width / 2) + 2);
        return (
          <Column>
            <Row>
              <LuckPanel review={review} size={{ width: luckWidth, height: top }} />
              {!isSmall && (
                <LeadPanel view={view} size={{ width: width - luckWidth, height: top }} isSpoken />
              )}
            </Row>
            <MistakesPanel review={review} list={list} size={{ width, height: height - top }} />
          </Column>
        );
      }}
    </Screen>
  );
}
