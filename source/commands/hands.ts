import type { Die } from '../games/dice/die';
import { parseHand } from '../games/dice/notation';
import { LAST_PHASE } from '../games/dice/phases';
import { Refusal } from '../games/refusal';
import { type Flags, type Invocation, required } from './command';

const MAX_LINE_LENGTH = 1000;

export const PHASE_FLAG: Flags = { phase: { value: 'N', about: 'the phase, 1 to 10' } };

export const phaseGiven = (given: Invocation) => required('--phase', given.integer('phase', 1, LAST_PHASE));

/** Each line as soon as it is complete, so that another program can ask and wait. */
async function* inputLines() {
  let rest = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines = `${rest}${chunk}`.split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  yield rest;
}

/** Answers the dice on the command line, or else each line of standard input. */
export async function forEachHand(given: Invocation, phase: number, answer: (dice: Die[]) => void) {
  if (given.words.length > 0) return answer(parseHand(given.words.join(' '), phase));
  if (process.stdin.isTTY) console.error('Type one hand a line. Ctrl-D ends.');
  let number = 0;
  for await (const line of inputLines()) {
    number++;
    try {
      if (line.length > MAX_LINE_LENGTH)
        throw new Refusal(`It is longer than ${MAX_LINE_LENGTH} characters.`);
      if (line.trim() !== '') answer(parseHand(line, phase));
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`line ${number}: ${error.message}`) : error;
    }
  }
}
