import { useCallback, useState } from 'react';
import type { Source } from '../../base/changes';
import { plural } from '../../base/words';
import { playGrade } from '../../games/coach';
import { gameNamed } from '../../games/registry';
import { type Kind, titleOf } from '../../games/variants';
import { type Binding, bind, SIDEWAYS, stepOf } from '../../kit/input/bindings';
import { Column, Row } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { lineChart } from '../../kit/paint/charts';
import { left, right, wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { Screen, WordsScreen } from '../../kit/screen';
import { type Size, STANDARD, useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { type Progress, RECENT_GAMES, type Tally, WINS_TO_MOVE_UP } from '../../study/progress';
import { openingSetup, PERSON } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { useSavedGames, useService, useStateOf } from '../shell/use-service';
import { SCALES } from './review-screen';
import { readStatistics } from './statistics-screen';

type PanelProps = { readonly progress: Progress; readonly size: Size };

const AXIS_WIDTH = 5;

const graded = (loss: number) => `${loss.toFixed(1)} (${playGrade(loss)})`;

const trendSentence = ({ lately, atFirst }: Progress) =>
  lately === undefined
    ? 'No choice made without the coach has been reviewed yet.'
    : `Lately ${graded(lately)}${atFirst === undefined ? '' : `, from ${graded(atFirst)}`}.`;

function TrendPanel({ progress, size }: PanelProps) {
  const { theme, ascii } = useWindow();
  const { width, height } = inside(size);
  const { trend } = progress;
  const words = wrap(trendSentence(progress), width);
  const room = { width: width - AXIS_WIDTH, height: height - words.length };
  const highest = Math.max(1, ...trend);
  const axis = new Map([
    [0, highest.toFixed(1)],
    [room.height - 1, '0'],
  ]);
  const chart =
    trend.length > 1 && room.height > 1
      ? lineChart(
          [{ values: trend, paintAt: () => theme.accent }],
          { lowest: 0, highest },
          room,
          theme.muted,
          ascii,
        )
      : [];
  return (
    <Panel
      title="Points lost for each choice"
      size={size}
      lines={[
        ...words,
        ...chart.map((line, row) => `${theme.muted(right(axis.get(row) ?? '', AXIS_WIDTH - 1))} ${line}`),
      ]}
      footnote={chart.length > 0 ? 'oldest to latest' : ''}
      spoken={() => ['Points lost for each choice', trendSentence(progress)]}
    />
  );
}

function TopicsPanel({ progress: { topics }, size }: PanelProps) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const most = topics[0]?.loss || 1;
  const lines = topics.map(
    ({ name, loss }) =>
      `${left(name, 23)}${theme.strong(right(loss.toFixed(1), 5))} ${theme.accent('━'.repeat(Math.round((loss / most) * (width - 29))))}`,
  );
  const spoken = () => topics.slice(0, 3).map(({ name, loss }) => `${name} costs ${loss.toFixed(1)} a game`);
  return (
    <Panel
      title="Points lost in a game, and where"
      size={size}
      lines={lines.length > 0 ? lines : [theme.muted('Needs choices without the coach.')]}
      spoken={spoken}
    />
  );
}

const tallyText = ({ won, played }: Tally) => (played > 0 ? `${won} of ${played}` : '-');

function nextStep({ next }: Progress): string {
  if (!next) return '';
  if (next.played === 0) return `Next: cpu:${next.cpu}.`;
  const record = `won ${next.won} of the last ${plural(next.played, 'game')}`;
  return `Next: cpu:${next.cpu}, ${record}.${next.won < WINS_TO_MOVE_UP ? ` Aim for ${WINS_TO_MOVE_UP} of ${RECENT_GAMES}.` : ''}`;
}

const rivalsHeight = ({ rivals }: Progress) => rivals.length + 5;

function RivalsPanel({ progress, size }: PanelProps) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const column = Math.min(16, Math.floor((width - 12) / 2));
  const row = (name: string, uncoached: string, coached: string) =>
    left(name, 12) + right(uncoached, column) + right(coached, column);
  const lines = [
    theme.muted(row('', 'On your own', 'Coached')),
    ...progress.rivals.map(({ cpu, uncoached, coached }) =>
      row(`cpu:${cpu}`, tallyText(uncoached), tallyText(coached)),
    ),
    ...wrap(nextStep(progress), width).map(theme.good),
  ];
  const spoken = () => [
    ...progress.rivals.map(
      ({ cpu, uncoached, coached }) =>
        `Against ${cpu}: won ${uncoached.won} of ${uncoached.played}, and ${coached.won} of ${coached.played} coached`,
    ),
    nextStep(progress),
  ];
  return <Panel title="Wins against the CPUs" size={size} lines={lines} spoken={spoken} />;
}

