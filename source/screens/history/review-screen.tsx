import { useState } from 'react';
import { at } from '../../base/arrays';
import { percent, signed } from '../../base/words';
import {
  CHOICE_SCALE_TEXT,
  COSTS,
  choiceGrade,
  type Decision,
  decisionsOf,
  GAME_SCALE_TEXT,
  gameGrade,
  luckLine,
  mistakesAmong,
} from '../../games/coach';
import { hasChart, LeadPanel } from '../../games/panels/lead-panel';
import { gameNamed } from '../../games/registry';
import { lastView } from '../../games/view';
import { type Binding, bind } from '../../kit/input/bindings';
import { Column, Row } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { bar } from '../../kit/paint/charts';
import { left, right, shortName, wrap, wrapWithin } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { LIST_KEYS, type List, ListPanel } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { isCompact, type Size, useWindow } from '../../kit/window';
import type { GameReview } from '../../service/contract';
import { TryAgainScreen } from '../learn/puzzle-screen';
import { screensOf } from '../shell/registry';
import { isJudged, type LookBack, ReplayScreen, useReview } from './replay-screen';

export const SCALES = [
  ['A choice', `By its cost in points: good, then ${CHOICE_SCALE_TEXT}.`],
  ['A game', `By the mean cost of a choice: ${GAME_SCALE_TEXT}.`],
] as const;

const GOING_OVER = 'Going over every move';

/** Until every turn is judged it shows how far that has come, as sums and grades of a part would mislead. */
function LuckPanel({ review, seat, size }: { review: GameReview | undefined; seat: number; size: Size }) {
  const { theme, isTouch } = useWindow();
  const { width, height } = inside(size);
  const nameWidth = Math.min(22, width - 29);
  const row = (name: string, score: string | number, luck: string, loss: string, grade: string) =>
    `${left(shortName(name, nameWidth), nameWidth)}${right(score, 6)}${right(luck, 7)}${right(loss, 7)} ${grade}`;
  const progress = review?.progress ?? 0;
  if (!isJudged(review)) {
    const [filled, empty] = bar(progress, width - 5);
    const lines = [
      `${GOING_OVER}…`,
      `${theme.accent(filled)}${theme.muted(empty)}${right(percent(progress), 5)}`,
    ];
    return <Panel title="Luck and skill" size={size} lines={lines} spoken={() => [GOING_OVER]} />;
  }
  const lines = [
    theme.muted(row('', 'Score', 'Luck', 'Loss', 'Play')),
    ...review.players.map(({ name, score, luck, loss }, other) =>
      row(
        name,
        score,
        (luck < 0 ? theme.bad : theme.good)(signed(luck)),
        loss.toFixed(1),
        (other === seat ? theme.heading : theme.plain)(gameGrade(review, other)),
      ),
    ),
    ...wrapWithin(review.legend, width, height - 1 - review.players.length).map(theme.muted),
  ];
  const spoken = () =>
    review.players.map((player, other) => `${luckLine(player)}: ${gameGrade(review, other)} play`);
  return (
    <Panel
      title="Luck and skill"
      size={size}
      lines={lines}
      footnote={`${isTouch ? 'Help' : '?'} has the scales`}
      spoken={spoken}
    />
  );
}

type Props = {
  readonly game: string;
  readonly name: string;
  readonly mistakes: readonly Decision[];
  /** Whether no more will be found. */
  readonly isAll: boolean;
  readonly list: List;
  readonly size: Size;
};

function MistakesPanel({ game, name, mistakes, isAll, list, size }: Props) {
  const window = useWindow();
  const { theme, isTouch } = window;
  const { width } = inside(size);
  const isNarrow = width < 70;
  const chosen = mistakes[list.index];
  const lineOf = (decision: Decision) =>
    `${right(`${decision.isEstimate ? '~' : ''}${decision.cost.toFixed(1)}`, 5)} ${left(choiceGrade(decision), 10)} ` +
    `${left(`round ${decision.round}`, 9)}${decision.standIn ? theme.warn('stand-in ') : ''}${isNarrow ? '' : `${decision.chosen} ${theme.muted(`→ ${decision.best}`)}`}`;
  const detail = chosen?.lines ?? [isAll ? 'No choice gave up any points.' : ''];
  const { drawChoice } = screensOf(game);
  // The dice are drawn large where that leaves room for five rows of the list.
  const picture = chosen && drawChoice?.(chosen, { width, height: size.height - 10 }, window);
  const situation = picture && chosen.situation ? ` ${chosen.situation} ` : '';
  const rule = `─${situation}`.padEnd(width, '─');
  const words = (picture ? [chosen.why] : detail).flatMap((line) => wrap(line, width));
  return (
    <ListPanel
      title={`Costliest choices${isAll ? '' : ' so far'}: ${name}`}
      size={size}
      items={mistakes}
      list={list}
      lineOf={lineOf}
      idOf={({ position }) => String(position)}
      // It leaves room for a rule and the detail, which may be wrapped.
      below={{
        lines: [
          ...(chosen && (picture || !isTouch) ? [theme.muted(rule)] : []),
          ...(picture ?? []),
          ...words,
        ],
        height: picture ? picture.length + (isNarrow ? 5 : 3) : isNarrow ? 8 : 5,
      }}
      spoken={() => (isAll ? [[chosen ? choiceGrade(chosen) : name, ...detail].join('. ')] : [])}
    />
  );
}

