import { useMemo, useRef, useState } from 'react';
import { useAnswer } from '../../../kit/use-answer';
import { useWindow } from '../../../kit/window';
import type { Judgement } from '../../coach';
import { TUTOR_COST } from '../../grades';
import { type GameScreenProps, isMyMove } from '../../panels/game-screen';
import { ignoreRefusal } from '../../refusal';
import { maskOf } from '../coach/advice';
import { type DiceAdvice, diceCoach } from '../coach/coach';
import type { Outlook } from '../coach/solver/outlooks';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';

export type Coach = {
  readonly isAvailable: boolean;
  readonly isOn: boolean;
  /** Whether there is a choice to advise on. */
  readonly isAsked: boolean;
  readonly advice?: DiceAdvice;
  /** Of the dice now kept. */
  readonly outlook?: Outlook;
  readonly isEstimate: boolean;
  toggle(): Promise<void>;
  takeAdvice(): Promise<void>;
  /** The tutor's objection to a move, if it is on and has one. It objects once to a roll. */
  consultTutor(move: DiceMove): Promise<Judgement | undefined>;
};

/** Asks once for each subject, however many want the answer. */
function useAdvice(coach: GameScreenProps<DiceMove>['coach'], subject: string | undefined) {
  const ask = useMemo(() => {
    if (!coach || subject === undefined) return undefined;
    let answer: Promise<DiceAdvice | undefined> | undefined;
    return () => {
      // It is refused if the turn has passed meanwhile.
      answer ??= coach.ask().catch(ignoreRefusal) as Promise<DiceAdvice | undefined>;
      return answer;
    };
  }, [coach, subject]);
  return { ask, advice: useAnswer(ask) };
}

/** Each seat turns the coach on for itself, so that at one keyboard nobody is coached unasked. */
export function useCoach(props: GameScreenProps<DiceMove, DiceView>): Coach {
  const { view, seats, coach, play } = props;
  const { tutor } = useWindow();
  const objectedAt = useRef(0);
  const [listening, setListening] = useState<readonly number[]>([]);
  const seat = isMyMove(props) ? view.toMove : seats.length === 1 ? seats[0] : undefined;
  const isAvailable =
    seat !== undefined && coach !== undefined && diceCoach.isAllowed(view) && view.toMove !== undefined;
  const isOn = isAvailable && listening.includes(seat);
  const isAsked = isOn && isMyMove(props) && view.isKeeping;

  // One answer holds the outlook of every keep, so only a keep of mixed colors needs a further question.
  const { ask, advice } = useAdvice(coach, isAsked ? `${view.draws}` : undefined);
  const exact = advice?.outlooks[maskOf(view.kept)];
  const estimate = useAdvice(coach, advice && !exact ? `${view.draws}/${view.kept}` : undefined).advice
    ?.estimate;

  return {
    isAvailable,
    isOn,
    isAsked,
    advice,
    outlook: exact ?? estimate,
    isEstimate: !exact,
    async toggle() {
      if (seat === undefined) return;
      if (!isOn) await coach?.turnOn(seat);
      setListening(isOn ? listening.filter((other) => other !== seat) : [...listening, seat]);
    },
    async consultTutor(move) {
      if (!tutor || !isAvailable || view.draws === objectedAt.current) return undefined;
      await coach.turnOn(seat);
      const judgement = await coach.judge(move);
      if (!judgement || judgement.cost <= TUTOR_COST) return undefined;
      objectedAt.current = view.draws;
      return judgement;
    },
    async takeAdvice() {
      const answer = await ask?.();
      if (answer) await play(answer.move);
    },
  };
}
