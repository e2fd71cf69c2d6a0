import { bind } from '../../../kit/bindings';
import { RacePanel } from '../../../kit/chart';
import { Column, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { clamp } from '../../../kit/picker';
import { Screen } from '../../../kit/screen';
import type { Size } from '../../../kit/window';
import { type GameScreenProps, statusLine } from '../../panels/game-screen';
import { ResultPanel } from '../../panels/result-panel';
import { zero } from '../game';
import type { ZeroMove } from '../moves';
import { specialNamed } from '../specials/registry';
import type { ZeroView } from '../view';
import { BoardPanel } from './board-panel';
import { aimWithCursor, useZeroControls } from './controls';
import { ZERO_KEYS } from './keys';
import { ZERO_RULES } from './rules';
import { ScorecardPanel, scorecardHeight } from './scorecard-panel';
import { TurnPanel } from './turn-panel';

const TURN_HEIGHT = 6;
const LEAST_LOG = 4;

/** In a wide window the board takes the whole height, and this turn's panel moves to the right. */
function zeroLayout(body: Size, view: ZeroView) {
  const isWide = body.width >= 110;
  const rightWidth = isWide ? clamp(Math.floor(body.width * 0.33), 46, 66) : 34;
  const width = body.width - rightWidth;
  const rest = body.height - scorecardHeight(view) - (isWide ? TURN_HEIGHT : 0);
  const hasChart = view.toMove === undefined ? rest >= 2 * LEAST_LOG : rest >= 30;
  const chartHeight = hasChart ? Math.min(rest - LEAST_LOG, Math.max(9, Math.floor(rest * 0.45))) : 0;
  return {
    isWide,
    board: { width, height: body.height - (isWide ? 0 : TURN_HEIGHT) },
    turn: { width: isWide ? rightWidth : width, height: TURN_HEIGHT },
    scorecard: { width: rightWidth, height: scorecardHeight(view) },
    chart: hasChart ? { width: rightWidth, height: chartHeight } : undefined,
    log: { width: rightWidth, height: rest - chartHeight },
  };
}

export function ZeroScreen(props: GameScreenProps<ZeroMove, ZeroView>) {
  const { view, frame } = props;
  const controls = useZeroControls(props);
  const scroll = useLogScroll(view.log);
  const { aim, cursor, focus, isMine } = controls;
  const aimedAt = aim ? specialNamed(aim.special).preview(view.board, aimWithCursor(aim, cursor)) : [];
  const own = [...bind(ZERO_KEYS, controls), ...scroll.bindings];
  return (
    <Screen
      title={zero.title}
      status={statusLine(props, `pick ${view.picks.length + 1} of 3`)}
      notice={frame.notice}
      bindings={frame.isAsking ? frame.bindings : [...own, ...frame.bindings]}
      isAsking={frame.isAsking}
      rules={ZERO_RULES}
      onLeave={frame.onLeave}
    >
      {(body) => {
        const layout = zeroLayout(body, view);
        const turn = view.uncovered ? (
          <ResultPanel
            view={view}
            note="The board now shows every number."
            closing={frame.closing}
            size={layout.turn}
          />
        ) : (
          <TurnPanel
            controls={{ ...controls, isChoosing: controls.isChoosing && !frame.isAsking }}
            size={layout.turn}
          />
        );
        return (
          <Row>
            <Column>
              <BoardPanel
                view={view}
                size={layout.board}
                cursor={controls.hasCursor && focus === cursor ? cursor : undefined}
                focus={focus}
                aimedAt={aimedAt}
                isMine={isMine}
              />
              {!layout.isWide && turn}
            </Column>
            <Column>
              <ScorecardPanel view={view} size={layout.scorecard} />
              {layout.isWide && turn}
              {layout.chart && (
                <RacePanel
                  race={view.race}
                  names={view.players.map(({ name }) => name)}
                  size={layout.chart}
                />
              )}
              <LogPanel entries={view.log} scroll={scroll} size={layout.log} />
            </Column>
          </Row>
        );
      }}
    </Screen>
  );
}
