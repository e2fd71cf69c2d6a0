import { useCallback } from 'react';
import { ignoreRefusal } from '../../base/refusal';
import { plural } from '../../base/words';
import type { PlayFrame } from '../../games/panels/game-screen';
import { LeadPanel } from '../../games/panels/lead-panel';
import { nameAndLevel } from '../../games/panels/players';
import { gameNamed } from '../../games/registry';
import type { GameView } from '../../games/view';
import { useAnswer } from '../../kit/hooks';
import { Column, Lines, Row } from '../../kit/lines';
import { bannerLines } from '../../kit/paint/big-text';
import { bar } from '../../kit/paint/charts';
import { center, left, right, wrap, wrapWithin } from '../../kit/paint/text';
import { seatHue } from '../../kit/paint/theme';
import { inside, Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { type Size, STANDARD, useWindow } from '../../kit/window';
import type { TableClient, TableState } from '../../service/contract';
import { useReview } from '../history/look-back';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { seriesSentence } from './next-game-text';
import {
  bannerWords,
  coachedNote,
  headline,
  luckAndSkill,
  personalBests,
  seatsInFocus,
  standings,
} from './result-text';

type Props = {
  readonly client: TableClient;
  readonly state: TableState;
  readonly view: GameView;
  readonly frame: PlayFrame;
};

const LEAST_CHART = 8;
/** The panel keeps this many lines for the story, so that nothing jumps when the review has been worked out. */
const STORY_LINES = 7;

const leastPanel = ({ players }: GameView) => players.length + STORY_LINES + 2;

/** The standings over the game's recap, and the chart beside them or, in a narrow window, under them. */
function panelsLayout({ width, height }: Size, view: GameView) {
  const isWide = width >= STANDARD.width;
  const fullPanel = leastPanel(view) + 3;
  const hasChart = isWide || height >= fullPanel + LEAST_CHART;
  const side = isWide
    ? { width: Math.max(46, Math.floor(width * 0.46)), height }
    : { width, height: hasChart ? fullPanel : height };
  const aboveRecap = side.height - (2 * view.players.length + 3);
  const panelHeight = aboveRecap >= leastPanel(view) ? Math.min(fullPanel, aboveRecap) : side.height;
  return {
    isWide,
    panel: { ...side, height: panelHeight },
    recap: panelHeight < side.height && { ...side, height: side.height - panelHeight },
    chart:
      hasChart && (isWide ? { width: width - side.width, height } : { width, height: height - side.height }),
  };
}

/** The sentences under the standings, the best first. Those that take time to work out join later. */
function useStory({ client, state, view }: Props) {
  const service = useService();
  const hasCoach = gameNamed(state.game).coach !== undefined;
  const source = useAnswer(
    useCallback(
      async () => (hasCoach ? client.review().catch(ignoreRefusal) : undefined),
      [client, hasCoach],
    ),
  );
  const review = useReview({ review: source });
  const statistics = useAnswer(useCallback(() => service.study.statistics().catch(ignoreRefusal), [service]));
  const seats = seatsInFocus(state, view);
  const [first = '', ...rest] = screensOf(state.game).highlights(view, seats);
  const story = [
    ...seriesSentence(state),
    ...(statistics ? personalBests(state, view, statistics) : []),
    first,
    ...(review ? seats.map((seat) => luckAndSkill(review, seat)) : []),
    ...coachedNote(view, state.position?.coached ?? []),
    ...rest,
  ];
  return { story, chances: review?.winChances };
}

function StandingsPanel({ view, story, size }: { view: GameView; story: readonly string[]; size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const ranked = standings(view);
  const nameWidth = Math.min(28, Math.floor(width / 2));
  const top = Math.max(1, ranked[0]?.score ?? 0);
  const lines = ranked.map((player) => {
    const paint = theme.ink[seatHue(player.seat)];
    const [filled] = bar(player.score / top, width - nameWidth - 8);
    return `${player.place}. ${paint(left(nameAndLevel(player, nameWidth), nameWidth))}${theme.strong(right(player.score, 4))} ${paint(filled)}`;
  });
  const paragraphs = story.map((sentence) =>
    wrap(sentence, width, '  ').map(sentence.startsWith('★') ? theme.good : theme.plain),
  );
  if (lines.length + paragraphs.flat().length < height) lines.push('');
  // A sentence is shown whole or not at all.
  for (const paragraph of paragraphs) if (lines.length + paragraph.length <= height) lines.push(...paragraph);
  const spoken = () => [
    ...ranked.map(
      (player) => `Place ${player.place}: ${nameAndLevel(player)}, ${plural(player.score, 'point')}`,
    ),
    ...story,
  ];
  return <Panel title="Result" size={size} lines={lines} isActive spoken={spoken} />;
}

/** How a game ended, and what to do next. */
export function ResultScreen(props: Props) {
  const { state, view, frame } = props;
  const window = useWindow();
  const { theme } = window;
  const { story, chances } = useStory(props);
  const { help, Recap } = screensOf(state.game);
  const { title, coach } = gameNamed(state.game);
  const offer = coach && state.allowed.includes('rematch') ? `${frame.closing}, r: review` : frame.closing;
  const next = offer.length < window.size.width ? offer : frame.closing;
  return (
    <Screen
      title={title}
      status={[frame.series ?? '', frame.label ?? '', 'Game over'].filter(Boolean)}
      notice={frame.notice}
      bindings={frame.bindings}
      isAsking={frame.isAsking}
      help={help}
      onLeave={frame.onLeave}
    >
      {({ width, height }) => {
        const news = wrapWithin(headline(view), width - 2, 2).map((line) =>
          center(theme.strong(line), width),
        );
        const banner = bannerLines(
          bannerWords(state, view),
          { width, height: Math.min(height - news.length - leastPanel(view) - 1, height / 5) },
          window,
        );
        const air = height >= 28 ? [''] : [];
        const top = [...air, ...banner, ...air, ...news];
        const { isWide, panel, recap, chart } = panelsLayout(
          { width, height: height - top.length - 1 },
          view,
        );
        const Both = isWide ? Row : Column;
        return (
          <Column>
            <Speech texts={[headline(view)]} />
            <Lines width={width} lines={top} />
            <Both>
              <Column>
                <StandingsPanel view={view} story={story} size={panel} />
                {recap && <Recap view={view} size={recap} />}
              </Column>
              {chart && <LeadPanel view={view} chances={chances} size={chart} />}
            </Both>
            <Speech texts={[next]} />
            <Lines width={width} lines={[center(theme.heading(next), width)]} />
          </Column>
        );
      }}
    </Screen>
  );
}
