import { bind } from '../../../../kit/input/bindings';
import { useSight } from '../../../../kit/input/sight';
import { Column, Lines } from '../../../../kit/lines';
import { blankLines } from '../../../../kit/paint/text';
import { Panel } from '../../../../kit/panel';
import { type HelpText, Screen } from '../../../../kit/screen';
import { Speech } from '../../../../kit/speech';
import { type Size, useWindow } from '../../../../kit/window';
import { CLOSE_KEY } from '../../../panels/game-frame';
import type { GameScreenProps, GameScreens } from '../../../panels/game-screen';
import { cardLines, type PadView, pad } from '../../pad/game';
import type { PadMove } from '../../pad/moves';
import { COLOR_PHASE } from '../../phases';
import { DICE_HELP } from '../help';
import { spokenScores, WideScorecard, wideScorecardHeight } from '../scorecard';
import { usePadControls } from './controls';
import { entryOf } from './entry';
import { withoutPlace } from './hand';
import { PAD_KEYS } from './keys';
import { dicePad, NumberPad, padHeight, SCORE_PADS } from './number-pad';
import { totalsLines } from './totals';

const HELP: HelpText = {
  opening: [
    [
      'Scoring',
      "Play with your own dice, and give each turn's score, or 0 for a miss. Or give the dice, and ask the coach.",
    ],
    [
      'Mistakes',
      'Undo goes back as far as you like. On the card, any score can be corrected, and people can join or leave.',
    ],
    [
      'The %',
      'The chance to win, if all play well from here. It counts the phases and bonuses to come, so the highest total is not always ahead.',
    ],
  ],
  rules: DICE_HELP.rules,
};

const LEAST_LOG = 4;
/** The large number pad is used only if it leaves two rows of tiles in sight. */
const ROOM_FOR_TOTALS = 11;

function PadScreen(props: GameScreenProps<PadMove, PadView>) {
  const { view, frame } = props;
  const { card } = view;
  const window = useWindow();
  const controls = usePadControls(props);
  const { mode, showsCard, chosen, hand, phase } = controls;
  // The last chances stand until the next arrive, and someone may have joined since.
  const winChances = props.winChances?.length === card.players.length ? props.winChances : undefined;
  const isOver = card.toMove === undefined;

  function body({ width, height }: Size) {
    const entry = entryOf(controls, view, frame.closing, width - 4, window);
    const entryHeight = entry.lines.length + 2;
    const cardHeight = wideScorecardHeight(card.players.length, width);
    const wanted = showsCard ? cardHeight : ROOM_FOR_TOTALS;
    const scorePad =
      SCORE_PADS.find((rows) => padHeight(rows) + entryHeight + wanted <= height) ?? SCORE_PADS.at(-1);
    const keys =
      window.isTouch && mode ? (mode === 'dice' ? dicePad(phase === COLOR_PHASE) : scorePad) : undefined;
    const room = height - entryHeight - (keys ? padHeight(keys) : 0);
    const totals = showsCard ? [] : totalsLines({ card, winChances }, { width, height: room }, window);
    const shownCard = showsCard
      ? Math.min(room, cardHeight)
      : room - totals.length >= cardHeight
        ? cardHeight
        : 0;
    const rest = room - totals.length - shownCard;
    const logHeight = rest >= LEAST_LOG && !window.screenReader ? rest : 0;
    const takeOut = (place = Infinity): undefined => {
      if (place < hand.dice.length) controls.reroll(withoutPlace(hand, place));
    };
    return (
      <Column>
        <Lines width={width} lines={[...blankLines((rest - logHeight) / 2), ...totals]} />
        {shownCard > 0 ? (
          <WideScorecard
            view={card}
            winChances={winChances}
            size={{ width, height: shownCard }}
            chosen={mode === 'correct' ? { seat: chosen.seat, phase: chosen.turn?.phase ?? 1 } : undefined}
            choose={mode === 'correct' ? chosen.at : undefined}
          />
        ) : (
          <Speech texts={() => spokenScores({ view: card, winChances })} />
        )}
        {logHeight > 0 && (
          <Panel
            title="Log"
            size={{ width, height: logHeight }}
            lines={card.log.slice(2 - logHeight).map(({ text, tone }) => window.theme[tone ?? 'plain'](text))}
          />
        )}
        <Lines width={width} lines={blankLines(Math.ceil((rest - logHeight) / 2))} />
        <Panel
          title={entry.title}
          size={{ width, height: entryHeight }}
          lines={entry.lines}
          footnote={winChances && !showsCard && mode !== 'dice' ? '% is the chance to win' : ''}
          isActive={mode !== undefined}
          spoken={() => entry.spoken}
          onClick={(spot) => takeOut(entry.placeAt?.(spot))}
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
