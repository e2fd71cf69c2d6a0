import { useMemo, useState } from 'react';
import { indexesWhere } from '../../../../base/arrays';
import { MAX_NAME_LENGTH } from '../../../../base/names';
import { ignoreRefusal, unlessRefused } from '../../../../base/refusal';
import { useAnswer, useStateFor } from '../../../../kit/hooks';
import { useTextField } from '../../../../kit/input/text-field';
import { useWindow } from '../../../../kit/window';
import type { GameScreenProps } from '../../../panels/game-screen';
import type { DiceAdvice } from '../../coach/coach';
import { ALL_PLACES, dieText, parseHand } from '../../die';
import type { PadView } from '../../pad/game';
import type { PadMove } from '../../pad/moves';
import type { TurnLine } from '../../pad/sheet';
import { phaseOf } from '../../scorecard';
import { playerInFocus } from '../../view';
import type { CardCell } from '../scorecard';
import type { TypedHand } from './hand';

/** What has been typed toward the next entry. */
type Draft = {
  readonly digits: string;
  readonly hand: TypedHand;
  readonly rollsLeft: number;
  /** Whether a face's key takes a die out. */
  readonly isRerolling?: boolean;
  readonly isCoachOn?: boolean;
};

const BLANK: Draft = { digits: '', hand: { dice: [] }, rollsLeft: 2 };

/** The turn that is chosen on the card. A player who has had none can be chosen too. */
function useChosenTurn({ lines, card }: PadView) {
  const [wanted, want] = useState<{ readonly seat: number; readonly index: number }>();
  const { seat: wantedSeat, index } = wanted ?? { seat: card.turns.at(-1)?.seat ?? 0, index: Infinity };
  const seat = Math.min(wantedSeat, card.players.length - 1);
  const turnsOf = (own: number) =>
    indexesWhere(lines, (line) => line.type === 'enter' && line.seat === own).map((line) => ({
      ...(lines[line] as TurnLine),
      line,
    }));
  const turns = turnsOf(seat);
  const place = Math.min(index, turns.length - 1);
  return {
    seat,
    turn: turns[place],
    forget: () => want(undefined),
    byTurn: (step: number) => want({ seat, index: Math.max(0, place + step) }),
    byPlayer: (step: number) =>
      want({ seat: (seat + step + card.players.length) % card.players.length, index: Math.max(0, place) }),
    at(cell: CardCell) {
      const found = turnsOf(cell.seat).findLastIndex(({ phase }) => phase <= cell.phase);
      if (card.players[cell.seat]) want({ seat: cell.seat, index: Math.max(0, found) });
    },
  };
}

/** All that the scorepad's screen knows besides the card. */
export function usePadControls({ view, version, seats, play, adviseOn }: GameScreenProps<PadMove, PadView>) {
  const { card } = view;
  const { isTouch, screenReader } = useWindow();
  const field = useTextField();
  const [isByDice, setByDice] = useState(false);
  const [showsCard, setShowsCard] = useState(false);
  const [draft = BLANK, setDraft] = useStateFor<Draft>(version);
  const chosen = useChosenTurn(view);
  const isKeeper = seats.length > 0;
  const isEntering = isKeeper && !showsCard && card.toMove !== undefined;
  const phase = phaseOf(playerInFocus(card));
  const { hand, rollsLeft, isCoachOn } = draft;
  const handText = hand.dice.map(dieText).join(' ');
  const isWhole = unlessRefused(() => parseHand(handText, phase))?.length === ALL_PLACES.length;

  const isAsked = isCoachOn && isWhole;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the card and the dice are new objects at every key
  const ask = useMemo(() => {
    const position = { ...card, log: [], dice: hand.dice, rollsLeft, isKeeping: true };
    const answer = isAsked ? adviseOn?.('dice', position).catch(ignoreRefusal) : undefined;
    return answer && (() => answer as Promise<DiceAdvice | undefined>);
  }, [isAsked, version, handText, rollsLeft]);
  const change = (changed: Partial<Draft>) => setDraft({ ...draft, ...changed });

  return {
    ...draft,
    card,
    phase,
    handText,
    isWhole,
    isTouch,
    screenReader,
    isKeeper,
    showsCard,
    /** Which kind of entry the keys make now, if any. */
    mode: isEntering ? (isByDice ? 'dice' : 'score') : isKeeper && showsCard ? 'correct' : undefined,
    chosen,
    field: field.open,
    ask,
    advice: useAnswer(ask),
    play,
    change,
    /** Dice have gone back into the cup, so the coach is next asked with one roll left. */
    reroll: (rest: TypedHand) => change({ hand: rest, rollsLeft: isWhole ? 1 : rollsLeft }),
    switchEntry() {
      setByDice(!isByDice);
      setDraft(BLANK);
    },
    flip() {
      setShowsCard(!showsCard);
      chosen.forget();
      change({ digits: '' });
    },
    askName: () =>
      field.ask({
        question: 'Who joins',
        maxLength: MAX_NAME_LENGTH,
        accept: (name) => play({ type: 'join', name }).then(() => setShowsCard(false)),
      }),
  };
}

export type PadControls = ReturnType<typeof usePadControls>;
