import { assign, createMachine } from 'xstate';
import * as z from 'zod/mini';
import { bind } from '../../source/kit/input/bindings';
import { Panel } from '../../source/kit/panel';
import { Screen } from '../../source/kit/screen';

/** The least that a game can be: one player counts to three. */
export const count = {
  id: 'count',
  title: 'Count to Three',
  tagline: 'One, two, three.',
  seatLimits: { min: 1, max: 1 },
  standardCpus: [],
  cpus: [],
  coach: {
    topics: [],
    isAllowed: () => false,
    reviewTurn: async () => ({ luck: 0, loss: 0, decisions: [] }),
    reviewNotes: () => ({ legend: 'Counting takes no luck.' }),
  },
  tasks: [],
  commands: [],
  stages: [],
  machine: createMachine({
    context: ({ input }) => ({ name: input.seats[0].name, score: 0 }),
    on: { add: { actions: assign({ score: ({ context }) => context.score + 1 }) } },
  }),
  optionsSchema: z.object({}),
  moveSchema: z.object({ type: z.literal('add') }),
  choices: () => [],
  options: () => ({}),
  rematch: () => ({}),
  view: ({ context }) => ({
    players: [context],
    toMove: context.score < 3 ? 0 : undefined,
    winners: context.score < 3 ? [] : [0],
    ...{ round: 1, turn: 1, race: [], log: [] },
  }),
  refusal: () => undefined,
  isMinor: () => false,
  attempts: () => [],
};

const KEYS = [{ keys: ['+'], label: 'add', about: 'Add one', run: (play) => play({ type: 'add' }) }];

export const countScreens = {
  help: { opening: [], rules: [] },
  highlights: () => [],
  Recap: () => null,
  keys: KEYS,
  Play: ({ view, frame, play }) => (
    <Screen title={count.title} bindings={[...bind(KEYS, play), ...frame.bindings]} onLeave={frame.onLeave}>
      {(size) => <Panel title="Count" size={size} lines={[String(view.players[0].score)]} />}
    </Screen>
  ),
};
