import { useCallback } from 'react';
import { at, indexesWhere } from '../../base/arrays';
import { ignoreRefusal } from '../../base/refusal';
import { listed, plural } from '../../base/words';
import { gameGrade, type Review, UNGRADED } from '../../games/coach';
import { useFlourish } from '../../games/panels/flourish';
import type { PlayFrame } from '../../games/panels/game-screen';
import { hasChart, LeadPanel } from '../../games/panels/lead-panel';
import { nameAndLevel } from '../../games/panels/players';
import { gameNamed } from '../../games/registry';
import { keyOf } from '../../games/variants';
import { type GameView, isWonByDefault, meritsOf, outcome, placesOf } from '../../games/view';
import { useAnswer } from '../../kit/hooks';
import { Column, Lines, Row } from '../../kit/lines';
import { bannerLines, canWriteBig } from '../../kit/paint/big-text';
import { bar } from '../../kit/paint/charts';
import { center, left, right, wrap, wrapWithin } from '../../kit/paint/text';
import { diceHue, seatHue } from '../../kit/paint/theme';
import { inside, Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { type Size, STANDARD, useWindow } from '../../kit/window';
import type { TableClient, TableState } from '../../service/contract';
import type { Statistics } from '../../study/statistics';
import { isJudged, useReview } from '../history/replay-screen';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { seriesSentence } from './table-text';

/** Whom a result speaks to: the player's own seats, or else the winners. */
function seatsInFocus({ seats }: TableState, view: GameView): readonly number[] {
  const own = indexesWhere(seats, ({ isMine }) => isMine);
  return own.length > 0 ? own : view.winners;
}

const hasGivenUp = (seats: TableState['seats'], { players }: GameView) =>
  seats.some(({ isMine }) => isMine) && seats.every(({ isMine }, seat) => !isMine || at(players, seat).left);

/** A win is cheered where it is the player's own. For someone who watches, it is any person's. */
function isCheered({ seats, position }: TableState, view: GameView): boolean {
  const { winners } = position?.placing ?? view;
  const isWatching = !seats.some(({ isMine }) => isMine);
  return winners.some((seat) => at(seats, seat).isMine || (isWatching && !at(seats, seat).cpu));
}

/** The wordings for the result's banner, from the best to the shortest. */
function bannerWords({ seats, position }: TableState, view: GameView): string[] {
  const { players } = view;
  const { winners } = position?.placing ?? view;
  const [winner] = winners;
  if (winner === undefined || hasGivenUp(seats, view)) return ['Game over'];
  if (players.length === 1) return [plural(at(players, 0).score, 'point'), String(at(players, 0).score)];
  if (winners.length > 1) return ['A tie'];
  if (at(seats, winner).isMine && seats.filter(({ isMine }) => isMine).length === 1) return ['You win!'];
  const named = `${at(players, winner).name} wins`;
  return [...(canWriteBig(named.toUpperCase()) ? [named] : []), 'Game over'];
}

function headline({ position }: TableState, { players, winners }: GameView): string {
  const counted = position?.placing?.winners ?? winners;
  if (counted.join() !== winners.join()) {
    const namesOf = (seats: readonly number[]) => listed(seats.map((seat) => at(players, seat).name));
    const win =
      counted.length === 0
        ? 'Nobody wins'
        : `${namesOf(counted)} ${counted.length > 1 ? 'share the win' : 'wins'}`;
    return `${win}: a CPU played for ${namesOf(winners.filter((seat) => !counted.includes(seat)))}.`;
  }
  if (winners.length === 0 || isWonByDefault(players)) return outcome(players);
  const [first = 0, second] = meritsOf(players).sort((one, other) => other - one);
  if (second === undefined) return `${at(players, 0).name} finished with ${plural(first, 'point')}!`;
  return first > second ? outcome(players).replace(/!$/, `, by ${first - second}!`) : outcome(players);
}

/** The players from first to last. Equal scores share a place, and a rated game has the places that count. */
const standings = ({ position }: TableState, { players }: GameView) =>
  players
    .map((player, seat) => ({
      ...player,
      seat,
      place: at(position?.placing?.places ?? placesOf(players), seat),
    }))
    .sort((one, other) => one.place - other.place);

type Sentence = { readonly text: string; readonly isBest?: boolean };

const told = (texts: readonly string[]) => texts.map((text): Sentence => ({ text }));

/** Sentences on the player's personal bests. The statistics already count this game, as their latest. */
function personalBests({ game, seats }: TableState, view: GameView, statistics: Statistics): Sentence[] {
  const own = view.players.filter((_, seat) => at(seats, seat).isMine);
  return own.flatMap(({ name, score }) => {
    const scores = statistics.players.find(
      (player) =>
        keyOf(player) === keyOf({ game, variant: view.variant, target: view.target }) && player.name === name,
    )?.scores;
    if (scores?.at(-1) !== score) return [];
    if (scores.length === 1)
      return own.length === 1 ? { text: `Your first game: ${score} is the score to beat.` } : [];
    const best = scores.slice(0, -1).reduce((one, other) => Math.max(one, other));
    if (score > best) return { text: `★ A personal best for ${name}, up from ${best}.`, isBest: true };
    return own.length === 1 ? { text: `Your personal best is ${best}.` } : [];
  });
}

function luckAndSkill(review: Review, seat: number): string {
  const { name, luck, loss } = at(review.players, seat);
  const [roundedLuck, roundedLoss] = [Math.round(luck), Math.round(loss)];
  const chance = roundedLuck === 0 ? 'even luck' : `luck ${roundedLuck > 0 ? '+' : ''}${roundedLuck}`;
  const grade = gameGrade(review, seat);
  if (luck === 0 && loss === 0) return '';
  const parts = [chance, roundedLoss > 0 && `loss ${roundedLoss}`, grade !== UNGRADED && `${grade} play`];
  return `${name}: ${parts.filter(Boolean).join(', ')}.`;
}

function ratingsNote({ game, ratingChanges = [] }: TableState, { players }: GameView): string[] {
  const changes = ratingChanges.map(
    ({ seat, rating, change }) => `${at(players, seat).name} ${rating} (${change < 0 ? '' : '+'}${change})`,
  );
  return changes.length > 0 ? [`${gameNamed(game).title} ratings: ${changes.join(', ')}.`] : [];
}

const coachedNote = ({ players }: GameView, coached: readonly number[]) =>
  coached.length > 0
    ? [`Coached: ${listed(players.filter((_, seat) => coached.includes(seat)).map(({ name }) => name))}.`]
    : [];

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
function panelsLayout({ width, height }: Size, view: GameView, hasPicture: boolean) {
  const isWide = width >= STANDARD.width && hasPicture;
  const fullPanel = leastPanel(view) + 3;
  const showsChart = isWide || (hasPicture && height >= fullPanel + LEAST_CHART);
  const side = isWide
    ? { width: Math.max(46, Math.floor(width * 0.46)), height }
    : { width, height: showsChart ? fullPanel : height };
  const aboveRecap = side.height - (2 * view.players.length + 4);
  const panelHeight = aboveRecap >= leastPanel(view) ? Math.min(fullPanel, aboveRecap) : side.height;
  return {
    isWide,
    panel: { ...side, height: panelHeight },
    recap: panelHeight < side.height && { ...side, height: side.height - panelHeight },
    chart:
      showsChart &&
      (isWide ? { width: width - side.width, height } : { width, height: height - side.height }),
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
  const [first = '', ...rest] = screensOf(state.game).highlights?.(view, seats) ?? [];
  const story = [
    ...told([...ratingsNote(state, view), ...seriesSentence(state)]),
    ...(statistics ? personalBests(state, view, statistics) : []),
    ...told([
      ...(isJudged(review) ? seats.map((seat) => luckAndSkill(review, seat)) : []),
      review?.swing ?? '',
      first,
      ...coachedNote(view, state.position?.coached ?? []),
      ...rest,
    ]),
  ];
  return { story: story.filter(({ text }) => text), chances: review?.winChances };
}

function StandingsPanel({ state, view, story, size }: Props & { story: readonly Sentence[]; size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const ranked = standings(state, view);
  const nameWidth = Math.min(28, Math.floor(width / 2));
  const top = Math.max(1, ...ranked.map(({ score }) => score));
  const lines = ranked.map((player) => {
    const paint = theme.ink[seatHue(player.seat)];
    const [filled] = bar(player.score / top, width - nameWidth - 8);
    return `${player.place}. ${paint(left(nameAndLevel(player, nameWidth), nameWidth))}${theme.strong(right(player.score, 4))} ${paint(filled)}`;
  });
  const paragraphs = story.map(({ text, isBest }) =>
    wrap(text, width, '  ').map(isBest ? theme.good : theme.plain),
  );
  if (lines.length + paragraphs.flat().length < height) lines.push('');
  // A sentence is shown whole or not at all.
  for (const paragraph of paragraphs) if (lines.length + paragraph.length <= height) lines.push(...paragraph);
  const spoken = () => [
    ...ranked.map(
      (player) => `Place ${player.place}: ${nameAndLevel(player)}, ${plural(player.score, 'point')}`,
    ),
    ...story.map(({ text }) => text),
  ];
  return <Panel title="Result" size={size} lines={lines} isActive spoken={spoken} />;
}

/** How a game ended, and what to do next. */
export function ResultScreen(props: Props) {
  const { state, view, frame } = props;
  const window = useWindow();
  const { theme } = window;
  const { story, chances } = useStory(props);
  const { help, Recap, finale } = screensOf(state.game);
  const { title, coach } = gameNamed(state.game);
  // A narrow footer has no room for the review's key.
  const offer = `${frame.closing} r: review`;
  const { width: across } = window.size;
  const isOffered = coach && !window.isTouch && across < STANDARD.width && offer.length < across;
  const next = isOffered ? offer : frame.closing;
  const isWin = isCheered(state, view);
  const isBest = story.some((sentence) => sentence.isBest);
  const cheer = useFlourish(isBest ? 'best' : isWin && view.players.length > 1 ? 'win' : undefined);
  const words = [...(isBest && cheer.skip ? ['New best!', 'Best!'] : []), ...bannerWords(state, view)];
  const paintAt = (letter: number) =>
    isWin || cheer.skip ? theme.ink[diceHue(letter + cheer.framesLeft)] : theme.muted;
  return (
    <Screen
      title={title}
      status={[frame.series ?? '', frame.label ?? '', 'Game over'].filter(Boolean)}
      notice={frame.notice}
      bindings={frame.bindings}
      isAsking={frame.isAsking}
      help={help}
      onLeave={frame.onLeave}
      skip={cheer.skip}
    >
      {({ width, height }) => {
        const news = wrapWithin(headline(state, view), width - 2, 2).map((line) =>
          center(theme.strong(line), width),
        );
        const banner = bannerLines(
          words,
          { width, height: Math.min(height - news.length - leastPanel(view) - 1, height / 5) },
          window,
          paintAt,
        );
        const padding = height >= 28 ? [''] : [];
        const top = [...padding, ...banner, ...padding, ...news];
        const room = { width, height: height - top.length - 1 };
        const { chart: place } = panelsLayout(room, view, true);
        const picture = place && finale?.(view, place);
        const { isWide, panel, recap, chart } = panelsLayout(room, view, Boolean(picture) || hasChart(view));
        const Both = isWide ? Row : Column;
        return (
          <Column>
            <Speech texts={[headline(state, view)]} />
            <Lines width={width} lines={top} />
            <Both>
              <Column>
                <StandingsPanel {...props} story={story} size={panel} />
                {recap && Recap && <Recap view={view} size={recap} />}
              </Column>
              {picture || (chart && <LeadPanel view={view} chances={chances} size={chart} />)}
            </Both>
            <Speech texts={[next]} />
            <Lines width={width} lines={[center(theme.heading(next), width)]} />
          </Column>
        );
      }}
    </Screen>
  );
}
