import { useRef, useState } from 'react';
import { at } from '../../../base/arrays';
import { useAnimation, useStateFor } from '../../../kit/hooks';
import { useWindow } from '../../../kit/window';
import { tutorObjectsTo } from '../../coach';
import { refuseAdviceUnless, useAdvice, useCoachSwitch } from '../../panels/coaching';
import { FLOURISH } from '../../panels/flourish';
import { type GameScreenProps, isMyMove, useViewBefore } from '../../panels/game-screen';
import { isCheered, SHINE } from '../../panels/ribbon';
import { useHasteGuard, useIsReady } from '../../panels/use-haste-guard';
import { Random } from '../../random';
import { type DiceAdvice, diceCoach } from '../coach/coach';
import { ALL_PLACES, HIGH_DICE, maskOf, rollHand } from '../die';
import type { DiceMove } from '../moves';
import { bestScore } from '../phases';
import type { Turn } from '../state';
import type { DiceView } from '../view';
import type { Hand } from './keeping';
import { diceLessonStep } from './lesson';
import { arrangementOnTable, type OnTable } from './turn-text';

function useCoach(props: GameScreenProps<DiceMove, DiceView>) {
  const { view, coach, play } = props;
  const { tutor } = useWindow();
  const objectedAt = useRef(0);
  const { seat, isOn, toggle } = useCoachSwitch(props, diceCoach.isAllowed(view));
  const isAsked = isOn && isMyMove(props) && view.isKeeping;

  // One answer holds the outlook of every keep, so only a keep of mixed colors needs a further question.
  const { ask, advice } = useAdvice<DiceAdvice>(coach, isAsked ? `${view.draws}` : undefined);
  const exact = advice?.outlooks[maskOf(view.kept)];
  const estimate = useAdvice<DiceAdvice>(coach, advice && !exact ? `${view.draws}/${view.kept}` : undefined)
    .advice?.estimate;

  return {
    isAvailable: seat !== undefined,
    isOn,
    /** Whether there is a choice to advise on. */
    isAsked,
    advice,
    /** What to expect of the dice that are kept now. */
    outlook: exact ?? estimate,
    isEstimate: !exact,
    toggle,
    /** The tutor's objection to a move, if it is on and has one. It objects at most once for each roll. */
    async consultTutor(move: DiceMove) {
      if (!tutor || !coach || seat === undefined || view.draws === objectedAt.current) return undefined;
      await coach.turnOn(seat);
      const judgement = await coach.judge(move);
      if (!judgement || !tutorObjectsTo(judgement)) return undefined;
      objectedAt.current = view.draws;
      return judgement;
    },
    async takeAdvice() {
      refuseAdviceUnless(isOn);
      const answer = await ask?.();
      if (answer) await play(answer.move);
    },
  };
}

/** A question about a move, which `y` then makes. */
type Question = { readonly text: string; readonly move: DiceMove; readonly why?: string };

const TUMBLE = { frames: 4, frameMs: 70 };

/** The large words for a turn that earned a bonus or a phase's top score, and none for any other. */
function cheersFor({ phase, score, bonus }: Turn): string[] {
  return [...(bonus > 0 ? ['Bonus!'] : []), ...(score === bestScore(phase) ? ['Top score!', 'Top!'] : [])];
}

