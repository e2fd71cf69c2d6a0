import { causeOf, codeOf } from '../store/faults';

/** Waits until the line has been taken, so that a slow reader slows the command and nothing piles up. */
export async function printLine(text: string) {
  const error = await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
  // A reader such as `head` may stop before the output does.
  if (codeOf(error) === 'EPIPE') process.exit();
  if (error) throw new Error(`The output cannot be written: ${causeOf(error)}.`);
}
