import { clamp } from '../../../base/arrays';
import { plural } from '../../../base/words';
import { bind } from '../../../kit/input/bindings';
import { Column, Lines, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { bar } from '../../../kit/paint/charts';
import { right } from '../../../kit/paint/text';
import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { TopicsPanel } from '../../../kit/screen';
import { isCompact, type Size, TALL, useWindow } from '../../../kit/window';
import { GameFrame, type Page } from '../../panels/game-frame';
import { asking, type GameScreenProps, useLatestOwnMove, withAnswers } from '../../panels/game-screen';
import { hasChart, LeadPanel } from '../../panels/lead-panel';
import { nameAndLevel, nameTag, totalsLine } from '../../panels/players';
import { PICKS_A_TURN, targetOf } from '../bonus';
import { zero } from '../game';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { AVERAGE_WIDTH, BoardPanel, boardPanelSize, clueRoom, tileFor } from './board-panel';
import { CoachPanel } from './coach-panel';
import { useZeroControls } from './controls';
import { helpFor } from './help';
import { ZERO_KEYS } from './keys';
import { FINGER_TILE, withOwnerMarks } from './tile-art';
import { SpecialsMenu, scoreToBeat, TurnPanel } from './turn-panel';

const TURN_HEIGHT = 6;
const COACH_HEIGHT = 10;
const LEAST_PANEL = 3;
const LEAST_LOG = 6;
const LEAST_CHART = 9;
const SIDEWAYS = { board: 50, side: 17 };
const SIDE = { narrowest: 34, widest: 60 };

const scorecardHeight = ({ players }: ZeroView) => 2 * players.length + 2;

/**
 * Lays out a large window, with the board on the left. The board takes the whole height if that gives it
 * larger tiles.
 */
function columnsLayout(body: Size, view: ZeroView, hasCoach: boolean, isTouch: boolean) {
  const { board } = view;
  const widest = body.width - SIDE.narrowest + clueRoom(board).width;
  const tile = tileFor(board, { width: widest, height: body.height }, isTouch);
  const isTall =
    boardPanelSize(board, tile).height > body.height - TURN_HEIGHT &&
    body.height > scorecardHeight(view) + 2 * TURN_HEIGHT;
  const whole = boardPanelSize(board, tile).width;
  const forAverages = board.clues && whole <= widest ? whole + AVERAGE_WIDTH : 0;
  const width = Math.max(forAverages, Math.min(widest, Math.max(whole + 2, body.width - SIDE.widest)));
  const sideWidth = body.width - width;
  const turnHeight = TURN_HEIGHT + (isTall && sideWidth < 44 ? 1 : 0);
  const room = body.height - scorecardHeight(view) - (isTall ? turnHeight : 0);
  // Where there is no room for both, the coach takes the log's place.
  const coachHeight = !hasCoach ? 0 : room < COACH_HEIGHT + LEAST_PANEL ? room : COACH_HEIGHT;
  const rest = room - coachHeight;
  const chartHeight =
    rest >= 2 * LEAST_CHART ? rest - clamp(view.log.length + 2, LEAST_LOG, Math.ceil(rest / 2)) : 0;
  return {
    isTall,
    board: { width, height: body.height - (isTall ? 0 : turnHeight) },
    turn: { width: isTall ? sideWidth : width, height: turnHeight },
    scorecard: { width: sideWidth, height: scorecardHeight(view) },
    chart: chartHeight > 0 ? { width: sideWidth, height: chartHeight } : undefined,
    coach: hasCoach ? { width: sideWidth, height: coachHeight } : undefined,
    log: rest > 0 ? { width: sideWidth, height: rest - chartHeight } : undefined,
  };
}

/**
 * A small window: a line of totals, the board, and this turn in whatever lines are left. The totals go if that
 * shows every row and a line of the turn, of which a replay needs none.
 */
function compactLayout({ width, height }: Size, view: ZeroView, isReplay: boolean, isTouch: boolean) {
  const { board } = view;
  const whole = boardPanelSize(
    board,
    tileFor(board, { width, height: height - 1 - LEAST_PANEL }, isTouch),
  ).height;
  const hasTotals = whole !== height - (isReplay ? 0 : 1);
  const room = height - Number(hasTotals);
  const forAverages = Number(board.clues !== undefined && room - whole > LEAST_PANEL);
  const boardHeight = whole <= room ? whole + forAverages : room - LEAST_PANEL;
  const spare = room - boardHeight;
  const hasCard = height >= TALL && spare + 1 + forAverages >= TURN_HEIGHT - 1 + scorecardHeight(view);
  const rest = hasCard ? spare + 1 - scorecardHeight(view) : spare;
  const logHeight = rest >= TURN_HEIGHT + LEAST_PANEL ? rest - TURN_HEIGHT : 0;
  return {
    hasTotals: hasTotals && !hasCard,
    board: { width, height: boardHeight },
    turn: { width, height: rest - logHeight },
    card: hasCard ? { width, height: scorecardHeight(view) } : undefined,
    log: logHeight > 0 ? { width, height: logHeight } : undefined,
  };
}

/** A phone on its side: the board takes the whole height. Undefined if nothing would fit beside it. */
function sidewaysLayout({ width, height }: Size, view: ZeroView) {
  const boardWidth = Math.min(boardPanelSize(view.board, FINGER_TILE).width, SIDEWAYS.board);
  const side = width - boardWidth;
  if (side < SIDEWAYS.side || height >= TALL) return undefined;
  return {
    board: { width: boardWidth, height },
    card: { width: side, height: scorecardHeight(view) },
    turn: { width: side, height: height - scorecardHeight(view) },
  };
}

function goalOf(view: ZeroView): string {
  if (!view.finishesRound) return `first to ${targetOf(view)} wins`;
  const toBeat = scoreToBeat(view);
  return toBeat === undefined ? `to ${targetOf(view)}, equal turns` : `last round: ${toBeat} to beat`;
}

function ScorecardPanel({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const lines = view.players.flatMap(({ score, special }, seat) => {
    const state = special ? '' : width < 24 ? '★' : '★ special';
    // A tile of the player's own, as a key to the board.
    const tile = theme.needsMarks ? withOwnerMarks('#', seat, theme) : '';
    const [filled, empty] = bar(score / targetOf(view), width - 5 - tile.length);
    return [
      nameTag(view, seat, width - state.length, theme) + theme.muted(state),
      ` ${tile}${theme.ink[seatHue(seat)](filled)}${theme.muted(empty)}${theme.strong(right(score, 4))}`,
    ];
  });
  const spoken = () =>
    view.players.map((player) => `${nameAndLevel(player)} has ${plural(player.score, 'point')}`);
  return <Panel title="Scorecard" size={size} lines={lines} footnote={goalOf(view)} spoken={spoken} />;
}

export function ZeroScreen(props: GameScreenProps<ZeroMove, ZeroView>) {
  const { frame } = props;
  const window = useWindow();
  const controls = useZeroControls(props);
  const { shown } = controls;
  const scroll = useLogScroll(shown.log, useLatestOwnMove(props));

  const help = helpFor(shown);
  const log = (size: Size) => <LogPanel entries={shown.log} scroll={scroll} size={size} />;
  const turn = (size: Size) =>
    controls.isChoosing && !frame.isAsking ? (
      <SpecialsMenu controls={controls} size={size} />
    ) : (
      <TurnPanel
        controls={controls}
        size={size}
        closing={frame.closing}
        hostsCoach={isCompact(window.size)}
      />
    );

  function compact({ width, height }: Size, page: Page) {
    if (page === 'scores') {
      return (
        <Column>
          <ScorecardPanel view={shown} size={{ width, height: scorecardHeight(shown) }} />
          {log({ width, height: height - scorecardHeight(shown) })}
        </Column>
      );
    }
    const sideways = window.isTouch && sidewaysLayout({ width, height }, shown);
    if (sideways)
      return (
        <Row>
          <BoardPanel controls={controls} size={sideways.board} />
          <Column>
            <ScorecardPanel view={shown} size={sideways.card} />
            {turn(sideways.turn)}
          </Column>
        </Row>
      );
    const layout = compactLayout({ width, height }, shown, frame.mode === 'replay', window.isTouch);
    const totals = layout.hasTotals && (
      <Lines width={width} lines={[totalsLine(shown, width, window.theme)]} />
    );
    // In a tall window the board comes first, so that it stays under the finger whatever comes and goes.
    const isTall = window.size.height >= TALL;
    return (
      <Column>
        {!isTall && totals}
        <BoardPanel controls={controls} size={layout.board} />
        {isTall && totals}
        {turn(layout.turn)}
        {layout.card && <ScorecardPanel view={shown} size={layout.card} />}
        {layout.log && log(layout.log)}
      </Column>
    );
  }

  function roomy(body: Size) {
    const layout = columnsLayout(body, shown, controls.coach.isOn, window.isTouch);
    return (
      <Row>
        <Column>
          <BoardPanel controls={controls} size={layout.board} />
          {!layout.isTall && turn(layout.turn)}
        </Column>
        <Column>
          <ScorecardPanel view={shown} size={layout.scorecard} />
          {layout.isTall && turn(layout.turn)}
          {layout.coach && <CoachPanel controls={controls} size={layout.coach} />}
          {layout.log && log(layout.log)}
          {layout.chart &&
            (hasChart(shown) ? (
              <LeadPanel view={shown} size={layout.chart} />
            ) : (
              <TopicsPanel
                title="How to play"
                topics={[...help.opening, ...help.rules]}
                size={layout.chart}
              />
            ))}
        </Column>
      </Row>
    );
  }

  return (
    <GameFrame
      title={zero.title}
      view={shown}
      seats={props.seats}
      detail={`pick ${shown.picks.length + 1} of ${PICKS_A_TURN}`}
      frame={
        controls.question
          ? asking(
              frame,
              { yes: controls.spend, no: controls.goOnAiming },
              { notice: withAnswers(controls.question, window) },
            )
          : frame
      }
      help={help}
      bindings={bind(ZERO_KEYS, controls)}
      logBindings={scroll.bindings}
      skip={controls.skip}
    >
      {isCompact(window.size) ? compact : roomy}
    </GameFrame>
  );
}
