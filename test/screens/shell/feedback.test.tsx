import { setImmediate as nextTurn } from 'node:timers/promises';
import { Text } from 'ink';
import { render } from 'ink-testing-library';
import { useEffect, useState } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { useFeedback } from '../../../source/kit/feedback';
import { WindowContext } from '../../../source/kit/window';
import { FeedbackProvider } from '../../../source/screens/shell/feedback-provider';
import { waitFor } from '../../support/waiting';

function Saving({ controls, events }) {
  const { attempt } = useFeedback();
  const [status, setStatus] = useState('saving');
  controls.save = () => attempt(() => Promise.resolve('saved').then(setStatus));
  useEffect(() => void events.push(`ready, ${status}`), [events, status]);
  return <Text>{status}</Text>;
}

test("an action's outcome is drawn, and its screen ready, before the keyboard is freed", async () => {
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

  controls.save();
  await waitFor(() => expect(events).toEqual(['ready, saving', 'ready, saved', 'freed, saved']));
});
