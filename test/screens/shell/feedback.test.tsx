import { setImmediate as nextTurn } from 'node:timers/promises';
import { Text } from 'ink';
import { render } from 'ink-testing-library';
import { useEffect, useState } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { useFeedback } from '../../../source/kit/feedback';
import { WindowContext } from '../../../source/kit/window';
import { FeedbackProvider } from '../../../source/screens/shell/feedback-provider';

function Saving({ controls, events }) {
  const { attempt } = useFeedback();
  const [status, setStatus] = useState('saving');
  controls.save = () => attempt(() => Promise.resolve('saved').then(setStatus));
  useEffect(() => void events.push(`ready, ${status}`), [events, status]);
  return <Text>{status}</Text>;
}

test("an action's outcome is drawn, and the keyboard freed, with no wait for React's scheduler", async () => {
  const events = [];
  const controls = { save() {} };
  const input = { hold: () => () => events.push(`freed, ${ink.lastFrame()}`) };
  const ink = render(
    <WindowContext value={{ input }}>
      <FeedbackProvider>
        <Saving controls={controls} events={events} />
      </FeedbackProvider>
    </WindowContext>,
  );
  onTestFinished(ink.unmount);
  await nextTurn();

  // Asked for first, so it comes before any turn that the scheduler asks for.
  const beforeTheScheduler = nextTurn();
  controls.save();
  await beforeTheScheduler;
  expect(events).toEqual(['ready, saving', 'ready, saved', 'freed, saved']);
});
