import { bind } from '../../../kit/input/bindings';
import { Column, Lines, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { isCompact, type Size, useWindow } from '../../../kit/window';
import { GameFrame, type Page } from '../../panels/game-frame';
import type { GameScreenProps } from '../../panels/game-screen';
import { LeadPanel } from '../../panels/lead-panel';
import { totalsLine } from '../../panels/players';
import { useLatestOwnMove } from '../../panels/use-view-before';
import { PICKS_A_TURN } from '../bonus';
import { zero } from '../game';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { BoardPanel } from './board-panel';
import { CoachPanel } from './coach-panel';
import { useZeroControls } from './controls';
import { helpFor } from './help';
import { ZERO_KEYS } from './keys';
import { columnsLayout, compactLayout, scorecardHeight } from './layout';
import { ScorecardPanel } from './scorecard-panel';
import { SpecialsMenu, TurnPanel } from './turn-panel';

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
