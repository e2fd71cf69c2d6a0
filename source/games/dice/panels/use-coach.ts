import { useRef } from 'react';
import { useWindow } from '../../../kit/window';
import { TUTOR_COST } from '../../grades';
import { type GameScreenProps, isMyMove } from '../../panels/game-screen';
import { refuseAdviceUnless, useAdvice, useCoachSwitch } from '../../panels/use-coach-switch';
import { type DiceAdvice, diceCoach } from '../coach/coach';
import type { DiceJudgement } from '../coach/phrases';
import type { Outlook } from '../coach/solver/outlooks';
import { maskOf } from '../die';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';

export type CoachControls = {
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
  consultTutor(move: DiceMove): Promise<DiceJudgement | undefined>;
};

export function useCoach(props: GameScreenProps<DiceMove, DiceView>): CoachControls {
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
    isAsked,
    advice,
    outlook: exact ?? estimate,
    isEstimate: !exact,
    toggle,
    async consultTutor(move) {
      if (!tutor || !coach || seat === undefined || view.draws === objectedAt.current) return undefined;
      await coach.turnOn(seat);
      const judgement = (await coach.judge(move)) as DiceJudgement | undefined;
      if (!judgement || (judgement.cost <= TUTOR_COST && !judgement.isSureLoss)) return undefined;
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
