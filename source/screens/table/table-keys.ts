import { Refusal } from '../../base/refusal';
import { gameNamed } from '../../games/registry';
import { type AnyMove, TAKE_BACK } from '../../games/view';
import type { Action } from '../../kit/feedback';
import type { Binding } from '../../kit/input/bindings';
import { PACES } from '../../match/terms';
import {
  NO_COACH_WHEN_RATED,
  type RoomAction,
  type TableClient,
  type TableState,
} from '../../service/contract';

export type TableProps = { readonly client: TableClient; readonly state: TableState; readonly leave: Action };

/** `ask` takes an action, after a question if it cannot be undone. */
export type SeatControls = TableProps & { ask(action: RoomAction): unknown };

export type PlayControls = TableProps & {
  readonly review: Action;
  readonly replay: Action;
  readonly propose: Action;
  readonly showOptions: Action;
  readonly showLink?: Action;
  /** Given while another any-time game waits for the player, and this one does not. */
  readonly goToNext?: Action;
  /** Given while the player can remind someone else of their turn. */
  readonly nudge?: Action;
  /** Whether a browser has a button of its own for that. */
  readonly isOnPage: boolean;
  refuseHaste(): void;
  play(move: AnyMove): Promise<void>;
};

/** Makes a key send this action, and offers it only while the room's statechart would accept it. */
const sends = (type: RoomAction) => ({
  when: ({ state }: TableProps) => state.allowed.includes(type),
  run: ({ client }: TableProps) => client.send({ type }),
});

const asks = (type: RoomAction) => ({ ...sends(type), run: ({ ask }: SeatControls) => ask(type) });

export const needsPresence = ({ terms }: TableState) => PACES[terms.pace].needsPresence;

/** Whether other people are waiting for this player's move. */
export function isAwaited({ seats, position }: TableState): boolean {
  const mover = seats[position?.view.toMove ?? -1];
  return mover?.isMine === true && !mover.hasStandIn && seats.some(({ cpu, isMine }) => !cpu && !isMine);
}

export const hasFriends = ({ seats }: TableState) => seats.filter(({ cpu }) => !cpu).length > 1;

const isOver = ({ state }: TableProps) => state.stage === 'finished';

export const ACCEPT_KEY: Binding<TableProps> = {
  keys: ['y'],
  label: 'accept',
  about: 'When a seat is kept for you: take it',
  ...sends('accept'),
};

export const START_KEY: Binding<SeatControls> = {
  keys: ['enter'],
  label: 'start now',
  about: 'At a table that you opened: start with those who have come',
  ...asks('startNow'),
};

export const WAITING_KEYS: Binding<SeatControls & { readonly showCode?: Action }>[] = [
  ACCEPT_KEY,
  {
    keys: ['n'],
    label: 'decline',
    about: 'When a seat is kept for you: say no',
    ...sends('decline'),
    run: ({ client, leave }) => client.send({ type: 'decline' }).then(leave),
  },
  {
    keys: ['o'],
    label: 'open the seat',
    about: 'At a table that you opened: let anyone take a seat that was declined',
    ...sends('openSeats'),
  },
  START_KEY,
  {
    keys: ['b'],
    label: 'start with CPUs',
    about: 'At a table that you opened: give the open seats to CPUs, and start',
    ...asks('fillWithCpus'),
  },
  {
    keys: ['z'],
    label: ({ state }) => (state.isOpener ? 'withdraw' : 'give up seat'),
    about: 'At an any-time table that waits for players: withdraw it, or give up your seat',
    when: ({ state }) => !needsPresence(state) && state.allowed.includes('withdraw'),
    run: ({ ask }) => ask('withdraw'),
  },
  {
    keys: ['tab'],
    label: 'QR code',
    isLasting: true,
    about: 'At a waiting table: show its QR code by itself',
    when: ({ showCode }) => showCode !== undefined,
    run: ({ showCode }) => showCode?.(),
  },
];

export const QUEUE_KEY: Binding<TableProps> = {
  keys: ['s'],
  label: ({ state }) => (state.stage === 'waiting' ? 'take a seat' : 'queue'),
  isLasting: true,
  about: 'While watching: take an open seat, or queue for the next game',
  ...sends('queue'),
};

/** The keys for seats and the queue, which a hosted table has in every stage. */
export const SEAT_KEYS: Binding<SeatControls & { readonly chooseWhomToRemove: Action }>[] = [
  QUEUE_KEY,
  { keys: ['s'], label: 'leave the queue', about: 'In the queue: leave it', ...sends('unqueue') },
  {
    keys: ['s'],
    label: 'sit out',
    about: 'At the end: give your seat to the queue, and watch the next game',
    ...asks('sitOut'),
  },
  {
    keys: ['x'],
    label: 'remove someone',
    isAside: true,
    about: 'At a table that you opened, before a game: choose someone to remove',
    when: ({ state }) => state.mayRemove && (state.company?.people.length ?? 0) > 1,
    run: ({ chooseWhomToRemove }) => chooseWhomToRemove(),
  },
];

