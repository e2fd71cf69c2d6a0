import { Text } from 'ink';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import { memoPanel } from '../../source/kit/memo-panel';

class Talk {
  #said;

  constructor(said) {
    this.#said = said;
  }

  get said() {
    return this.#said;
  }
}

test('a panel is left alone for equal data, and drawn again for another instance of a class', () => {
  const draw = vi.fn(({ talk }) => <Text>{talk.said}</Text>);
  const Panel = memoPanel(draw);
  const talk = new Talk('first');
  const ink = render(<Panel talk={talk} size={{ width: 1 }} />);
  onTestFinished(ink.unmount);
  ink.rerender(<Panel talk={talk} size={{ width: 1 }} />);
  expect(draw).toHaveBeenCalledTimes(1);
  ink.rerender(<Panel talk={new Talk('second')} size={{ width: 1 }} />);
  expect(ink.lastFrame()).toBe('second');
});
