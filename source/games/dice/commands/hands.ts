import { type Flags, type Invocation, required } from '../../../base/command';
import { type Die, parseHand } from '../die';
import { LAST_PHASE } from '../phases';

export const PHASE_FLAG: Flags = { phase: { value: 'N', about: 'the phase, 1 to 10' } };

export const phaseGiven = (given: Invocation) => required('--phase', given.integer('phase', 1, LAST_PHASE));

/** Answers the dice on the command line, or else each line of standard input. */
export function forEachHand(given: Invocation, phase: number, answer: (dice: Die[]) => Promise<void>) {
  const answerText = (text: string) => answer(parseHand(text, phase));
  return given.words.length > 0
    ? answerText(given.words.join(' '))
    : given.forEachLine('Type one hand a line. Ctrl-D ends.', answerText);
}
