import { useRef } from 'react';
import { bind } from '../../../kit/input/bindings';
import { Column, Lines, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { isCompact, type Size, useWindow } from '../../../kit/window';
import { GameFrame, type Page } from '../../panels/game-frame';
import { type GameScreenProps, useLatestOwnMove } from '../../panels/game-screen';
import { LeadPanel } from '../../panels/lead-panel';
import { totalsLine } from '../../panels/players';
import { ROLLS_A_TURN } from '../die';
import { dice } from '../game';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { CoachPanel } from './coach-panel';
import { useDiceControls } from './controls';
import { DicePanel } from './dice-panel';
import { DICE_HELP } from './help';
import { DICE_KEYS, QUESTION_KEYS } from './keys';
import { bandsLayout, columnsLayout, compactLayout } from './layout';
import { TallScorecard, WideScorecard, wideScorecardHeight } from './scorecard';
import type { Tray } from './tray';

/** New chances would tell how a roll ends while it still tumbles. */
function useHeldWhile<T>(isHeld: boolean, value: T): T {
  const held = useRef(value);
  if (!isHeld) held.current = value;
  return held.current;
}

export function DiceScreen(props: GameScreenProps<DiceMove, DiceView>) {
  const { view, frame } = props;
  const window = useWindow();
  const controls = useDiceControls(props);
  const { shown, tumbling, coach } = controls;
  const winChances = useHeldWhile(tumbling !== undefined, props.winChances);
  const scroll = useLogScroll(shown.log, useLatestOwnMove(props));

  const dicePanel = ({ tray, dice: size }: { tray: Tray; dice: Size }) => (
    <DicePanel controls={controls} tray={tray} size={size} closing={frame.closing} />
  );
  const coachPanel = (size: Size) =>
    coach.isOn && (
      <CoachPanel view={view} coach={tumbling ? { ...coach, advice: undefined } : coach} size={size} />
    );
  const log = (size: Size) => <LogPanel entries={shown.log} scroll={scroll} size={size} />;

  function compact({ width, height }: Size, page: Page) {
    if (page === 'scores') {
      const cardHeight = wideScorecardHeight(view.players.length, width);
      return (
        <Column>
          <WideScorecard view={shown} winChances={winChances} size={{ width, height: cardHeight }} />
          {log({ width, height: height - cardHeight })}
        </Column>
      );
    }
    const layout = compactLayout({ width, height }, coach.isOn);
    return (
      <Column>
        <Lines width={width} lines={[totalsLine(shown, width, window.theme)]} />
        {dicePanel(layout)}
        {coachPanel(layout.coach)}
        {layout.log && log(layout.log)}
      </Column>
    );
  }

  function roomy(body: Size) {
    const columns = columnsLayout(body, coach.isOn);
    if (columns) {
      return (
        <Row>
          <Column>
            {dicePanel(columns)}
            {coachPanel(columns.coach)}
            {log(columns.log)}
          </Column>
          <Column>
            <TallScorecard view={shown} winChances={winChances} size={columns.card} />
            <LeadPanel view={shown} size={columns.chart} />
          </Column>
        </Row>
      );
    }
    const bands = bandsLayout(body, wideScorecardHeight(view.players.length, body.width), coach.isOn);
    return (
      <Column>
        {dicePanel(bands)}
        <WideScorecard view={shown} winChances={winChances} size={bands.card} />
        <Row>
          {log(bands.log)}
          {bands.aside && (coachPanel(bands.aside) || <LeadPanel view={shown} size={bands.aside} />)}
        </Row>
      </Column>
    );
  }

  return (
    <GameFrame
      title={dice.title}
      view={shown}
      detail={shown.isKeeping ? `roll ${ROLLS_A_TURN - shown.rollsLeft} of ${ROLLS_A_TURN}` : ''}
      frame={
        controls.question && controls.isChoosing && !frame.isAsking
          ? { ...frame, isAsking: true, bindings: bind(QUESTION_KEYS, controls) }
          : frame
      }
      help={DICE_HELP}
      bindings={bind(DICE_KEYS, controls)}
      logBindings={scroll.bindings}
      skip={controls.skip}
    >
      {isCompact(window.size) ? compact : roomy}
    </GameFrame>
  );
}
