import { useRef } from 'react';
import { bind } from '../../../kit/input/bindings';
import { Column, Lines, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { TopicsPanel } from '../../../kit/screen';
import { isCompact, type Size, TALL, useWindow } from '../../../kit/window';
import { useWinChances } from '../../panels/coaching';
import { GameFrame, type Page } from '../../panels/game-frame';
import { asking, type GameScreenProps, useLatestOwnMove } from '../../panels/game-screen';
import { hasChart, LeadPanel } from '../../panels/lead-panel';
import { totalsLine } from '../../panels/players';
import { ALL_PLACES, HIGH_DICE, ROLLS_A_TURN } from '../die';
import { dice } from '../game';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { CoachPanel } from './coach-panel';
import { useDiceControls } from './controls';
import { DicePanel, type Tray } from './dice-panel';
import { DIE_SIZES, SMALLEST_DIE } from './die-art';
import { DICE_HELP } from './help';
import { DICE_KEYS } from './keys';
import { WideScorecard, wideScorecardHeight } from './scorecard';
import { TallScorecard } from './tall-scorecard';

const TALL_CARD = { narrowest: 48, widest: 68, height: 23 };
/** The coach's panel has room for its two keeps and its reason, without a border or with one. */
const COACH = { least: 6, full: 8 };
/** From this width on, the coach's sentences fit beside the log. */
const COACH_BESIDE_LOG = 110;
const LEAST_LOG = 6;
const LEAST_PANEL = 3;
const LEAST_CHART = 8;
/** From this width on, the verdict and the hint share a line. */
const ONE_TEXT_LINE = 78;

const trayWidth = ({ die, perRow }: Tray) => perRow * (die.width + die.gap) - die.gap + 4;

/** Each row has a line of labels under it. */
const trayHeight = ({ die, perRow, textLines }: Tray) =>
  Math.ceil(ALL_PLACES.length / perRow) * (die.height + 1) + textLines + 2;

const PER_ROW = [ALL_PLACES.length, HIGH_DICE, 5, 4];

/** Every way to lay the dice out, from the largest dice down. */
const traysWith = (textLines: number): Tray[] =>
  DIE_SIZES.flatMap((die) => PER_ROW.map((perRow) => ({ die, perRow, textLines })));

const SMALLEST_TRAY: Tray = { die: SMALLEST_DIE, perRow: HIGH_DICE, textLines: 2 };

function largestTray({ width, height }: Size): Tray {
  const trays = traysWith(width < ONE_TEXT_LINE ? 2 : 1).filter((tray) => trayWidth(tray) <= width);
  return (
    trays.find((tray) => trayHeight(tray) <= height) ??
    trays.find(({ die }) => die === SMALLEST_DIE) ??
    SMALLEST_TRAY
  );
}

/** A large window: dice, coach and log on the left, and the scorecard as a column over the chart. */
function columnsLayout(body: Size, hasCoach: boolean) {
  const tray = largestTray({
    width: body.width - TALL_CARD.narrowest,
    height: body.height - COACH.least - LEAST_LOG,
  });
  if (tray.die.scale !== 2 || body.height < TALL_CARD.height + LEAST_CHART) return undefined;
  const rightWidth = Math.min(TALL_CARD.widest, body.width - trayWidth(tray));
  const width = body.width - rightWidth;
  const room = body.height - trayHeight(tray);
  const coachHeight = hasCoach ? Math.min(COACH.full, room - LEAST_PANEL) : 0;
  return {
    tray,
    dice: { width, height: trayHeight(tray) },
    coach: { width, height: coachHeight },
    log: { width, height: room - coachHeight },
    card: { width: rightWidth, height: TALL_CARD.height },
    chart: { width: rightWidth, height: body.height - TALL_CARD.height },
  };
}

/** Most windows: the dice, a row for each player, and then the log beside the coach or the chart. */
function bandsLayout({ width, height }: Size, cardHeight: number, beside: 'coach' | 'chart' | undefined) {
  const card = { width, height: cardHeight };
  const tray = largestTray({ width, height: height - card.height - LEAST_LOG });
  const rest = height - card.height - trayHeight(tray);
  const widths = {
    coach: width < COACH_BESIDE_LOG ? width : Math.floor(0.6 * width),
    chart: rest >= LEAST_CHART ? Math.floor(width / 2) : 0,
  };
  const besideLogWidth = beside ? widths[beside] : 0;
  return {
    tray,
    dice: { width, height: trayHeight(tray) },
    card,
    log: { width: width - besideLogWidth, height: rest },
    besideLog: besideLogWidth > 0 ? { width: besideLogWidth, height: rest } : undefined,
  };
}

/** A narrow, tall window: large dice, the coach and the scorecard, and what is left for the log. */
function tallLayout({ width, height }: Size, cardHeight: number, hasCoach: boolean) {
  const tray = largestTray({ width, height: height - cardHeight - LEAST_PANEL });
  const coachHeight = hasCoach ? Math.min(COACH.full, height - trayHeight(tray) - 1) : 0;
  const room = height - trayHeight(tray) - coachHeight;
  const isFull = room >= TALL_CARD.height + LEAST_PANEL;
  // The coach may leave room for only the totals.
  const card = isFull ? TALL_CARD.height : room >= cardHeight ? cardHeight : 1;
  return {
    tray,
    isFull,
    dice: { width, height: trayHeight(tray) },
    coach: { width, height: coachHeight },
    card: { width, height: card },
    log: room - card >= LEAST_PANEL ? { width, height: room - card } : undefined,
  };
}

/** A small window: a line of totals, the dice, and whatever else there is room for. */
function compactLayout({ width, height }: Size, hasCoach: boolean) {
  const tray = largestTray({ width, height: height - 1 - (hasCoach ? COACH.least : 0) });
  const spare = height - 1 - trayHeight(tray);
  const coachHeight = hasCoach ? Math.min(COACH.full, spare) : 0;
  const logHeight = spare - coachHeight >= LEAST_PANEL ? spare - coachHeight : 0;
  return {
    tray,
    dice: { width, height: height - 1 - coachHeight - logHeight },
    coach: { width, height: coachHeight },
    log: logHeight > 0 ? { width, height: logHeight } : undefined,
  };
}

/** Keeps the last value while `isHeld`. New chances to win would give away a roll that is still tumbling. */
function useHeldWhile<T>(isHeld: boolean, value: T): T {
  const held = useRef(value);
  if (!isHeld) held.current = value;
  return held.current;
}

export function DiceScreen(props: GameScreenProps<DiceMove, DiceView>) {
  const { view, frame } = props;
  const window = useWindow();
  const controls = useDiceControls(props);
  const { shown, tumbling, coach, question } = controls;
  const chances = useWinChances(props.askChances, view.turn, window.winChance);
  const winChances = useHeldWhile(tumbling !== undefined, chances);
  const scroll = useLogScroll(shown.log, useLatestOwnMove(props));

  const dicePanel = ({ tray, dice: size }: { tray: Tray; dice: Size }) => (
    <DicePanel controls={controls} tray={tray} size={size} closing={frame.closing} />
  );
  const coachPanel = (size: Size) =>
    coach.isOn && (
      <CoachPanel view={view} coach={tumbling ? { ...coach, advice: undefined } : coach} size={size} />
    );
  const log = (size: Size) => <LogPanel entries={shown.log} scroll={scroll} size={size} />;
  const scorecard = (size: Size, isFull: boolean) => {
    const Card = isFull ? TallScorecard : WideScorecard;
    return <Card view={controls.card} winChances={winChances} size={size} />;
  };

  // A hand that was dealt for practice is in no game, so it has neither a card nor a log.
  const isBare = frame.mode === 'puzzle' && view.log.length === 0;
  const bare = (body: Size) => dicePanel({ tray: largestTray(body), dice: body });

  function compact({ width, height }: Size, page: Page) {
    const cardHeight = wideScorecardHeight(view.players.length, width);
    const totals = <Lines width={width} lines={[totalsLine(controls.card, width, window.theme)]} />;
    if (page === 'scores') {
      const isFull = height >= TALL_CARD.height + LEAST_LOG;
      const card = { width, height: isFull ? TALL_CARD.height : cardHeight };
      return (
        <Column>
          {scorecard(card, isFull)}
          {log({ width, height: height - card.height })}
        </Column>
      );
    }
    if (height >= TALL) {
      const tall = tallLayout({ width, height }, cardHeight, coach.isOn);
      return (
        <Column>
          {dicePanel(tall)}
          {coachPanel(tall.coach)}
          {tall.card.height > 1 ? scorecard(tall.card, tall.isFull) : totals}
          {tall.log && log(tall.log)}
        </Column>
      );
    }
    const layout = compactLayout({ width, height }, coach.isOn);
    return (
      <Column>
        {totals}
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
            {scorecard(columns.card, true)}
            {hasChart(shown) ? (
              <LeadPanel view={shown} size={columns.chart} />
            ) : (
              <TopicsPanel
                title="Rules"
                topics={DICE_HELP.rules.filter(([, text]) => !text.includes('\n'))}
                size={columns.chart}
              />
            )}
          </Column>
        </Row>
      );
    }
    // Where the coach takes the log's place, it gives that back between its turns.
    const speaks = coach.isOn && (coach.isAsked || body.width >= COACH_BESIDE_LOG);
    const beside = speaks ? 'coach' : hasChart(shown) ? 'chart' : undefined;
    const bands = bandsLayout(body, wideScorecardHeight(view.players.length, body.width), beside);
    return (
      <Column>
        {dicePanel(bands)}
        {scorecard(bands.card, false)}
        <Row>
          {bands.log.width > 0 && log(bands.log)}
          {bands.besideLog &&
            (speaks ? coachPanel(bands.besideLog) : <LeadPanel view={shown} size={bands.besideLog} />)}
        </Row>
      </Column>
    );
  }

  return (
    <GameFrame
      title={dice.title}
      view={shown}
      seats={shown.isKeeping ? [] : props.seats}
      detail={shown.isKeeping ? `roll ${ROLLS_A_TURN - shown.rollsLeft} of ${ROLLS_A_TURN}` : ''}
      frame={
        question && controls.isChoosing && !frame.isAsking
          ? asking(
              frame,
              { yes: () => controls.play(question.move), no: () => controls.ask(undefined) },
              { guide: question.why },
            )
          : frame
      }
      help={DICE_HELP}
      bindings={bind(DICE_KEYS, controls)}
      logBindings={scroll.bindings}
      skip={controls.skip}
      cheer={controls.cheer}
    >
      {isBare ? bare : isCompact(window.size) ? compact : roomy}
    </GameFrame>
  );
}
