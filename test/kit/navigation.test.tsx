import { Text } from 'ink';
import { render } from 'ink-testing-library';
import { useState } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { Navigator, useNavigation } from '../../source/kit/navigation';
import { WindowContext } from '../../source/kit/window';
import { waitFor } from '../support/waiting';

function Page({ name, started, controls }) {
  useState(() => started.push(name));
  controls[name] = useNavigation();
  return <Text>{name}</Text>;
}

test('a covered screen keeps its state', async () => {
  const [started, controls] = [[], {}];
  const page = (name) => <Page name={name} started={started} controls={controls} />;
  const ink = render(
    <WindowContext value={{}}>
      <Navigator opening={[page('lobby'), page('game')]} />
    </WindowContext>,
  );
  onTestFinished(ink.unmount);
  const goTo = (name, move) => {
    move();
    return waitFor(() => expect(ink.lastFrame()).toBe(name));
  };

  await goTo('rules', () => controls.game.open(page('rules')));
  await goTo('game', () => controls.rules.back());
  await goTo('lobby', () => controls.game.back());
  await goTo('help', () => controls.lobby.open(page('help')));
  await goTo('lobby', () => controls.help.back());
  expect(started.toSorted()).toEqual(['game', 'help', 'lobby', 'rules']);
});
