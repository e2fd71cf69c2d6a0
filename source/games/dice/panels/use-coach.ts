import { useEffect, useMemo, useState } from 'react';
import { useAnswer, useStateFor } from '../../../kit/use-answer';
import { type GameScreenProps, isMyMove } from '../../panels/game-screen';
import { type Advice, maskOf } from '../coach/advice';
import { coachGoal } from '../coach/goals';
import type { Outlook } from '../coach/solver/outlooks';
import { adviceTask, estimateTask } from '../coach/tasks';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';

export type Coach = {
  readonly isAvailable: boolean;
  readonly isOn: boolean;
  /** Whether there is a choice to advise on. */
  readonly isAsked: boolean;
  readonly advice?: Advice;
  /** Of the dice now kept. */
  readonly outlook?: Outlook;
  readonly isEstimate: boolean;
  toggle(): void;
  takeAdvice(): void;
};

/** Each seat turns the coach on for itself, so that at one keyboard nobody is coached unasked. */
export function useCoach(props: GameScreenProps<DiceMove, DiceView>): Coach {
  const { view, seats, runTask, play, markCoached } = props;
  const [listening, setListening] = useState<readonly number[]>([]);
  const seat = isMyMove(props) ? view.toMove : seats.length === 1 ? seats[0] : undefined;
  const isAvailable = seat !== undefined && view.options.coachAllowed && view.toMove !== undefined;
  const isOn = isAvailable && listening.includes(seat);
  const isAsked = isOn && isMyMove(props) && view.isKeeping;

  const { dice, rollsLeft, kept } = view;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the question changes only when the dice do
  const question = useMemo(
    () => (isAsked ? { goal: coachGoal(view), dice, rollsLeft } : undefined),
    [isAsked, dice],
  );
  // One answer holds the outlook of every keep, so toggling a die needs no further question.
  const advice = useAnswer(
    useMemo(() => question && (() => runTask(adviceTask, question)), [question, runTask]),
  );
  const exact = advice?.outlooks[maskOf(kept)];
  const mixed = advice && !exact ? question : undefined;
  const estimate = useAnswer(
    useMemo(() => mixed && (() => runTask(estimateTask, { ...mixed, places: kept })), [mixed, kept, runTask]),
  );

  const keepBest = () => advice?.best[0] && play({ type: 'keep', places: [...advice.best[0].places] });
  // The key may come while the coach is still thinking, and then counts as soon as it has finished.
  const [isOwed, setOwed] = useStateFor<boolean>(view);
  useEffect(() => void (isOwed && keepBest()));
  const takeAdvice = () => (advice ? keepBest() : setOwed(true));

  const toggle = () => {
    if (seat === undefined) return;
    if (!isOn) markCoached(seat);
    setListening(isOn ? listening.filter((other) => other !== seat) : [...listening, seat]);
  };
  return {
    isAvailable,
    isOn,
    isAsked,
    advice,
    outlook: exact ?? estimate,
    isEstimate: !exact,
    toggle,
    takeAdvice,
  };
}