export const TAKE_BACK_KEYS: Binding<PlayControls>[] = [
  {
    keys: ['z'],
    label: ({ state }) => (gameNamed(state.game).isScorepad ? 'undo' : 'take back'),
    isAside: true,
    about: 'Take back a score that was a slip, until the next roll. On the scorepad: undo',
    when: ({ state }) => state.mayTakeBack,
    run: ({ play }) => play(TAKE_BACK),
  },
];

export const NEXT_GAME_KEY: Binding<PlayControls> = {
  keys: ['n'],
  label: 'next game',
  about: 'At an any-time table, after your turn: go to the next game that waits for you',
  when: ({ goToNext }) => goToNext !== undefined,
  run: ({ goToNext }) => goToNext?.(),
};

export const RECLAIM_KEY: Binding<TableProps> = {
  keys: ['enter'],
  label: 'take my seat back',
  about: 'Take your seat back from a CPU',
  ...sends('reclaim'),
};

export const STAND_IN_KEY: Binding<TableProps> = {
  keys: ['b'],
  label: 'bring in a CPU',
  about: 'Let a CPU play for someone who is away or holding up the game',
  ...sends('bringInCpu'),
  // On the player's own turn nobody else holds up the game, and dice use this key for blue.
  when: ({ state }) => state.allowed.includes('bringInCpu') && !isAwaited(state),
};

export const HOSTED_KEYS: Binding<PlayControls>[] = [
  {
    keys: ['f'],
    label: 'invite',
    isAside: true,
    about: 'On the scorepad: show the link by which friends can watch',
    when: ({ showLink }) => showLink !== undefined,
    run: ({ showLink }) => showLink?.(),
  },
  NEXT_GAME_KEY,
  {
    keys: ['f'],
    label: ({ isOnPage }) => (isOnPage ? undefined : 'nudge'),
    about:
      "At an any-time table, after your turn: copy a line with the table's link, to send to whoever is next",
    when: ({ nudge }) => nudge !== undefined,
    run: ({ nudge }) => nudge?.(),
  },
  RECLAIM_KEY,
  STAND_IN_KEY,
  {
    keys: ['c'],
    about: 'In a rated game: there is no coach',
    when: ({ state }) => state.stage === 'playing' && state.position?.isRated === true,
    run() {
      throw new Refusal(NO_COACH_WHEN_RATED);
    },
  },
];

export const REMATCH_KEY: Binding<TableProps> = {
  keys: ['y'],
  label: ({ state }) =>
    state.next?.proposal ? 'play it' : state.position?.daily ? 'ordinary game' : 'play again',
  isLasting: true,
  isAside: false,
  about: 'At the end: play again',
  ...sends('rematch'),
};

export const OPTIONS_KEY: Binding<PlayControls> = {
  keys: ['p'],
  label({ state }) {
    const { allowed, game, paceChange } = state;
    if (allowed.includes('endGame') || gameNamed(game).isScorepad) return 'end the game';
    if (!allowed.includes('changePace') || !hasFriends(state)) return 'give up';
    return paceChange && !paceChange.isMine ? 'answer' : 'pace, resign';
  },
  isAside: true,
  about:
    'Give up the game. With friends, also adjourn it, show its link, or end a game in which nobody moves',
  when: ({ state }) => state.allowed.includes('resign'),
  run: ({ showOptions }) => showOptions(),
};

export const PLAY_KEYS: Binding<PlayControls>[] = [
  {
    keys: ['enter'],
    label: 'hurry',
    about: "Hurry a CPU's turn",
    ...sends('hurry'),
    run({ client, refuseHaste }) {
      // Hurrying clears the last turn from the table at once.
      refuseHaste();
      return client.send({ type: 'hurry' });
    },
  },
  REMATCH_KEY,
  {
    keys: ['n'],
    label: 'decline',
    about: 'At the end of an any-time game: say no to a rematch, and leave',
    ...sends('decline'),
    run: ({ client, leave }) => client.send({ type: 'decline' }).then(leave),
  },
  { keys: ['n'], about: 'At the end: leave', when: isOver, run: ({ leave }) => leave() },
  OPTIONS_KEY,
  {
    keys: ['r'],
    label: 'review',
    about: 'At the end: review the luck and the mistakes',
    when: (controls) => isOver(controls) && gameNamed(controls.state.game).coach !== undefined,
    run: ({ review }) => review(),
  },
  {
    keys: ['o'],
    label: 'other game',
    about: 'At the end, on a host: propose another game, or other options',
    when: ({ state }) => state.next?.mayPropose === true,
    run: ({ propose }) => propose(),
  },
  {
    keys: ['p'],
    label: 'replay',
    about: 'At the end: replay the game',
    when: isOver,
    run: ({ replay }) => replay(),
  },
];

export const CLOSED_KEYS: Binding<TableProps>[] = [
  {
    keys: ['enter'],
    label: 'go on',
    about: 'At a table that has closed: leave it',
    run: ({ leave }) => leave(),
  },
];
