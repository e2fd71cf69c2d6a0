import { useMemo, useState } from 'react';
import { indexesWhere } from '../../../../base/arrays';
import { MAX_NAME_LENGTH } from '../../../../base/names';
import { ignoreRefusal, unlessRefused } from '../../../../base/refusal';
import { useAnswer, useStateFor } from '../../../../kit/hooks';
import { useTextField } from '../../../../kit/input/text-field';
import { useWindow } from '../../../../kit/window';
import { useWinChances } from '../../../panels/coaching';
import type { GameScreenProps } from '../../../panels/game-screen';
import type { DiceAdvice } from '../../coach/coach';
import { ALL_PLACES, dieText, parseHand, ROLLS_A_TURN } from '../../die';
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
  /** Which of the turn's rolls the hand is. Only a reroll counts it up, and never a die that is put right. */
  readonly roll: number;
  /** Whether the dice that go back into the cup are being picked out. */
  readonly isRerolling?: boolean;
  readonly isCoachOn?: boolean;
};

const BLANK: Draft = { digits: '', hand: { dice: [] }, roll: 1 };

/** What a player is being picked for. */
type Purpose = 'leave' | 'rename';

/** The turn that is chosen on the card. Until one is, it is the latest. */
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
    isPicked: wanted !== undefined,
    turn: turns[place],
    forget: () => want(undefined),
    byTurn: (step: number) => want({ seat, index: Math.max(0, place + step) }),
    byPlayer: (step: number) =>
      want({ seat: (seat + step + card.players.length) % card.players.length, index: Math.max(0, place) }),
    pick: () => want({ seat, index: Math.max(0, place) }),
    at(cell: CardCell) {
      const found = turnsOf(cell.seat).findLastIndex(({ phase }) => phase === cell.phase);
      if (found >= 0) want({ seat: cell.seat, index: found });
    },
  };
}

/** All that the scorepad's screen knows besides the card. */
export function usePadControls(props: GameScreenProps<PadMove, PadView>) {
  const { view, version, seats, play, adviseOn } = props;
  const { card } = view;
  const { isTouch, screenReader, isWinChanceAsked } = useWindow();
  const field = useTextField();
  const [isByDice, setByDice] = useState(false);
  const [showsCard, setShowsCard] = useState(false);
  const [showsChances, setShowsChances] = useState(isWinChanceAsked === true);
  const [purpose, askWho] = useStateFor<Purpose>(version);
  const [draft = BLANK, setDraft] = useStateFor<Draft>(version);
  const chosen = useChosenTurn(view);
  const chances = useWinChances(props.askChances, version, showsChances);
  const isKeeper = seats.length > 0;
  const byFinger = isTouch && !screenReader;
  const phase = phaseOf(playerInFocus(card));
  const { hand, roll, isCoachOn } = draft;
  const rollsLeft = ROLLS_A_TURN - roll;
  const handText = hand.dice.map(dieText).join(' ');
  const isWhole = unlessRefused(() => parseHand(handText, phase))?.length === ALL_PLACES.length;

  const isAsked = isCoachOn && isWhole && rollsLeft > 0 && !draft.isRerolling;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the card and the dice are new objects at every key
  const ask = useMemo(() => {
    const position = { ...card, log: [], dice: hand.dice, rollsLeft, isKeeping: true };
    const answer = isAsked ? adviseOn?.('dice', position).catch(ignoreRefusal) : undefined;
    return answer && (() => answer as Promise<DiceAdvice | undefined>);
  }, [isAsked, version, handText, rollsLeft]);
  const change = (changed: Partial<Draft>) => setDraft({ ...draft, ...changed });

  /** What the keys do now, if anything. On the card, nothing is corrected until a turn has been chosen. */
  function modeNow() {
    if (!isKeeper) return undefined;
    if (showsCard) return purpose ? 'who' : !chosen.isPicked ? 'card' : 'correct';
    return card.toMove === undefined ? undefined : isByDice ? 'dice' : 'score';
  }

  /** After a change on the card, the next score that is typed is the next turn's. */
  async function amend(move: PadMove) {
    await play(move);
    setShowsCard(false);
    chosen.forget();
  }

  function flip() {
    setShowsCard(!showsCard);
    askWho(undefined);
    chosen.forget();
    change({ digits: '' });
  }

  return {
    ...draft,
    card,
    phase,
    handText,
    isWhole,
    rollsLeft,
    isTouch,
    byFinger,
    screenReader,
    showsCard,
    showsChances,
    // The last chances stand until the next arrive, and someone may have joined since.
    winChances: chances?.length === card.players.length ? chances : undefined,
    mayAskChances: props.askChances !== undefined && card.players.length > 1,
    mayRedo: isKeeper && view.mayRedo,
    mode: modeNow(),
    purpose,
    /** The seats that can be picked for that purpose. */
    candidates: indexesWhere(card.players, (_, seat) => purpose === 'rename' || !card.out.includes(seat)),
    chosen,
    field: field.open,
    ask,
    advice: useAnswer(ask),
    play,
    amend,
    change,
    askWho,
    flipChances: () => setShowsChances(!showsChances),
    switchEntry() {
      setByDice(!isByDice);
      setDraft(BLANK);
    },
    flip,
    /** The open cell of the player to move is where their next score goes. */
    chooseCell: (cell: CardCell) =>
      cell.seat === card.toMove && cell.phase === phase ? flip() : chosen.at(cell),
    /** Without a seat, it is for someone who joins. */
    askName(seat?: number) {
      askWho(undefined);
      field.ask({
        question: seat === undefined ? 'Who joins' : 'Their name',
        text: card.players[seat ?? -1]?.name,
        maxLength: MAX_NAME_LENGTH,
        accept: (name) =>
          amend(seat === undefined ? { type: 'join', name } : { type: 'rename', player: seat, name }),
      });
    },
  };
}

export type PadControls = ReturnType<typeof usePadControls>;