/** Animates a roll. Then a person's made phase shines, and its score lands on the card. */
function useDiceAnimation({ view, version, frame }: GameScreenProps<DiceMove, DiceView>) {
  const before = useViewBefore(view, version);
  const tumble = useAnimation(view.draws, frame.mode === 'replay' ? 0 : TUMBLE.frames, TUMBLE.frameMs);
  const shown = tumble.skip ? before : view;
  const last = shown.turns.at(-1);
  const isMade = frame.mode !== 'replay' && last?.made === true && isCheered(view, last.seat);
  const wordings = isMade && !shown.isKeeping ? cheersFor(last) : [];
  const flourish = useAnimation(
    shown.turns.length,
    wordings.length > 0 ? FLOURISH.frames : 0,
    FLOURISH.frameMs,
  );
  const shine = useAnimation(shown.turns.length, isMade ? SHINE.frames : 0, SHINE.frameMs);
  const running = [tumble, shine, flourish].flatMap(({ skip }) => skip ?? []);
  const blur = tumble.skip && rollHand(new Random('tumble', `${view.draws}/${tumble.framesLeft}`));
  return {
    shown,
    /** What the dice show while they tumble. */
    tumbling: blur?.map((die, place) => (before.kept.includes(place) ? at(before.dice, place) : die)),
    shine: shine.framesLeft,
    isCheered: isMade,
    cheer: flourish.skip && wordings.length > 0 ? { wordings, framesLeft: flourish.framesLeft } : undefined,
    /** The view for the scorecard, which has the score only once it has shone for a moment. */
    card: shine.framesLeft > SHINE.frames / 2 ? before : shown,
    skip: running.length > 0 ? () => void running.map((skip) => skip()) : undefined,
  };
}

/** All that the dice screen knows besides the game: what is being shown, and what the player is in the middle of. */
export function useDiceControls(props: GameScreenProps<DiceMove, DiceView>) {
  const { view, version, frame } = props;
  const { diceKeys, isTouch } = useWindow();
  const [cursor, moveCursor] = useState(0);
  const [question, ask] = useStateFor<Question>(version);
  // Nothing that is drawn depends on what was typed, so it is not state.
  const typing = useRef<{ readonly draws: number; readonly hand: Hand }>(undefined);
  const play = (move: DiceMove) => {
    typing.current = undefined;
    return props.play(move);
  };
  const animation = useDiceAnimation(props);
  const { shown, tumbling } = animation;
  const { refuseHaste, readyAt } = useHasteGuard(`${version}/${tumbling !== undefined}`);
  const isMine = isMyMove(props);
  // Enter is never refused as too quick for the first roll of a game, or while no die is kept.
  const isGuarded = isMine && (view.isKeeping ? view.kept.length > 0 : view.turns.length > 0);
  const takesEnter = useIsReady(isGuarded ? readyAt : undefined);
  const isLesson = frame.mode === 'lesson';
  const isByFace = diceKeys === 'face' || isLesson || isTouch;
  const perRow = useRef(HIGH_DICE);
  const onTable = arrangementOnTable(view);
  const onShow = shown === view ? onTable : arrangementOnTable(shown);
  const orderOf = ({ sorted }: OnTable) => (isByFace && sorted.length > 0 ? sorted : ALL_PLACES);
  return {
    ...animation,
    view,
    hand: { dice: view.dice, kept: view.kept, phase: onTable.phase },
    /** How the game's dice stand, and how those that are shown do. They differ while a roll tumbles. */
    onTable,
    onShow,
    /** The hand as the last face or color key left it, if nothing else has changed it since. */
    typedHand: () => (typing.current?.draws === view.draws ? typing.current.hand : undefined),
    noteTyped(hand: Hand) {
      typing.current = { draws: view.draws, hand };
    },
    isMine,
    takesEnter,
    isChoosing: isMine && view.isKeeping,
    isByFace,
    isTouch,
    /** The panel notes here how many dice it has in a row. */
    perRow,
    isLesson,
    /** Whether the footer may offer a move. A lesson takes only the moves of its current step. */
    mayOffer: (move: DiceMove) => !isLesson || diceLessonStep(view).allows?.(move) === true,
    isPuzzle: frame.mode === 'puzzle',
    /** The places of the dice, as they are shown. The cursor is an index into this. */
    order: orderOf(onShow),
    cursor,
    placeAtCursor: at(orderOf(onTable), cursor),
    question,
    coach: useCoach({ ...props, play }),
    play,
    moveCursor,
    ask,
    refuseHaste,
  };
}

export type DiceControls = ReturnType<typeof useDiceControls>;
