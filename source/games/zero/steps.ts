import { at, range, sum } from '../../base/arrays';
import { plural } from '../../base/words';
import { type Leaving, leavingNews, withLeft } from '../leaving';
import { Random } from '../random';
import { type LogEntry, outcome } from '../view';
import { type Point, spaceAt } from './board';
import { type Bonus, bonusOf, pointsOf, targetOf } from './bonus';
import { type SpecialName, specialNamed } from './specials/registry';
import type { ZeroState } from './state';

/** What one action of the statechart changes. */
type Change = Partial<ZeroState>;

const BONUS_NEWS: Record<Bonus, string> = {
  match: 'Numbers match!',
  rising: 'Numbers rise!',
  falling: 'Numbers fall!',
};

const atTarget = (state: ZeroState) =>
  state.players.filter(({ score, left }) => score >= targetOf(state) && !left);

const targetIsReached = (state: ZeroState) => atTarget(state).length > 0;

const seatsInOrder = ({ players, starter }: ZeroState) =>
  range(players.length, starter).map((seat) => seat % players.length);

const firstInPlay = ({ players }: ZeroState, seats: readonly number[]) =>
  seats.find((seat) => !at(players, seat).left);

function nextSeat(state: ZeroState): number | undefined {
  const order = seatsInOrder(state);
  return firstInPlay(state, order.slice(order.indexOf(state.seat) + 1));
}

export const roundGoesOn = (state: ZeroState) => nextSeat(state) !== undefined;

export const isDecided = (state: ZeroState) =>
  state.board.view.left === 0 || (targetIsReached(state) && !(state.finishesRound && roundGoesOn(state)));

export function passTurn(state: ZeroState): Change {
  const reached = atTarget(state);
  const player = at(state.players, state.seat);
  const isFirst = reached.length === 1 && reached[0] === player;
  const news: LogEntry[] = isFirst
    ? [{ text: `${player.name} has ${player.score}: this is the last round`, tone: 'heading' }]
    : [];
  return { seat: nextSeat(state), log: [...state.log, ...news] };
}

export const openRound = (state: ZeroState): Change => ({
  round: state.round + 1,
  seat: firstInPlay(state, seatsInOrder(state)),
  log: [...state.log, { text: `Round ${state.round + 1}`, tone: 'heading' }],
});

/** The spaces of a turn that is given up stay captured, and score nothing. */
export const leave = ({ players, log }: ZeroState, leaving: Leaving): Change => ({
  players: withLeft(players, leaving),
  log: [...log, leavingNews(players, leaving)],
});

export const openTurn = ({ turn }: ZeroState): Change => ({ turn: turn + 1, picks: [] });

export function revealPick(state: ZeroState, point: Point): Change {
  const space = spaceAt(state.board.view.size, point);
  const { board, numbers } = state.board.capture([space], state.seat, state.turn);
  return { board, picks: [...state.picks, ...numbers] };
}

export function scorePicks({ players, seat, picks, turns, log }: ZeroState): Change {
  const player = at(players, seat);
  const bonus = bonusOf(picks);
  const points = pointsOf(picks);
  const verdict: LogEntry = bonus
    ? { text: ` ${BONUS_NEWS[bonus]} Points ×2: +${points}`, tone: 'good' }
    : { text: ` No bonus this turn: +${points}`, tone: 'muted' };
  return {
    players: players.with(seat, { ...player, score: player.score + points }),
    turns: [...turns, { seat, numbers: picks, points, bonus }],
    log: [...log, { text: `${player.name} selected ${picks.join(' ')}` }, verdict],
  };
}

export function playSpecial(state: ZeroState, name: SpecialName, aim: readonly Point[]): Change {
  const { players, seat, turn } = state;
  const player = at(players, seat);
  const special = specialNamed(name);
  const spaces = special.spaces(state.board.view, aim, new Random(state.seed, `special/${turn}`));
  const { board, numbers } = state.board.capture(spaces, seat, turn);
  return {
    board,
    players: players.with(seat, { ...player, score: player.score + sum(numbers), special: name }),
    turns: [...state.turns, { seat, numbers, points: sum(numbers), special: name }],
    log: [
      ...state.log,
      { text: `${player.name} used ${special.title}: ${plural(spaces.length, 'space')}` },
      { text: ` ${numbers.join(' ')}: +${sum(numbers)}`, tone: 'good' },
    ],
  };
}

export const closeRound = ({ race, players }: ZeroState): Change => ({
  race: [...race, players.map(({ score }) => score)],
});

export const announceWinner = (state: ZeroState): Change => ({
  log: [
    ...state.log,
    ...(targetIsReached(state) || state.board.view.left > 0 ? [] : [{ text: 'The board has run out' }]),
    { text: outcome(state.players), tone: 'heading' },
  ],
});
