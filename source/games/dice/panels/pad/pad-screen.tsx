import { useEffect } from 'react';
import { at } from '../../../../base/arrays';
import { bind } from '../../../../kit/input/bindings';
import { useSight } from '../../../../kit/input/sight';
import { Column, Lines } from '../../../../kit/lines';
import { blankLines } from '../../../../kit/paint/text';
import { Panel } from '../../../../kit/panel';
import { type HelpText, Screen } from '../../../../kit/screen';
import { Speech } from '../../../../kit/speech';
import { type Size, STANDARD, useWindow } from '../../../../kit/window';
import { CLOSE_KEY } from '../../../panels/game-frame';
import type { GameScreenProps, GameScreens } from '../../../panels/game-screen';
import { cardLines, type PadView, pad } from '../../pad/game';
import type { PadMove } from '../../pad/moves';
import { COLOR_PHASE } from '../../phases';
import { DICE_HELP } from '../help';
import { spokenScores, WideScorecard, wideScorecardHeight } from '../scorecard';
import { TALL_CARD_HEIGHT, TallScorecard } from '../tall-scorecard';
import { turnNews } from '../turn-text';
import { type PadControls, usePadControls } from './controls';
import { entryOf } from './entry';
import { withoutSlot } from './hand';
import { PAD_KEYS, seatKey } from './keys';
import { dicePad, NumberPad, namePad, type PadRows, padHeight, SCORE_PADS } from './number-pad';
import { totalsLines } from './totals';

const HELP: HelpText = {
  opening: [
    [
      'Scoring',
      "Play with your own dice, and give each turn's score or miss. Or give the dice, and ask the coach.",
    ],
    [
      'Mistakes',
      'Undo goes back as far as you like, and redo forward again. On the card, any score or name can be corrected, and people can join or leave.',
    ],
    [
      'Chances',
      'The card can show the chance to win, if all play well from here. It counts the phases and bonuses to come, so the highest total is not always ahead.',
    ],
  ],
  rules: DICE_HELP.rules,
};

const LEAST_LOG = 4;
/** The large number pad is used only if it leaves two rows of tiles in sight. */
const ROOM_FOR_TOTALS = 11;

/** The keys for a finger, in the largest form that leaves this much room. */
function padFor({ mode, phase, candidates, card }: PadControls, room: number): PadRows | undefined {
  if (mode === 'dice') return dicePad(phase === COLOR_PHASE);
  if (mode === 'who')
    return namePad(
      candidates.map((seat) => ({ key: seatKey(seat), label: at(card.players, seat).name, actsOnce: true })),
    );
  if (mode === 'score' || mode === 'correct')
    return SCORE_PADS.find((rows) => padHeight(rows) <= room) ?? SCORE_PADS.at(-1);
  return undefined;
}

function PadScreen(props: GameScreenProps<PadMove, PadView>) {
  const { view, frame } = props;
  const { card } = view;
  const window = useWindow();
  const { tellPage, theme } = window;
  const controls = usePadControls(props);
  const { mode, showsCard, chosen, hand, winChances } = controls;
  const isOver = card.toMove === undefined;
  useEffect(() => {
    tellPage({ keepsAwake: !isOver });
    return () => tellPage({ keepsAwake: false });
  }, [tellPage, isOver]);

  function body({ width, height }: Size) {
    const entry = entryOf(controls, view, frame.closing, width - 4, window);
    const entryHeight = entry.lines.length + 2;
    // With two lines for each of eight players, a narrow window would hide some.
    const isTall = width < STANDARD.width || window.size.height < STANDARD.height;
    const Card = isTall ? TallScorecard : WideScorecard;
    const cardHeight = isTall ? TALL_CARD_HEIGHT : wideScorecardHeight(card.players.length, width);
    const wanted = showsCard ? cardHeight : ROOM_FOR_TOTALS;
    const keys = window.isTouch ? padFor(controls, height - entryHeight - wanted) : undefined;
    const room = height - entryHeight - (keys ? padHeight(keys) : 0);
    const totals = showsCard ? [] : totalsLines({ card, winChances }, { width, height: room }, window);
    const shownCard = showsCard
      ? Math.min(room, cardHeight)
      : room - totals.length >= cardHeight
        ? cardHeight
        : 0;
    const rest = room - totals.length - shownCard;
    const logHeight = rest >= LEAST_LOG && !window.screenReader ? rest : 0;
    const turns = card.turns.slice(2 - logHeight);
    const takeOut = (slot?: number): undefined =>
      void (mode === 'dice' && controls.change({ hand: withoutSlot(hand, slot) }));
    return (
      <Column>
        <Lines width={width} lines={[...blankLines((rest - logHeight) / 2), ...totals]} />
        {shownCard > 0 ? (
          <Card
            view={card}
            winChances={winChances}
            size={{ width, height: shownCard }}
            chosen={mode === 'correct' ? { seat: chosen.seat, phase: chosen.turn?.phase ?? 1 } : undefined}
            choose={mode === 'correct' || mode === 'card' ? controls.chooseCell : undefined}
          />
        ) : (
          <Speech texts={() => spokenScores({ view: card, winChances })} />
        )}
        {logHeight > 0 && (
          <Panel
            title="Log"
            size={{ width, height: logHeight }}
            lines={turns.map((turn) => (turn.made ? theme.good : theme.bad)(turnNews(card, turn)))}
          />
        )}
        <Lines width={width} lines={blankLines(Math.ceil((rest - logHeight) / 2))} />
        <Panel
          title={entry.title}
          size={{ width, height: entryHeight }}
          lines={entry.lines}
          footnote={entry.footnote}
          isActive={mode !== undefined}
          spoken={() => entry.spoken}
          onClick={(spot) => takeOut(entry.slotAt?.(spot))}
        />
        {keys && <NumberPad rows={keys} width={width} />}
      </Column>
    );
  }

  const own = [
    ...bind(PAD_KEYS, controls),
    ...bind([CLOSE_KEY], { isOpen: showsCard, close: controls.flip }),
  ];
  useSight('layout', String(mode));
  const state = isOver ? 'Game over' : `Round ${card.round}`;
  return (
    <Screen
      title={pad.title}
      status={(frame.mode === 'replay' ? [state, frame.label] : [frame.label, state]).flatMap(
        (part) => part ?? [],
      )}
      notice={frame.notice}
      bindings={frame.isAsking ? frame.bindings : [...own, ...frame.bindings]}
      isAsking={frame.isAsking}
      field={controls.field}
      hasKeysBelow={window.isTouch}
      help={HELP}
      share={isOver && !showsCard ? { name: 'card', text: cardLines(view).join('\n') } : undefined}
      onLeave={frame.onLeave}
    >
      {body}
    </Screen>
  );
}

export const padScreens: GameScreens<PadMove, PadView> = {
  help: HELP,
  keys: PAD_KEYS,
  Play: PadScreen,
  mayTypeAhead: ({ type }) => type === 'enter' || type === 'enterDice',
};
