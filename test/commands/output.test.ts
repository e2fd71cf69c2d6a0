import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { printLine } from '../../source/commands/command-line';

test('a line is not done until the output has taken it', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(false);
  onTestFinished(() => write.mockRestore());
  const done = vi.fn();
  const printing = printLine('one').then(done);
  await nextTurn();
  expect(done).not.toHaveBeenCalled();
  const [text, onTaken] = write.mock.lastCall;
  expect(text).toBe('one\n');
  onTaken();
  await printing;
});