type Controls = { readonly cpu: string | undefined; play(): Promise<void>; turn?(step: number): void };

export const PROGRESS_KEYS: Binding<Controls>[] = [
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: 'game, player',
    buttons: { right: 'next game or player' },
    about: "In your progress: go to another game's, or another player's",
    when: ({ turn }) => turn !== undefined,
    run: ({ turn }, key) => turn?.(stepOf(key)),
  },
  {
    keys: ['enter'],
    label: ({ cpu }) => `play cpu:${cpu}`,
    about: 'In your progress: set up a game against the suggested opponent',
    when: ({ cpu }) => cpu !== undefined,
    run: ({ play }) => play(),
  },
];

const HELP = {
  opening: [['Loss', 'What a choice gives up against the best, in points.'], ...SCALES],
  rules: [],
} as const;

type Props = Pick<Controls, 'turn'> & {
  readonly kind: Kind;
  readonly name: string;
  readonly feed: Source<Progress>;
};

function OnePlayer({ kind, name, feed, turn }: Props) {
  const game = gameNamed(kind.game);
  const service = useService();
  const { open } = useNavigation();
  const progress = useStateOf(feed);
  const { games, reviewed, next, problem } = progress;
  const play = async () => {
    const chairs = [{ kind: PERSON, name }, { kind: next?.cpu ?? PERSON }];
    open(
      <SetupScreen
        game={game}
        opening={await openingSetup(game, service, { chairs, chosen: game.ladder?.chosen })}
      />,
    );
  };
  return (
    <Screen
      title={`Progress · ${titleOf(kind)}`}
      status={[name, reviewed < games ? `reviewed ${reviewed} of ${games} games…` : plural(games, 'game')]}
      notice={problem}
      bindings={bind(PROGRESS_KEYS, { cpu: next?.cpu, play, turn })}
      help={HELP}
    >
      {({ width, height }) => {
        const isWide = width >= STANDARD.width;
        const rivals = { width: isWide ? Math.floor(width / 2) : width, height: rivalsHeight(progress) };
        const topics = isWide
          ? {
              width: width - rivals.width,
              height: Math.max(rivals.height, Math.min(12, Math.floor(height / 2))),
            }
          : { width, height: Math.min(12, Math.floor((height - rivals.height) / 2)) };
        const rest = height - topics.height - (isWide ? 0 : rivals.height);
        const Both = isWide ? Row : Column;
        return (
          <Column>
            <TrendPanel progress={progress} size={{ width, height: rest }} />
            <Both>
              <TopicsPanel progress={progress} size={topics} />
              <RivalsPanel
                progress={progress}
                size={isWide ? { ...rivals, height: topics.height } : rivals}
              />
            </Both>
          </Column>
        );
      }}
    </Screen>
  );
}

/** It opens on the game that has been played most. */
export function ProgressScreen() {
  const [steps, setSteps] = useState(0);
  const read = useCallback(
    async (service: GameService) => {
      const { players } = await readStatistics(service);
      const own = players.filter(({ isOwn, game }) => isOwn && gameNamed(game).coach);
      const kind = own.at(steps % own.length);
      return kind && { kind, count: own.length, feed: await service.study.progress(kind, kind.name) };
    },
    [steps],
  );
  const { found, instead } = useSavedGames(read);
  if (!found)
    return (
      <WordsScreen
        title="Progress"
        text={instead || 'Finish a game, and this shows how your play changes.'}
      />
    );
  const { kind, count, feed } = found;
  return (
    <OnePlayer
      kind={kind}
      name={kind.name}
      feed={feed}
      turn={count > 1 ? (step) => setSteps(steps + step) : undefined}
    />
  );
}
