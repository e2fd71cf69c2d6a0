import { useMemo, useState } from 'react';
import { ignoreRefusal, Refusal } from '../../base/refusal';
import { useAnswer } from '../../kit/hooks';
import type { Binding } from '../../kit/input/bindings';
import { Panel } from '../../kit/panel';
import { type Size, useWindow } from '../../kit/window';
import type { Advice } from '../coach';
import { type GameScreenProps, isMyMove } from './game-screen';

type Props = Pick<GameScreenProps<never>, 'view' | 'seats' | 'coach'>;

/** Each seat turns the coach on for itself, so that at one keyboard nobody is coached unasked. */
export function useCoachSwitch(props: Props, isAllowed: boolean) {
  const { view, seats, coach } = props;
  const [listening, setListening] = useState<readonly number[]>([]);
  const ownSeat = isMyMove(props) ? view.toMove : seats.length === 1 ? seats[0] : undefined;
  const seat = coach && isAllowed && view.toMove !== undefined ? ownSeat : undefined;
  const isOn = seat !== undefined && listening.includes(seat);
  return {
    /** The seat that the coach may speak to, if any. */
    seat,
    isOn,
    async toggle() {
      if (seat === undefined) return;
      if (!isOn) await coach?.turnOn(seat);
      setListening(isOn ? listening.filter((other) => other !== seat) : [...listening, seat]);
    },
  };
}

export function refuseAdviceUnless(isOn: boolean) {
  if (!isOn) throw new Refusal('The coach is off. c turns it on.');
}

/** Asks once for each subject, however many want the answer. */
export function useAdvice<Own extends Advice>(coach: Props['coach'], subject: string | undefined) {
  const ask = useMemo(() => {
    if (!coach || subject === undefined) return undefined;
    let answer: Promise<Own | undefined> | undefined;
    return () => {
      // It is refused if the turn has passed meanwhile.
      answer ??= coach.ask().catch(ignoreRefusal) as Promise<Own | undefined>;
      return answer;
    };
  }, [coach, subject]);
  return { ask, advice: useAnswer(ask) };
}

/** Asks for the chances once for each subject. The last figures stand until the next arrive, so that none flickers. */
export function useWinChances(askChances: GameScreenProps['askChances'], subject: number, isOn: boolean) {
  const isWanted = isOn && askChances !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new subject is a new question
  const answer = useAnswer(useMemo(() => (isWanted ? () => askChances() : undefined), [subject, isWanted]));
  const [latest, setLatest] = useState(answer);
  if (answer && answer !== latest) setLatest(answer);
  return isWanted ? (answer ?? latest) : undefined;
}

type Switch = { readonly isAvailable: boolean; readonly isOn: boolean; toggle(): unknown };

export const COACH_KEY: Binding<{ readonly coach: Switch }> = {
  keys: ['c'],
  label: ({ coach }) => (coach.isOn ? 'coach off' : 'coach'),
  isAside: true,
  about: 'Turn the coach on or off. The result shows who used it',
  when: ({ coach }) => coach.isAvailable,
  run: ({ coach }) => coach.toggle(),
};

/** Takes the place of the coach's panel while there is no advice to show. */
export function WaitingCoach({ text, size }: { readonly text: string; readonly size: Size }) {
  const { theme } = useWindow();
  return <Panel title="Coach" size={size} lines={[theme.muted(text)]} spoken={() => ['The coach is on']} />;
}