type Controls = {
  readonly chosen: Decision | undefined;
  readonly playerCount: number;
  replay(decision: Decision): void;
  tryAgain?(decision: Decision): void;
  nextPlayer(): void;
};

export const REVIEW_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: 'see it',
    about: 'Open the replay at this choice',
    when: ({ chosen }) => chosen !== undefined,
    run: ({ chosen, replay }) => chosen && replay(chosen),
  },
  {
    keys: ['t'],
    label: 'try it again',
    about: 'In Phase 10 Dice: set this position up, with the answer hidden until you have chosen',
    when: ({ chosen, tryAgain }) => chosen !== undefined && tryAgain !== undefined,
    run: ({ chosen, tryAgain }) => chosen && tryAgain?.(chosen),
  },
  {
    keys: ['tab'],
    label: 'next player',
    about: "Show the next player's choices",
    when: ({ playerCount }) => playerCount > 1,
    run: ({ nextPlayer }) => nextPlayer(),
  },
];

/** Shows a past game's luck and mistakes. It opens on the choices of the player's own seat. */
export function ReviewScreen(past: LookBack) {
  const { replay } = past;
  const { open } = useNavigation();
  const { size } = useWindow();
  const review = useReview(past);
  const view = lastView(replay);
  const { title, coach } = gameNamed(replay.game);
  const [seat, setSeat] = useState(replay.ownSeats[0] ?? 0);
  const mistakes = review ? mistakesAmong(decisionsOf(review, seat)) : [];
  // Rows come in while the game is gone over, so the cursor holds on to a choice and not to a place.
  const [held, hold] = useState<number>();
  const list: List = {
    index: Math.max(
      0,
      mistakes.findIndex(({ position }) => position === held),
    ),
    count: mistakes.length,
    page: 10,
    moveTo: (index) => hold(mistakes[index]?.position),
  };
  const controls: Controls = {
    chosen: mistakes[list.index],
    playerCount: view.players.length,
    replay: ({ position }) => open(<ReplayScreen {...past} from={position} seat={seat} />),
    tryAgain: coach?.practice && ((decision) => open(<TryAgainScreen replay={replay} decision={decision} />)),
    nextPlayer() {
      setSeat((seat + 1) % view.players.length);
      hold(undefined);
    },
  };
  const marks = {
    rounds: mistakes.filter(({ cost }) => cost >= COSTS.mistake).map(({ round }) => round),
    chosen: controls.chosen?.round,
    onClick(wanted: number) {
      list.moveTo(mistakes.findIndex(({ round }) => round === wanted));
      return 'enter';
    },
  };
  return (
    <Screen
      title={`${title} · Review`}
      bindings={[...bind(REVIEW_KEYS, controls), ...bind(LIST_KEYS, list)]}
      help={{ opening: [['Luck, loss', review?.legend ?? ''], ...SCALES], rules: [] }}
    >
      {({ width, height }) => {
        const isSmall = isCompact(size);
        const top = isSmall
          ? view.players.length + (height > 30 ? 9 : 3)
          : Math.max(10, Math.floor(height * 0.42));
        const showsChart = !isSmall && hasChart(view);
        const luckWidth = !showsChart ? width : Math.min(56, Math.floor(width / 2) + 4);
        return (
          <Column>
            <Row>
              <LuckPanel review={review} seat={seat} size={{ width: luckWidth, height: top }} />
              {showsChart && (
                <LeadPanel
                  view={view}
                  chances={review?.winChances}
                  size={{ width: width - luckWidth, height: top }}
                  isSpoken
                  marks={marks}
                />
              )}
            </Row>
            <MistakesPanel
              game={replay.game}
              name={at(view.players, seat).name}
              mistakes={mistakes}
              isAll={isJudged(review)}
              list={list}
              size={{ width, height: height - top }}
            />
          </Column>
        );
      }}
    </Screen>
  );
}
