import { at } from '../../../base/arrays';
import type { Ending } from '../moves';
import { bestScore, LAST_PHASE } from '../phases';
import { BONUS, BONUS_PHASE, BONUS_TARGET } from '../scorecard';
import type { DiceView } from '../view';

type SeatStanding = {
  /** The phase that they are on. It is 11 for a player who has finished. */
  readonly phase: number;
  /** Their score, with any bonus so far. */
  readonly total: number;
  /** Whether they will take no further turn. */
  readonly isOut: boolean;
  /** Whether they can still earn the first-finish bonus. */
  readonly isContender: boolean;
};

/** All that the rest of a game depends on, between two turns. */
export type Standing = {
  readonly seats: readonly SeatStanding[];
  readonly ending: Ending;
  /** The seat that opens each round. */
  readonly starter: number;
  readonly toMove: number;
};

export const standingOf = ({
  players,
  options,
  starter,
  toMove = starter,
  out,
  contenders,
}: DiceView): Standing => ({
  seats: players.map(({ scores, score, left }, seat) => ({
    phase: scores.length + 1,
    // Whoever has resigned is below everyone else.
    total: left ? -1 : score,
    isOut: out.includes(seat),
    isContender: contenders.includes(seat),
  })),
  ending: options.ending,
  starter,
  toMove,
});

const LOWEST_SCORES = [12, 18, 23, 18, 26, 35, 22, 15, 17, 22];

export const lowestScore = (phase: number) => at(LOWEST_SCORES, phase - 1);

export const hasEnded = ({ seats }: Standing) => seats.some(({ phase }) => phase > LAST_PHASE);

/** Whether a player who misses gets another turn. */
export const survivesMiss = (ending: Ending, isEnding: boolean) => !isEnding || ending === 'everyone';

export function totalWith({ phase, total, isContender }: SeatStanding, score: number): number {
  const earnsBonus =
    phase === BONUS_PHASE ? total + score >= BONUS_TARGET : phase === LAST_PHASE && isContender;
  return total + score + (earnsBonus ? BONUS : 0);
}

type Seat = { -readonly [Field in keyof SeatStanding]: SeatStanding[Field] };

/** A standing that can be played on: it follows the turn order of ../state.ts, on bare numbers, and a test holds the two together. */
export class Race implements Standing {
  readonly seats: Seat[];
  readonly ending: Ending;
  readonly starter: number;
  toMove: number;
  isEnding: boolean;
  /** How many seats have a turn to come. */
  playing = 0;

  constructor(standing: Standing) {
    this.seats = standing.seats.map(({ phase, total, isOut, isContender }) => {
      if (!isOut) this.playing++;
      return { phase, total, isOut, isContender };
    });
    this.ending = standing.ending;
    this.starter = standing.starter;
    this.toMove = standing.toMove;
    this.isEnding = hasEnded(standing);
  }

  /** This does not use `at`, with which the playouts take 1.3 times as long. */
  get mover(): Seat {
    return this.seats[this.toMove] as Seat;
  }

  /** Ends the turn of the player to move with this score. A score of 0 is a miss. */
  endTurn(score: number): this {
    const { mover, ending, seats } = this;
    if (score > 0) {
      mover.total = totalWith(mover, score);
      mover.phase++;
    }
    const hasFinished = mover.phase > LAST_PHASE;
    if (hasFinished && !this.isEnding) this.#beginEnding();
    if (this.isEnding) {
      mover.isContender = false;
      mover.isOut = hasFinished || ending === 'final-turn' || (ending === 'streak' && score === 0);
      if (mover.isOut) this.playing--;
      else if (ending === 'streak') return this;
    }
    do this.toMove = (this.toMove + 1) % seats.length;
    while (this.playing > 0 && this.mover.isOut);
    return this;
  }

  #beginEnding() {
    const { seats, starter, toMove } = this;
    const placeInRound = (seat: number) => (seat - starter + seats.length) % seats.length;
    this.isEnding = true;
    seats.forEach((player, seat) => {
      player.isContender = player.phase === LAST_PHASE && placeInRound(seat) > placeInRound(toMove);
    });
  }
}

/** The lowest and the highest total that a seat can end the game with. */
function reachOf({ ending, isEnding }: Race, seat: SeatStanding) {
  const lastPhase = isEnding && ending === 'final-turn' ? Math.min(seat.phase, LAST_PHASE) : LAST_PHASE;
  const totalBy = (scoreOf: (phase: number) => number, isContender: boolean) => {
    let { total } = seat;
    for (let { phase } = seat; phase <= lastPhase && !seat.isOut; phase++)
      total = totalWith({ phase, total, isContender, isOut: false }, scoreOf(phase));
    return total;
  };
  return {
    least: ending === 'everyone' ? totalBy(lowestScore, false) : seat.total,
    most: totalBy(bestScore, seat.isContender),
  };
}

/** What a score, or 0 for a miss, settles for the player to move, whatever anyone rolls or chooses after it. */
export function settledBy(standing: Standing, score: number): 'won' | 'lost' | undefined {
  const race = new Race(standing).endTurn(score);
  const reaches = race.seats.map((seat) => reachOf(race, seat));
  const own = at(reaches, standing.toMove);
  const rivals = reaches.filter((reach) => reach !== own);
  if (rivals.some(({ least }) => least > own.most)) return 'lost';
  return rivals.every(({ most }) => most < own.least) ? 'won' : undefined;
}
