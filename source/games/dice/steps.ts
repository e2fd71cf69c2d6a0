import { at, GrowingList, indexesOfHighest, range } from '../../base/arrays';
import { type Leaving, leavingNews, withLeft } from '../leaving';
import { Random } from '../random';
import { outcome } from '../view';
import { type Die, diceAt, HIGH_FACES, ROLLS_A_TURN, rollDie, rollHand } from './die';
import { AFTER_FIRST_FINISH, penaltyNews, rollNews, scoreNews } from './narration';
import {
  hasFinished,
  missesAt,
  newPlayer,
  phaseOf,
  standings,
  totalOf,
  withMiss,
  withMissesPaid,
  withPhaseMade,
} from './scorecard';
import { arrange } from './scoring';
import {
  contendersAfterTurn,
  type DiceState,
  firstSeatOfRound,
  isOutAfterTurn,
  isSolitaire,
  nextSeatOfRound,
  playerToMove,
  someoneHasFinished,
} from './state';

/** What one action of the statechart changes. */
type Step = (state: DiceState) => Partial<DiceState>;

/** In a daily game everyone meets the same dice at the same point, however many rolls they took to get there. */
function nextDraw(state: DiceState): Random {
  const { seed, draws, options, rollsLeft } = state;
  if (!options.daily) return new Random(seed, `roll/${draws}`);
  const player = playerToMove(state);
  const phase = phaseOf(player);
  return new Random(seed, `daily/${phase}/${missesAt(player, phase) + 1}/${ROLLS_A_TURN - rollsLeft + 1}`);
}

export const rollForStart: Step = (state) => {
  const random = nextDraw(state);
  const dice = state.starters.map(() => rollDie(HIGH_FACES, random));
  const starters = indexesOfHighest(dice.map(({ face }) => face)).map((index) => at(state.starters, index));
  const nameOf = (seat: number) => at(state.players, seat).name;
  const rolls = state.starters.map((seat, index) => `${nameOf(seat)} ${at(dice, index).face}`);
  return {
    draws: state.draws + 1,
    starters,
    rollOff: state.players.map((_, seat) => dice[state.starters.indexOf(seat)] ?? at(state.rollOff, seat)),
    log: state.log.plus(
      { text: `Roll-off: ${rolls.join(', ')}` },
      { text: starters.length > 1 ? 'A tie: they roll again' : `${nameOf(at(starters, 0))} starts` },
    ),
  };
};

export const openRound: Step = (state) => ({
  round: state.round + 1,
  seat: firstSeatOfRound(state),
  log: state.log.plus({ text: `Round ${state.round + 1}`, tone: 'heading' }),
});

export const openTurn: Step = (state) => ({ turn: state.turn + 1, rollsLeft: ROLLS_A_TURN, kept: [] });

export const rollDice: Step = (state) => {
  // All ten are drawn, so what a die shows does not depend on which others were kept.
  const isKept = (place: number) => state.kept.includes(place);
  const dice = rollHand(nextDraw(state)).map((die, place) => (isKept(place) ? at(state.dice, place) : die));
  const rolled = dice.filter((_, place) => !isKept(place));
  return {
    dice,
    draws: state.draws + 1,
    rollsLeft: state.rollsLeft - 1,
    beforeScore: undefined,
    log: state.log.plus(...rollNews(playerToMove(state), diceAt(dice, state.kept), rolled)),
  };
};

/** Ends the turn with this score, which is 0 for a miss. */
function writeScore(state: DiceState, score: number): Partial<DiceState> {
  const { seat } = state;
  const before = playerToMove(state);
  const phase = phaseOf(before);
  const made = score > 0;
  const after = made ? withPhaseMade(before, score, state.contenders.includes(seat)) : withMiss(before);
  const scored = { ...state, players: state.players.with(seat, after) };
  const startsEnding = hasFinished(after) && !someoneHasFinished(state) && !isSolitaire(state);
  return {
    players: scored.players,
    turns: state.turns.plus({ seat, phase, made, score, bonus: totalOf(after) - totalOf(before) - score }),
    out: isOutAfterTurn(scored, made) ? [...state.out, seat] : state.out,
    contenders: contendersAfterTurn(scored, made),
    log: state.log.plus(
      ...scoreNews(before, after),
      ...(startsEnding ? [{ text: AFTER_FIRST_FINISH[state.options.ending] }] : []),
    ),
  };
}

export const scoreDice: Step = (state) =>
  writeScore(state, arrange(state.dice, phaseOf(playerToMove(state))).score);

/** Only a score that was chosen can be taken back, as the last roll's has shown new dice. */
export const noteScore: Step = (state) => (state.options.daily ? {} : { beforeScore: state });

export const takeBack: Step = ({ beforeScore, log }) =>
  beforeScore
    ? {
        ...beforeScore,
        beforeScore: undefined,
        log: log.plus({ text: `${playerToMove(beforeScore).name} took that score back` }),
      }
    : {};

export const enterScore = (state: DiceState, score: number, dice: readonly Die[] = []) =>
  writeScore({ ...state, log: state.log.plus(...rollNews(playerToMove(state), [], dice)) }, score);

/** Whoever joins late begins at phase 1, and is the last of each round. */
export const join = (state: DiceState, name: string): Partial<DiceState> => ({
  players: [...state.players, newPlayer(name)],
  contenders: range(state.players.length + 1).filter((seat) => !state.out.includes(seat)),
  race: new GrowingList(state.race.items.map((scores): readonly number[] => [...scores, 0])),
  log: state.log.plus({ text: `${name} joined` }),
});

/** A turn that is given up takes its dice off the table. */
export function leave(state: DiceState, { type, seat }: Leaving): Partial<DiceState> {
  const leaving = { type: state.options.isReal ? 'early' : type, seat } as const;
  return {
    players: withLeft(state.players, leaving),
    out: [...new Set([...state.out, seat])],
    contenders: state.contenders.filter((other) => other !== seat),
    log: state.log.plus(leavingNews(state.players, leaving)),
    beforeScore: undefined,
    ...(seat === state.seat && { dice: [], rollOff: [] }),
  };
}

export const passDice: Step = (state) => ({ seat: nextSeatOfRound(state) });

export const payForMisses: Step = (state) => {
  const player = withMissesPaid(playerToMove(state));
  return { players: [player], log: state.log.plus(...penaltyNews(player)) };
};

export const closeRound: Step = (state) => ({
  race: state.race.plus(state.players.map(totalOf)),
});

export const announceWinner: Step = (state) => ({
  log: state.log.plus({ text: outcome(standings(state.players)), tone: 'heading' }),
});
