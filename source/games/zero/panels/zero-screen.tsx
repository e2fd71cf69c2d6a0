import { plural } from '../../../base/words';
import { bind } from '../../../kit/input/bindings';
import { Column, Lines, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { bar } from '../../../kit/paint/charts';
import { right } from '../../../kit/paint/text';
import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { isCompact, type Size, useWindow } from '../../../kit/window';
import { GameFrame, type Page } from '../../panels/game-frame';
import { type GameScreenProps, useLatestOwnMove } from '../../panels/game-screen';
import { LeadPanel } from '../../panels/lead-panel';
import { nameAndLevel, nameTag, totalsLine } from '../../panels/players';
import { PICKS_A_TURN, TARGET } from '../bonus';
import { zero } from '../game';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { BoardPanel } from './board-panel';
import { CoachPanel } from './coach-panel';
import { useZeroControls } from './controls';
import { helpFor } from './help';
import { ZERO_KEYS } from './keys';
import { columnsLayout, compactLayout, scorecardHeight } from './layout';
import { withOwnerMarks } from './tile-art';
import { SpecialsMenu, scoreToBeat, TurnPanel } from './turn-panel';

function goalOf(view: ZeroView): string {
  if (!view.finishesRound) return `first to ${TARGET} wins`;
  const toBeat = scoreToBeat(view);
  return toBeat === undefined ? `to ${TARGET}, with equal turns` : `last round: ${toBeat} to beat`;
}

export function ScorecardPanel({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const lines = view.players.flatMap(({ score, special }, seat) => {
    const state = special ? '' : '★ special';
    // A tile of the player's own, as a key to the board.
    const tile = theme.needsMarks ? withOwnerMarks('#', seat, theme) : '';
    const [filled, empty] = bar(score / TARGET, width - 5 - tile.length);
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
    const layout = compactLayout({ width, height }, shown, frame.mode === 'replay');
    return (
      <Column>
        {layout.hasTotals && <Lines width={width} lines={[totalsLine(shown, width, window.theme)]} />}
        <BoardPanel controls={controls} size={layout.board} />
        {turn(layout.turn)}
        {layout.log && log(layout.log)}
      </Column>
    );
  }

  function roomy(body: Size) {
    const layout = columnsLayout(body, shown, controls.coach.isOn);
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
          {layout.chart && <LeadPanel view={shown} size={layout.chart} />}
        </Column>
      </Row>
    );
  }

  return (
    <GameFrame
      title={zero.title}
      view={shown}
      detail={`pick ${shown.picks.length + 1} of ${PICKS_A_TURN}`}
      frame={frame}
      help={helpFor(shown)}
      bindings={bind(ZERO_KEYS, controls)}
      logBindings={scroll.bindings}
      skip={controls.skip}
    >
      {isCompact(window.size) ? compact : roomy}
    </GameFrame>
  );
}
